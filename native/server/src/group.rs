use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::DVec3;
use zarith_core::block::Aabb;
use zarith_core::grid::{BoundedGrid, Grid};
use zarith_core::{GroupId, Pose};

use crate::extras::Extras;
use crate::fire::Blaze;
use crate::motion::Motion;
use crate::save::Sections;
use crate::shelter::Rest;
use crate::tracking::Tracked;
use crate::{GroupFlags, PlayerId, ServerError};

/// One group, as the server holds it.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) blocks: BoundedGrid,
    pub(crate) extras: Extras,
    pub(crate) blaze: Blaze,
    pub(crate) sections: Sections,
    pub(crate) motion: Motion,
    pub(crate) rest: Rest,
    pub(crate) flags: GroupFlags,
    pub(crate) owner: Option<u128>,
    pub(crate) trackers: Audience,
    pub(crate) tracked: Tracked,
}

/// A group's trackers. Queued payloads share it, so changing it leaves them their old audience.
pub(crate) type Audience = Arc<BTreeSet<PlayerId>>;

/// The groups of a level, in a fixed order so that runs repeat.
#[derive(Debug, Default)]
pub(crate) struct Groups(pub(crate) BTreeMap<GroupId, Group>);

impl Group {
    /// A group that nobody tracks or owns.
    pub(crate) fn new(grid: Grid, pose: Pose, flags: GroupFlags) -> Self {
        Self {
            blocks: BoundedGrid::new(grid),
            extras: Extras::default(),
            blaze: Blaze::default(),
            sections: Sections::new(),
            motion: Motion::new(pose),
            rest: Rest::new(pose),
            flags,
            owner: None,
            trackers: Audience::default(),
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

    /// Starts bringing it into the processor's cache.
    pub(crate) fn prefetch(&self) {
        #[cfg(target_arch = "x86_64")]
        for offset in (0..size_of::<Self>()).step_by(64) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let line = std::ptr::from_ref(self).cast::<i8>().wrapping_add(offset);
            // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(line) };
        }
    }

    /// How far the world point `from` is from a box of this group's grid.
    pub(crate) fn distance(&self, from: DVec3, to: Aabb) -> f64 {
        let local = self.motion.pose().to_local(from);
        local.distance(local.clamp(to.min.as_dvec3(), to.max.as_dvec3()))
    }
}

impl Groups {
    pub(crate) fn get(&self, id: GroupId) -> Option<&Group> {
        self.0.get(&id)
    }

    pub(crate) fn require(&mut self, id: GroupId) -> Result<&mut Group, ServerError> {
        self.0.get_mut(&id).ok_or(ServerError::NoSuchGroup(id))
    }
}
