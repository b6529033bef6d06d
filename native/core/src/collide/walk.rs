//! An entity's own move.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::carry::LONGEST_STEP;
use super::obstacle::{Contact, slope_of};
use super::scene::Scene;
use super::slide::{Run, STEEPEST, level};
use super::{Body, Deck, Need, Ride, Surroundings, WorldBox};
use crate::GroupId;

/// A move among blocks is cut to this length.
const LONGEST_MOVE: f64 = 16.0;
/// The most that a walker is pulled down to stay on a slope: not enough for a slab.
const DEEPEST_DIP: f64 = 0.45;
/// An entity that is not over the group stays with it for this many moves: a jump takes 12.
const MOVES_ASTRAY: u8 = 15;
/// A wary mob drops this far at most, which does not hurt it, and from this much higher in a jump.
const SAFE_DROP: f64 = 3.0;
const JUMP: f64 = 1.3;
/// A mob that goes faster, in blocks a tick, has been thrown.
const FASTEST_MOB: f64 = 0.6;
/// A wary mob steps ashore only from a group that is slower than this.
const MOORED: f64 = 0.02;
/// Moves that differ by less are the same to the game.
const NOTICEABLE: f64 = 1e-5;

/// What groups make of one move of a body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Walked {
    /// Add this to its position first. It frees the body from blocks, and is no move of its own.
    pub shift: DVec3,
    /// How it moves. With no block in the way there is none, and the game's own collision applies.
    pub stride: Option<Stride>,
    /// Add this to its velocity afterwards: the group's, as it leaves one.
    pub inherited: DVec3,
    /// For the next query.
    pub ride: Option<Ride>,
    /// Whether it ends at a ladder or the like.
    pub climbs: bool,
    /// Whether any block of a group is near enough to be felt, solid or not.
    pub is_among_blocks: bool,
}

/// A move among a group's blocks, with the terrain taken into account.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stride {
    /// The move. Its y is the one asked for unless a floor or ceiling was met, which is how the
    /// game tells.
    pub motion: DVec3,
    /// Its velocity along x and z afterwards. The game would zero both at a turned wall.
    pub velocity: DVec2,
    /// Whether it ran into a wall. The game would count sliding down one too.
    pub is_blocked: bool,
    /// The group that it ran into.
    pub wall: Option<GroupId>,
    /// The group that it ends standing on.
    pub floor: Option<GroupId>,
}

/// A move sideways, and what it ends standing on.
struct Path {
    run: Run,
    floor: Option<Contact>,
}

/// Where a body refuses to go.
#[derive(Clone, Copy)]
struct Brink {
    /// It needs a floor at most this far down.
    depth: f64,
    /// Whether terrain will do for that.
    takes_terrain: bool,
    is_wary: bool,
}

impl Surroundings<'_> {
    /// Moves a body by `motion`, or as near to that as it can.
    pub fn walk(&self, body: &Body, motion: DVec3) -> Result<Walked, Need> {
        if !body.is_sound() || !motion.length().is_finite() {
            return Ok(Walked::default());
        }
        let shift = self.escape(body)?;
        let mut body = Body { feet: body.feet + shift, ..*body };
        let allowed = motion.clamp_length_max(LONGEST_MOVE);
        let brink = self.brink(&body, allowed);
        let region = reach(&body, allowed, brink.map_or(0.0, |brink| brink.depth));
        let scene = Scene::new(&body).with_decks(self, &self.decks, region)?;
        let (mut stride, mut stands) = (None, body.on_ground);
        // Only the terrain can tell whether a rider with no block near has landed or has lost its floor.
        if !scene.is_empty() || (body.on_ground && body.ride.is_some()) {
            // A climber goes along the ladder, however it leans.
            let up = self.ladder(&body)?.and_then(|id| self.deck(id)).map_or(DVec3::Y, Deck::up);
            let scene = scene.with_terrain(self, region)?;
            let (taken, has_floor) = scene.stride(&body, allowed, up, brink);
            (stride, stands) = (Some(taken), has_floor);
        }
        body.feet += stride.map_or(allowed, |stride| stride.motion);

        let (floor, ladder) = (stride.and_then(|stride| stride.floor), self.ladder(&body)?);
        let ride = match floor {
            Some(group) => Some(Ride::on(group)),
            None if stands => None,
            None => ladder.or(self.pool(&body)?).map(Ride::on).or_else(|| self.ride_in_air(&body)),
        };
        let left = body.ride.filter(|_| ride.is_none()).and_then(|ride| self.deck(ride.group));
        let velocity = left.map(|deck| deck.displacement(&body));
        let inherited = velocity.filter(|it| it.length() <= LONGEST_STEP).unwrap_or_default();
        let is_among_blocks =
            stride.is_some() || self.decks.iter().any(|deck| deck.is_around(&body));
        Ok(Walked { shift, stride, inherited, ride, climbs: ladder.is_some(), is_among_blocks })
    }

    fn brink(&self, body: &Body, motion: DVec3) -> Option<Brink> {
        let is_wary = body.gait.is_wary && motion.xz().length() <= FASTEST_MOB;
        match body.ride.filter(|_| is_wary).and_then(|ride| self.deck(ride.group)) {
            Some(deck) => Some(Brink {
                depth: SAFE_DROP + if body.on_ground && motion.y <= 0.0 { 0.0 } else { JUMP },
                takes_terrain: deck.displacement(body).xz().length() < MOORED,
                is_wary,
            }),
            None => body.holds_edges.then_some(Brink {
                depth: body.step_height,
                takes_terrain: true,
                is_wary: false,
            }),
        }
    }

    fn ride_in_air(&self, body: &Body) -> Option<Ride> {
        let ride = body.ride?;
        let deck = self.deck(ride.group).filter(|deck| deck.reach().meets(body.bounds()))?;
        let moves_astray =
            if deck.is_below(body.feet) { 0 } else { ride.moves_astray.saturating_add(1) };
        (moves_astray <= MOVES_ASTRAY).then_some(Ride { moves_astray, ..ride })
    }
}

/// Holds all that a move can touch, with its slides, steps and dips, and a `drop` below.
fn reach(body: &Body, motion: DVec3, drop: f64) -> WorldBox {
    let way = motion.xz().length();
    let sideways = way + motion.y.abs() + body.step_height;
    let vertical = way * STEEPEST + body.step_height + NOTICEABLE;
    let WorldBox { min, max } = body.bounds();
    WorldBox {
        min: min - DVec3::new(sideways, vertical + drop - motion.y.min(0.0), sideways),
        max: max + DVec3::new(sideways, vertical + motion.y.max(0.0), sideways),
    }
}

impl Scene {
    /// Also returns whether it ends standing on anything.
    fn stride(
        &self,
        body: &Body,
        motion: DVec3,
        up: DVec3,
        brink: Option<Brink>,
    ) -> (Stride, bool) {
        let fall = self.fall(DVec3::ZERO, motion.y, up.xz() / up.y * motion.y.signum());
        let floor = fall.stop.filter(|_| motion.y < 0.0);
        let is_grounded = motion.y <= 0.0 && (floor.is_some() || body.on_ground);
        let go = |way| {
            let path = self.follow_ground(fall.end, way, floor, motion.y > 0.0);
            let step =
                is_grounded.then(|| self.step_up(fall.end, way, body.step_height, &path.run));
            step.flatten().unwrap_or(path)
        };
        let (mut path, mut velocity) = (go(motion.xz()), body.velocity.xz());
        if let Some(brink) = brink.filter(|brink| is_grounded || brink.is_wary) {
            let is_safe = |at| {
                let floor = self.settle(at, brink.depth);
                floor.is_some_and(|(_, floor)| brink.takes_terrain || floor.group.is_some())
            };
            if is_safe(fall.end) && !is_safe(path.run.end) {
                let mut paths = self.shorter_ways(fall.end, motion.xz(), brink.depth).map(go);
                path = paths.find(|path| is_safe(path.run.end)).unwrap_or_else(|| go(DVec2::ZERO));
                // Or it would slide off as soon as it stops walking.
                velocity = if brink.is_wary { DVec2::ZERO } else { velocity };
            }
        }

        let Path { run, floor } = path;
        let mut end = run.end;
        if floor.is_some() || fall.stop.is_some() {
            end.y = if end.y == motion.y { end.y.next_up() } else { end.y };
        } else if (end.y - motion.y).abs() < 1e-9 {
            end.y = motion.y;
        }
        let is_blocked = run.along_walls(motion.xz()).distance(motion.xz()) >= NOTICEABLE;
        let stride = Stride {
            motion: end,
            velocity: run.along_walls(velocity),
            is_blocked,
            wall: run.walls.iter().find_map(|(wall, _)| wall.group).filter(|_| is_blocked),
            floor: floor.and_then(|floor| floor.group),
        };
        (stride, floor.is_some())
    }

    /// Runs, and comes down again where a group's ground falls away.
    fn follow_ground(&self, from: DVec3, way: DVec2, floor: Option<Contact>, rises: bool) -> Path {
        // Under a ceiling that it only just fits, a level step would not get a body downhill.
        let deck = floor.filter(|floor| floor.group.is_some() && floor.is_floor());
        let slope = deck.map_or(DVec2::ZERO, |deck| slope_of(deck.normal));
        let mut run = self.run(from, way, slope, rises);
        let mut floor = run.ramp.or(floor);
        if !rises && floor.is_some_and(|floor| floor.group.is_some()) {
            // On a level deck it steps off a carpet as it does in the world.
            let fall = way.length() * (4.0 * slope.length()).min(STEEPEST);
            let dip = (run.end.y - from.y).max(0.0) + fall.min(DEEPEST_DIP);
            if let Some((end, below)) = self.settle(run.end, dip) {
                (run.end, floor) = (end, Some(below));
            }
        }
        Path { run, floor }
    }

    /// Tries the tops of the boxes in the way, lowest first, for one that gets farther than `flat`.
    fn step_up(&self, from: DVec3, way: DVec2, height: f64, flat: &Run) -> Option<Path> {
        let &(wall, outward) = flat.walls.first()?;
        // The step is taken in the frame of the body's box, whose walls may lean.
        let up = self.up_against(wall.group);
        let ahead = level(way).with_y(slope_of(up).dot(way));
        let tops = self.obstacles().filter_map(|obstacle| {
            let (_, contact) = obstacle.stop(from, ahead)?;
            Some(obstacle.top_above(from + ahead * contact.share, up))
        });
        let mut lifts: Vec<f64> = tops.filter(|lift| (NOTICEABLE..height).contains(lift)).collect();
        lifts.sort_by(f64::total_cmp);
        lifts.dedup_by(|a, b| (*a - *b).abs() < 1e-9);
        lifts.push(height);

        let progress = |end: DVec3| (end - from).dot(ahead);
        let attempt = |lift: f64, extra: DVec2| {
            let rise = up * lift;
            let top = from + rise * self.sweep(from, rise).map_or(1.0, |ceiling| ceiling.share);
            let run = self.run(top, way + extra, slope_of(up), false);
            let drop = up * ((from - run.end).dot(up) - DEEPEST_DIP);
            let floor = self.sweep(run.end, drop).filter(Contact::is_floor)?;
            let end = run.end + drop * floor.share;
            let gains = progress(end) > progress(flat.end) + way.length() * NOTICEABLE;
            gains.then_some(Path { run: Run { end, ..run }, floor: Some(floor) })
        };
        // The top of a riser that leans away is farther off than a slow walker gets in one move.
        let lean = wall.normal.dot(up) / wall.normal.xz().length().max(0.5);
        lifts.into_iter().find_map(|lift| {
            let reaching = || (lean > NOTICEABLE).then(|| attempt(lift, -outward * lean * lift))?;
            attempt(lift, DVec2::ZERO).or_else(reaching)
        })
    }

    /// Where a drop of up to `depth` ends, if it ends on a floor.
    fn settle(&self, from: DVec3, depth: f64) -> Option<(DVec3, Contact)> {
        let fall = self.fall(from, -depth - NOTICEABLE, DVec2::ZERO);
        Some((fall.end, fall.stop?))
    }

    /// What may be left of `way` at an edge, longest first: the part along each side of the boxes
    /// underfoot, and halves.
    fn shorter_ways(&self, from: DVec3, way: DVec2, depth: f64) -> impl Iterator<Item = DVec2> {
        let drop = DVec3::NEG_Y * (depth + NOTICEABLE);
        let underfoot = self.obstacles().filter(|obstacle| obstacle.stop(from, drop).is_some());
        let mut ways = vec![way / 2.0, way / 4.0];
        for outward in underfoot.flat_map(|obstacle| obstacle.sides()) {
            let along = way.reject_from_normalized(outward);
            if along.length() < way.length()
                && !ways.iter().any(|known| known.abs_diff_eq(along, 1e-9))
            {
                ways.push(along);
            }
        }
        ways.sort_by(|a, b| b.length_squared().total_cmp(&a.length_squared()));
        ways.into_iter()
    }
}
