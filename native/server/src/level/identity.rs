//! Ids and UUIDs, for a host that has no entities to take them from.

use glam::IVec3;
use zarith_core::track::{GroupIds, new_uuid};
use zarith_core::{GroupId, Pose, StateId};

use crate::group::Group;
use crate::{GroupFlags, Server, ServerError};

/// The section of a save that holds the UUID. Keeping it there makes it last.
const UUID: [u8; 4] = *b"UUID";

impl Server {
    /// As [`spawn`](Self::spawn), with an id from [`allocate_id`](Self::allocate_id) and a random
    /// UUID. A piece that splits off gets a UUID of its own.
    pub fn spawn_new(
        &mut self,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result<GroupId, ServerError> {
        let id = self.allocate_id()?;
        self.spawn(id, blocks, pose, flags)?;
        self.set_uuid(id, new_uuid())?;
        Ok(id)
    }

    /// An id that no group has, as for loading a save or committing a split.
    pub fn allocate_id(&self) -> Result<GroupId, ServerError> {
        let mut ids = std::iter::from_fn(|| self.tracking.ids.allocate());
        ids.find(|&id| self.groups.get(id).is_none()).ok_or(ServerError::OutOfIds)
    }

    /// Allocates from `ids`, which other levels and the host's own entities may share.
    pub fn share_ids(&mut self, ids: GroupIds) {
        self.tracking.ids = ids;
    }

    /// A group's UUID, which its saves keep. One spawned under the host's id has none until
    /// [`set_uuid`](Self::set_uuid).
    pub fn uuid(&self, group: GroupId) -> Option<u128> {
        self.groups.get(group)?.uuid()
    }

    /// Gives a group a UUID. A host that loads one save twice gives the copy a new one.
    pub fn set_uuid(&mut self, group: GroupId, uuid: u128) -> Result<(), ServerError> {
        self.groups.require(group).map(|group| group.set_uuid(uuid))
    }
}

impl Group {
    pub(crate) fn uuid(&self) -> Option<u128> {
        Some(u128::from_be_bytes(self.sections.get(&UUID)?.as_slice().try_into().ok()?))
    }

    pub(crate) fn set_uuid(&mut self, uuid: u128) {
        self.sections.insert(UUID, uuid.to_be_bytes().into());
    }
}
