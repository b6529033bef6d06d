//! Tips over a trunk that has been cut through. Left to itself it would drop a block and stand.

use glam::{DVec3, IVec3};
use zarith_core::block::Kind;

use super::footing;
use crate::Velocity;
use crate::level::feature::*;

/// A tree has at most this many blocks, a foot at most this wide, and is at least this tall.
const LARGEST: usize = 8192;
const THICKEST: i32 = 3;
const SHORTEST: i32 = 3;
/// The seconds that it takes to drop by a block.
const DROP_SECONDS: f64 = 0.45;
/// By then it leans this many times as far as it must to go over.
const OVERSHOOT: f64 = 1.6;
/// What rises or sinks by more m/s than this was not standing.
const STANDING: f64 = 2.0;

/// A block of a trunk that has lost the one below it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Felling {
    pub(super) group: GroupId,
    pub(super) foot: IVec3,
    /// In the world.
    pub(super) height: f64,
    /// Where whoever cut it was.
    from: Option<DVec3>,
}

impl Felling {
    pub(super) fn new(
        level: &Level,
        id: GroupId,
        cut: IVec3,
        by: Option<PlayerId>,
    ) -> Option<Self> {
        let group = level.groups.get(id)?;
        let foot = cut - footing::down(&group.motion.pose());
        let material = level.groups.facts.material(group.blocks.grid().block_at(foot)?.state);
        let from = by.and_then(|player| level.view(player)).map(|view| view.eye);
        let height = group.motion.pose().to_world(foot.as_dvec3()).y;
        material.fabric.is_trunk.then_some(Self { group: id, foot, height, from })
    }

    /// Call it once the cut has parted what it does.
    pub(super) fn topple(self, level: &mut Level) {
        if let Some(velocity) = self.toppling(level) {
            // Only a group that is no longer simulated is refused.
            _ = level.physics.set_velocity(&level.groups, self.group, velocity);
        }
    }

    /// Away from whoever cut it, unless it overhangs its foot towards them.
    fn toppling(self, level: &Level) -> Option<Velocity> {
        let group = level.groups.get(self.group)?;
        let (pose, (foot, width)) = (group.motion.pose(), self.slender_foot(group)?);
        let foot = pose.to_world(foot);
        let lever = pose.to_world(level.physics.mass(&level.groups, self.group)?.centre) - foot;
        let now = level.physics.velocity(&level.groups, self.group)?;
        let lean = lever.with_y(0.0);
        let away = self.from.filter(|_| lean.length() < width / 2.0).map(|eye| foot - eye);
        let way = away.unwrap_or(lean).with_y(0.0).normalize_or(DVec3::X);
        // Across its corner, a foot is wider than along its side.
        let along = (pose.rotation.inverse() * way).abs().element_sum();
        let edge = (along * width / 2.0 - lean.dot(way)).max(0.0);
        let angular = DVec3::Y.cross(way) * OVERSHOOT * edge.atan2(lever.y) / DROP_SECONDS;
        let push = Velocity { linear: angular.cross(lever), angular };
        (now.linear.y.abs() < STANDING && lever.y > 0.0).then(|| now + push)
    }

    /// The middle of the underside of the lowest layer, and its width, if the group is a tree on it.
    fn slender_foot(self, group: &Group) -> Option<(DVec3, f64)> {
        let (grid, up) = (group.blocks.grid(), -footing::down(&group.motion.pose()));
        if grid.len() > LARGEST {
            return None;
        }
        let (mut min, mut max, mut top) = (self.foot, self.foot, 0);
        for (_, position, _) in grid.blocks().filter(|it| it.2.kind == Kind::Solid) {
            match (position - self.foot).dot(up) {
                ..0 => return None,
                0 => (min, max) = (min.min(position), max.max(position)),
                height => top = top.max(height),
            }
        }
        let width = (max - min).max_element() + 1;
        let middle = (min + max + 1 - up).as_dvec3() / 2.0;
        (width <= THICKEST && top + 1 >= SHORTEST * width).then_some((middle, f64::from(width)))
    }
}
