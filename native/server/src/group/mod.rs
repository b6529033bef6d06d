pub(crate) mod edits;
pub(crate) mod extras;
pub(crate) mod motion;
pub(crate) mod table;

use glam::DVec3;
use zarith_core::Pose;
use zarith_core::block::GridBox;
use zarith_core::grid::{BoundedGrid, Grid};
use zarith_core::track::IdSet;

use crate::damage::fire::LazyBlaze;
use crate::entity::shelter::Rest;
use crate::group::extras::Extras;
use crate::group::motion::Motion;
use crate::net::Tracked;
use crate::save::Sections;
use crate::{GroupFlags, PlayerId};

/// One group, as the server holds it.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) blocks: BoundedGrid,
    pub(crate) extras: Extras,
    pub(crate) blaze: LazyBlaze,
    pub(crate) sections: Sections,
    pub(crate) motion: Motion,
    pub(crate) rest: Rest,
    pub(crate) flags: GroupFlags,
    pub(crate) owner: Option<u128>,
    pub(crate) trackers: IdSet<PlayerId>,
    pub(crate) tracked: Tracked,
}

impl Group {
    /// A group that nobody tracks or owns.
    pub(crate) fn new(grid: Grid, pose: Pose, flags: GroupFlags) -> Self {
        Self {
            blocks: BoundedGrid::new(grid),
            extras: Extras::default(),
            blaze: LazyBlaze::default(),
            sections: Sections::new(),
            motion: Motion::new(pose),
            rest: Rest::new(pose),
            flags,
            owner: None,
            trackers: IdSet::default(),
            tracked: Tracked::default(),
        }
    }

    /// A group of `grid` with this one's pose, flags and owner.
    pub(crate) fn offspring(&self, grid: Grid) -> Self {
        let flags = self.flags - GroupFlags::REPORTS_MESH;
        let mut piece = Self { owner: self.owner, ..Self::new(grid, self.motion.pose(), flags) };
        if self.uuid().is_some() {
            piece.set_uuid(zarith_core::track::new_uuid());
        }
        piece
    }

    /// How far the world point `from` is from a box of this group's grid.
    pub(crate) fn distance(&self, from: DVec3, to: GridBox) -> f64 {
        let local = self.motion.pose().to_local(from);
        local.distance(local.clamp(to.min.as_dvec3(), to.max.as_dvec3()))
    }
}
