//! Ropes, as they hang between the drawn poses.

use glam::{DVec3, IVec3, Vec3};

use super::Replica;
use crate::GroupId;
use crate::wire::Rope;

/// A rope is drawn in two straight parts a block, within these bounds.
const FEWEST_PARTS: f64 = 2.0;
const MOST_PARTS: f64 = 32.0;
const HALVINGS: usize = 16;
const HALF_WIDTH: f64 = 0.05;

#[doc(hidden)]
impl Replica {
    /// The groups that ropes hang from, ascending.
    pub fn roped_groups(&self) -> impl Iterator<Item = GroupId> {
        self.ropes.keys().copied()
    }

    /// Points of the world along each of a group's ropes, in a frame `partial_tick` after the last
    /// tick. A rope to a group that this client lacks is left out.
    pub fn drawn_ropes(&self, group: GroupId, partial_tick: f64) -> Vec<Vec<DVec3>> {
        let place = |id, point| Some(self.group(id)?.render_pose(partial_tick).to_world(point));
        let draw = |rope: &Rope| {
            let to = rope.other.map_or(Some(rope.to), |other| place(other, rope.to))?;
            Some(hang(place(group, rope.from.as_dvec3())?, to, rope.length.into()))
        };
        self.ropes.get(&group).into_iter().flatten().filter_map(draw).collect()
    }

    /// For each of those, the cell of the world where it starts, and the corners of a square tube
    /// along it in the grid: four for each point, counterclockwise as seen from further along.
    #[doc(hidden)]
    pub fn rope_tubes(&self, group: GroupId, partial_tick: f64) -> Vec<(IVec3, Vec<Vec3>)> {
        let Some(pose) = self.group(group).map(|it| it.render_pose(partial_tick)) else {
            return Vec::new();
        };
        let tube = |points: Vec<DVec3>| {
            let last = points.len() - 1;
            // Level, and square to the upright plane that it hangs in.
            let side =
                (points[last] - points[0]).cross(DVec3::Y).normalize_or(DVec3::X) * HALF_WIDTH;
            let ring = |index: usize| {
                let along = points[last.min(index + 1)] - points[index.saturating_sub(1)];
                let up = along.normalize_or_zero().cross(side);
                [side, up, -side, -up].map(|out| pose.to_local(points[index] + out).as_vec3())
            };
            (points[0].floor().as_ivec3(), (0..=last).flat_map(ring).collect())
        };
        self.drawn_ropes(group, partial_tick).into_iter().map(tube).collect()
    }

    pub(super) fn take_ropes(&mut self, group: GroupId, ropes: Vec<Rope>) {
        if ropes.is_empty() || !self.knows_of(group) {
            self.ropes.remove(&group);
        } else {
            self.ropes.insert(group, ropes);
        }
    }
}

/// A parabola of the given length, or a straight line if that is longer.
fn hang(from: DVec3, to: DVec3, length: f64) -> Vec<DVec3> {
    let parts = (2.0 * length.max(from.distance(to))).ceil().clamp(FEWEST_PARTS, MOST_PARTS);
    let point = |index: u32, sag: f64| {
        let share = f64::from(index) / parts;
        from.lerp(to, share) - DVec3::Y * (4.0 * sag * share * (1.0 - share))
    };
    let (mut least, mut most) = (0.0_f64, length);
    for _ in 0..HALVINGS {
        let sag = least.midpoint(most);
        let steps =
            (0..parts as u32).map(|index| point(index, sag).distance(point(index + 1, sag)));
        *if steps.sum::<f64>() < length { &mut least } else { &mut most } = sag;
    }
    (0..=parts as u32).map(|index| point(index, least)).collect()
}
