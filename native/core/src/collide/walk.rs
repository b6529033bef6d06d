//! An entity's own move.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::carry::LONGEST_CARRY;
use super::obstacle::Contact;
use super::scene::Scene;
use super::slide::{Run, STEEPEST, level};
use super::{Body, Deck, Need, Ride, Surroundings, WorldBox};
use crate::GroupId;
use crate::block::BlockFlags;

/// A move among blocks is cut to this length.
const LONGEST_MOVE: f64 = 16.0;
/// The most that a walker is pulled down to stay on a slope: not enough for a slab.
const DEEPEST_DIP: f64 = 0.45;
/// An entity that is not over the group stays with it for this many moves: a jump takes 12.
const MOVES_ASTRAY: u8 = 15;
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

impl Surroundings<'_> {
    /// Moves a body by `motion`, or as near to that as it can.
    pub fn walk(&self, body: &Body, motion: DVec3) -> Result<Walked, Need> {
        if !body.is_sound() || !motion.length().is_finite() {
            return Ok(Walked::default());
        }
        let shift = self.escape(body)?;
        let mut body = Body { feet: body.feet + shift, ..*body };
        let allowed = motion.clamp_length_max(LONGEST_MOVE);
        let region = reach(&body, allowed);
        let scene = Scene::new(&body).with_decks(self, &self.decks, region)?;
        let (mut stride, mut stands) = (None, body.on_ground);
        if !scene.is_empty() {
            // A climber goes along the ladder, however it leans.
            let up = self.ladder(&body)?.and_then(|id| self.deck(id)).map_or(DVec3::Y, Deck::up);
            let (taken, has_floor) = scene.with_terrain(self, region)?.stride(&body, allowed, up);
            (stride, stands) = (Some(taken), has_floor);
        }
        body.feet += stride.map_or(allowed, |stride| stride.motion);

        let (floor, ladder) = (stride.and_then(|stride| stride.floor), self.ladder(&body)?);
        let ride = match floor {
            Some(group) => Some(Ride::on(group)),
            None if stands => None,
            None => ladder.map(Ride::on).or_else(|| self.ride_in_air(&body)),
        };
        let left = body.ride.filter(|_| ride.is_none()).and_then(|ride| self.deck(ride.group));
        let velocity = left.map(|deck| deck.displacement(&body));
        let inherited = velocity.filter(|it| it.length() <= LONGEST_CARRY).unwrap_or_default();
        Ok(Walked { shift, stride, inherited, ride, climbs: ladder.is_some() })
    }

    /// The group that has something to climb where a body's feet are.
    pub fn ladder(&self, body: &Body) -> Result<Option<GroupId>, Need> {
        for deck in &self.decks {
            // A ladder that leans over the body keeps its feet away, so it may lean along.
            let leaning = (DVec3::Y - deck.up()) * (body.height / 2.0);
            for point in [body.feet, body.feet + leaning] {
                let position = deck.pose.to_local(point + DVec3::Y * NOTICEABLE).floor().as_ivec3();
                let Some(block) = deck.grid.block_at(position) else { continue };
                let facts = (self.facts)(block.state).ok_or(Need::States(vec![block.state]))?;
                if facts.flags.contains(BlockFlags::CLIMBABLE) {
                    return Ok(Some(deck.id));
                }
            }
        }
        Ok(None)
    }

    fn ride_in_air(&self, body: &Body) -> Option<Ride> {
        let ride = body.ride?;
        let deck = self.deck(ride.group).filter(|deck| deck.reach().meets(body.bounds()))?;
        let moves_astray =
            if deck.is_below(body.feet) { 0 } else { ride.moves_astray.saturating_add(1) };
        (moves_astray <= MOVES_ASTRAY).then_some(Ride { moves_astray, ..ride })
    }
}

/// Holds all that a move can touch, with its slides, steps and dips.
fn reach(body: &Body, motion: DVec3) -> WorldBox {
    let way = motion.xz().length();
    let sideways = way + motion.y.abs() + body.step_height;
    let vertical = way * STEEPEST + body.step_height + NOTICEABLE;
    let WorldBox { min, max } = body.bounds();
    WorldBox {
        min: min - DVec3::new(sideways, vertical - motion.y.min(0.0), sideways),
        max: max + DVec3::new(sideways, vertical + motion.y.max(0.0), sideways),
    }
}

impl Scene {
    /// Also returns whether it ends standing on anything.
    fn stride(&self, body: &Body, motion: DVec3, up: DVec3) -> (Stride, bool) {
        let fall = self.fall(DVec3::ZERO, motion.y, up.xz() / up.y * motion.y.signum());
        let floor = fall.stop.filter(|_| motion.y < 0.0);
        let is_grounded = motion.y <= 0.0 && (floor.is_some() || body.on_ground);
        let go = |way| {
            let path = self.follow_ground(fall.end, way, floor, motion.y > 0.0);
            let step =
                is_grounded.then(|| self.step_up(fall.end, way, body.step_height, &path.run));
            step.flatten().unwrap_or(path)
        };
        let mut path = go(motion.xz());
        let is_safe = |at| self.settle(at, body.step_height).is_some();
        if body.holds_edges && is_grounded && is_safe(fall.end) && !is_safe(path.run.end) {
            let mut paths = self.shorter_ways(fall.end, motion.xz(), body.step_height).map(go);
            path = paths.find(|path| is_safe(path.run.end)).unwrap_or_else(|| go(DVec2::ZERO));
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
            velocity: run.along_walls(body.velocity.xz()),
            is_blocked,
            wall: run.walls.iter().find_map(|(wall, _)| wall.group).filter(|_| is_blocked),
            floor: floor.and_then(|floor| floor.group),
        };
        (stride, floor.is_some())
    }

    /// Runs, and comes down again where a group's ground falls away.
    fn follow_ground(&self, from: DVec3, way: DVec2, floor: Option<Contact>, rises: bool) -> Path {
        let mut run = self.run(from, way, rises);
        let mut floor = run.ramp.or(floor);
        if !rises && floor.is_some_and(|floor| floor.group.is_some()) {
            let dip = (run.end.y - from.y).max(0.0) + (way.length() * STEEPEST).min(DEEPEST_DIP);
            if let Some((end, below)) = self.settle(run.end, dip) {
                (run.end, floor) = (end, Some(below));
            }
        }
        Path { run, floor }
    }

    /// Tries the tops of the boxes in the way, lowest first, for one that gets farther than `flat`.
    fn step_up(&self, from: DVec3, way: DVec2, height: f64, flat: &Run) -> Option<Path> {
        let &(wall, outward) = flat.walls.first()?;
        let tops = self.obstacles().filter_map(|obstacle| {
            let (_, contact) = obstacle.stop(from, level(way))?;
            Some(obstacle.top_above(from + level(way) * contact.share))
        });
        let mut lifts: Vec<f64> = tops.filter(|lift| (NOTICEABLE..height).contains(lift)).collect();
        lifts.sort_by(f64::total_cmp);
        lifts.dedup_by(|a, b| (*a - *b).abs() < 1e-9);
        lifts.push(height);

        let progress = |end: DVec3| (end - from).xz().dot(way);
        let attempt = |lift: f64, extra: DVec2| {
            let up = DVec3::Y * lift;
            let top = from + up * self.sweep(from, up).map_or(1.0, |ceiling| ceiling.share);
            let run = self.run(top, way + extra, false);
            let drop = DVec3::Y * (from.y - run.end.y - DEEPEST_DIP);
            let floor = self.sweep(run.end, drop).filter(Contact::is_floor)?;
            let end = run.end + drop * floor.share;
            let gains = progress(end) > progress(flat.end) + way.length() * NOTICEABLE;
            gains.then_some(Path { run: Run { end, ..run }, floor: Some(floor) })
        };
        // The top of a riser that leans away is farther off than a slow walker gets in one move.
        let lean = wall.normal.y / wall.normal.xz().length().max(0.5);
        lifts.into_iter().find_map(|lift| {
            let reaching = || (lean > 0.0).then(|| attempt(lift, -outward * lean * lift))?;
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
