//! The blocks of the world that give way to bodies, and that the host is to break.

use glam::{BVec3, DVec3, IVec3};
use rustc_hash::FxHashSet;
use zarith_core::GroupId;
use zarith_core::rooms::is_wall;

use crate::block::material::{Firmness, Material};
use crate::block::positions;
use crate::group::Group;
use crate::group::table::Groups;
use crate::physics::body::State;
use crate::physics::{Physics, SectionRange};

/// A body is looked around this often, in ticks. It passes through what it has not yet broken.
const LOOKING_TICKS: u64 = 2;
/// What the host has left standing is offered again after this many ticks.
const MEMORY_TICKS: u64 = 100;
const MOST_PER_TICK: usize = 256;
/// A body that only touches a block does not break it.
const GRAZE: f64 = 0.02;

/// The positions that the host has lately been told to break.
#[derive(Debug, Default)]
pub(in crate::physics) struct Crushing {
    offered: FxHashSet<IVec3>,
    since: u64,
}

impl Crushing {
    /// The block has changed, so whatever comes next is news.
    pub(in crate::physics) fn forget(&mut self, position: IVec3) {
        self.offered.remove(&position);
    }
}

impl Physics {
    /// The blocks that give way to an awake body and are in it, each with that body.
    pub(crate) fn crushed(&mut self, groups: &Groups, ticks: u64) -> Vec<(GroupId, IVec3)> {
        let Self { crushing, terrain, bodies, awake, .. } = self;
        if ticks >= crushing.since + MEMORY_TICKS {
            *crushing = Crushing { since: ticks, ..Crushing::default() };
        }
        let mut crushed = Vec::new();
        for &id in awake.iter().filter(|id| (ticks + u64::from(id.0)).is_multiple_of(LOOKING_TICKS))
        {
            let body =
                bodies.get(&id).filter(|body| body.is_near_flimsy && body.state == State::Live);
            let Some((body, group)) = body.zip(groups.get(id)) else { continue };
            let Some(area) = body.area(&group.motion.pose()) else { continue };
            let (min, max) = (area.mins.floor().as_ivec3(), area.maxs.floor().as_ivec3());
            let near = terrain.yielding(SectionRange::around(&area, 0.0));
            let hit = near.filter(|&(at, block)| {
                at.clamp(min, max) == at
                    && (block.firmness == Firmness::Flimsy || body.flotation.breaks_ice())
                    && overlaps(group, at, block)
                    && crushing.offered.insert(at)
            });
            crushed.extend(hit.take(MOST_PER_TICK - crushed.len()).map(|(at, _)| (id, at)));
        }
        crushed
    }
}

/// Whether a corner of a block of the world is in a solid cell of a group, or in one of its rooms.
pub(super) fn overlaps(group: &Group, position: IVec3, block: &Material) -> bool {
    block.boxes.iter().any(|part| {
        let (min, max) = (part.min.as_dvec3() + GRAZE, part.max.as_dvec3() - GRAZE);
        let sides = positions(IVec3::ZERO, IVec3::ONE).map(|corner| corner.cmpeq(IVec3::ZERO));
        sides
            .map(|low: BVec3| DVec3::select(low, min, max))
            .any(|corner| is_aboard(group, position.as_dvec3() + corner))
    })
}

/// Whether a point of the world is in a solid cell of a group, or in one of its rooms.
pub(super) fn is_aboard(group: &Group, point: DVec3) -> bool {
    let (cell, grid) = (group.position_at(point), group.blocks.grid());
    is_wall(grid.block_at(cell)) || group.hold.interior.rooms(grid).at(cell).is_some()
}
