//! Which groups there are, and where.

use glam::IVec3;
use zarith_core::track::GroupIds;
use zarith_core::{GroupId, Pose, StateId, playback};

use crate::error::Result;
use crate::{GroupFlags, Landing, Server, ServerError};

impl Server {
    /// The ids of all groups, ascending.
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.level.groups.iter().map(|(id, _)| id)
    }

    /// As [`spawn`](Self::spawn), with an id from [`allocate_id`](Self::allocate_id) and a UUID
    /// that saves keep.
    pub fn spawn_new(
        &mut self,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result<GroupId> {
        let id = self.allocate_id()?;
        self.spawn(id, blocks, pose, flags)?;
        self.set_uuid(id, self.level.groups.find(id)?.uuid)?;
        Ok(id)
    }

    /// An id that no group has, as for loading a save or committing a split.
    pub fn allocate_id(&self) -> Result<GroupId> {
        let mut ids = std::iter::from_fn(|| self.ids.allocate());
        ids.find(|&id| self.level.groups.get(id).is_none()).ok_or(ServerError::OutOfIds)
    }

    /// Allocates from `ids`, which other levels and the host's own entities may share.
    pub fn share_ids(&mut self, ids: GroupIds) {
        self.ids = ids;
    }

    /// A group's UUID, which no other group of the level has. Each gets a random one on entering,
    /// as does a piece that splits off, and a copy that is loaded beside its original. Saves keep
    /// it after [`spawn_new`](Self::spawn_new) or [`set_uuid`](Self::set_uuid).
    pub fn uuid(&self, group: GroupId) -> Option<u128> {
        self.level.groups.get(group).map(|group| group.uuid)
    }

    /// The group that has a UUID.
    pub fn find_by_uuid(&self, uuid: u128) -> Option<GroupId> {
        self.features.identities.find(uuid)
    }

    /// Gives a group a UUID. From now on its saves keep that, and those of its pieces keep theirs.
    pub fn set_uuid(&mut self, group: GroupId, uuid: u128) -> Result {
        self.features.identities.set(&mut self.level, group, uuid, true)
    }

    /// Gives a group a UUID that the host stores itself, and gives again after each load.
    #[doc(hidden)]
    pub fn adopt_uuid(&mut self, group: GroupId, uuid: u128) -> Result {
        self.features.identities.set(&mut self.level, group, uuid, false)
    }

    /// A group's settings.
    pub fn flags(&self, group: GroupId) -> Option<GroupFlags> {
        self.level.groups.get(group).map(|group| group.flags)
    }

    /// Where a group is now.
    pub fn pose(&self, group: GroupId) -> Option<Pose> {
        self.level.groups.get(group).map(|group| group.motion.pose())
    }

    /// Moves a group. Trackers hear of it on the next tick and draw a glide, unless the group's
    /// middle moves 8 blocks or more. A simulated group wakes, and keeps its velocity.
    pub fn set_pose(&mut self, group: GroupId, pose: Pose) -> Result {
        let motion = self.level.groups.require_motion(group)?;
        if pose != motion.pose() {
            motion.set(Pose::checked(pose.origin, pose.rotation)?);
            self.level.physics.note_move(group);
        }
        Ok(())
    }

    /// Moves a group so that it is not drawn on the way, however short that is.
    pub fn teleport(&mut self, group: GroupId, pose: Pose) -> Result {
        self.set_pose(group, pose)?;
        self.level.groups.require(group)?.motion.teleport();
        Ok(())
    }
}

#[doc(hidden)]
impl Server {
    /// The UUID of the player whom a group belongs to, as the host has set it.
    pub fn owner(&self, group: GroupId) -> Option<u128> {
        self.level.groups.get(group)?.owner
    }

    /// Sets a group's owner, which its saves and the pieces that split off it keep.
    pub fn set_owner(&mut self, group: GroupId, owner: Option<u128>) -> Result {
        self.level.groups.require(group)?.owner = owner;
        Ok(())
    }

    /// Sets whether entities collide with a group. Trackers hear of it on the next tick.
    pub fn set_solid(&mut self, group: GroupId, solid: bool) -> Result {
        let group = self.level.groups.require(group)?;
        if group.flags.contains(GroupFlags::SOLID) != solid {
            group.motion.send_again();
        }
        group.flags.set(GroupFlags::SOLID, solid);
        Ok(())
    }

    /// Where a group was `partial_tick` (0 to 1) of the way between the last two ticks.
    pub fn render_pose(&self, group: GroupId, partial_tick: f64) -> Option<Pose> {
        let group = self.level.groups.get(group)?;
        let (previous, ticked) = &group.motion.last_tick();
        Some(playback::between(previous, ticked, partial_tick, group.blocks.centre()))
    }

    /// Snaps a group about its middle. A tilted group is set upright, and lifted if it would then
    /// reach lower than it does now. `None` if the group has no blocks.
    pub fn landing(&self, id: GroupId) -> Option<Landing> {
        Landing::of(self.level.groups.get(id)?, self.vehicle(id))
    }
}
