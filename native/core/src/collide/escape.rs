//! Gets an entity out of the blocks that it overlaps.

use glam::{DVec3, Vec3Swizzles};

use super::obstacle::{GROUP_TOLERANCE, Obstacle, WALKABLE};
use super::scene::Scene;
use super::slide::level;
use super::{Body, Need, Surroundings};

/// Less than a sweep forgives, so that the next block's side never catches.
const OVERLAP: f64 = GROUP_TOLERANCE / 4.0;
/// How far an entity that is merely grazed or wedged is moved.
pub(super) const NUDGE: f64 = 0.5;
/// How far one that is buried is moved.
const RESCUE: f64 = 3.0;

impl Surroundings<'_> {
    /// The move that frees a body from every group without taking it into terrain. With no room
    /// nearby, the one that leaves it least deep.
    pub(super) fn escape(&self, body: &Body) -> Result<DVec3, Need> {
        let blocks_within =
            |reach| Scene::new(body).with_decks(self, &self.decks, body.bounds().grown(reach));
        if blocks_within(0.0)?.deepest(DVec3::ZERO).is_none() {
            return Ok(DVec3::ZERO);
        }
        let all_within =
            |reach| blocks_within(reach)?.with_terrain(self, body.bounds().grown(reach));
        let (eased, depth) = all_within(NUDGE)?.ease_out(DVec3::ZERO);
        if depth == 0.0 {
            return Ok(eased);
        }
        // One who is wedged in a leaning doorway should not be thrown through the roof.
        let reach = if depth > body.width / 3.0 { RESCUE } else { NUDGE };
        let scene = all_within(reach)?;
        let exits = self.directions().filter_map(|direction| scene.exit(direction, reach));
        let cost = |exit: &DVec3| exit.length() - exit.y / 2.0;
        Ok(exits.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(eased))
    }

    /// Towards the 26 cells around one, in the world and in each grid.
    fn directions(&self) -> impl Iterator<Item = DVec3> {
        let frames = self.decks.iter().map(|deck| deck.pose.rotation).chain([Default::default()]);
        let neighbour = |i: i32| glam::ivec3(i % 3, i / 3 % 3, i / 9).as_dvec3() - 1.0;
        frames.flat_map(move |frame| {
            (0..27).filter_map(move |i| (frame * neighbour(i)).try_normalize())
        })
    }
}

impl Scene {
    /// Pushes a point out of one block after another, the deepest first, by up to [`NUDGE`] in all.
    /// Returns the best place on the way, and how deep that is.
    pub(super) fn ease_out(&self, from: DVec3) -> (DVec3, f64) {
        let (mut point, mut best) = (from, (from, f64::INFINITY));
        for _ in 0..12 {
            let Some((depth, normal)) = self.deepest(point) else { return (point, 0.0) };
            if depth < best.1 {
                best = (point, depth);
            }
            // Straight up off a floor and level off a wall, or a rocking deck would walk it about.
            let way = if normal.y.abs() >= WALKABLE { DVec3::Y } else { level(normal.xz()) };
            let push = way * (depth / normal.dot(way));
            point += push * self.sweep_terrain(point, push).map_or(1.0, |contact| contact.share);
            if point.distance(from) > NUDGE {
                break;
            }
        }
        best
    }

    fn blocks(&self) -> impl Iterator<Item = Obstacle<'_>> {
        self.obstacles().filter(|obstacle| obstacle.group.is_some())
    }

    fn deepest(&self, point: DVec3) -> Option<(f64, DVec3)> {
        let depths = self.blocks().map(|block| block.depth(point));
        depths.filter(|&(depth, _)| depth > OVERLAP).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The nearest free place in a direction.
    fn exit(&self, direction: DVec3, reach: f64) -> Option<DVec3> {
        let mut distance = 0.0;
        while let Some(block) =
            self.blocks().find(|block| block.depth(direction * distance).0 > OVERLAP)
        {
            distance = block.cross(DVec3::ZERO, direction, 0.0)?.exit;
            if distance > reach {
                return None;
            }
        }
        let exit = direction * distance;
        self.sweep_terrain(DVec3::ZERO, exit).is_none().then_some(exit)
    }
}
