//! What holds a group up.

use glam::{DVec3, IVec3};
use zarith_core::block::{Fluid, Kind};
use zarith_core::{Direction, Pose};

use crate::block::role::Role;
use crate::level::feature::*;

/// From a block's middle, a point just beyond one of its faces is this far.
pub(super) const BEYOND: f64 = 0.75;
/// Where a block feels for ground: in itself, under its middle, and under its corners.
const FEELERS: [[f64; 3]; 6] = [
    [0.0, 0.0, 0.0],
    [0.0, -BEYOND, 0.0],
    [0.4, -BEYOND, 0.4],
    [0.4, -BEYOND, -0.4],
    [-0.4, -BEYOND, 0.4],
    [-0.4, -BEYOND, -0.4],
];

/// The surroundings of one group in one tick.
pub(super) struct Footing<'a> {
    level: &'a Level,
    pub(super) group: &'a Group,
    /// Each with the world's box around it, widened by a feeler.
    others: Vec<(&'a Group, DVec3, DVec3)>,
    is_ship: bool,
}

impl<'a> Footing<'a> {
    pub(super) fn new(level: &'a Level, id: GroupId, is_ship: bool) -> Option<Self> {
        let near = level.physics.areas_near(id).into_iter();
        let others = near.filter_map(|(other, area)| {
            Some((level.groups.get(other)?, area.mins - 1.0, area.maxs + 1.0))
        });
        Some(Self { level, group: level.groups.get(id)?, others: others.collect(), is_ship })
    }

    /// By stage, whether ground, fluid or another group is under a cell. What is not known counts
    /// as ground. `was_own` tells the blocks of a piece from before it came off.
    pub(super) fn holds(&self, position: IVec3, was_own: impl Fn(IVec3) -> [bool; 3]) -> [bool; 3] {
        let middle = self.group.middle_of(position);
        let points = FEELERS.into_iter().map(|offset| middle + DVec3::from(offset));
        let is_ground = |point: DVec3| {
            let block = self.level.physics.terrain().block(point.floor().as_ivec3());
            block.is_none_or(|block| block.fluid != Fluid::NONE || !block.obstacle().is_empty())
        };
        let near = self.others.iter().filter(|it| middle.clamp(it.1, it.2) == middle);
        if points.clone().any(is_ground) {
            return [true; 3];
        }
        let met = near.flat_map(|it| points.clone().filter_map(|point| solid_at(it.0, point)));
        met.map(was_own).fold([false; 3], |held, own| [0, 1, 2].map(|it| held[it] || !own[it]))
    }

    /// Whether the block is one by which a vehicle rolls or flies.
    pub(super) fn lifts(&self, position: IVec3) -> bool {
        let block = self.is_ship.then(|| self.group.blocks.grid().block_at(position)).flatten();
        block.is_some_and(|block| {
            matches!(self.level.groups.facts.material(block.state).role, Role::Cloth | Role::Wheel)
        })
    }
}

/// The position of a group's solid block at a point of the world.
pub(super) fn solid_at(group: &Group, point: DVec3) -> Option<IVec3> {
    let position = group.position_at(point);
    group.blocks.grid().block_at(position).filter(|it| it.kind == Kind::Solid).map(|_| position)
}

/// The step in a grid that is nearest to the world's down.
pub(super) fn down(pose: &Pose) -> IVec3 {
    Direction::nearest((pose.rotation.inverse() * DVec3::NEG_Y).as_vec3()).offset()
}
