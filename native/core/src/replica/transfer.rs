use std::collections::BTreeMap;

use super::group::Edit;
use super::room::BRICK_BYTES;
use super::{ReplicaError, ReplicaGroup, Shortage};
use crate::GroupId;
use crate::bytes::{DecodeError, Reader};
use crate::vehicle::VALUES_PER_ARRAY;
use crate::wire::{GroupFlags, PoseUpdate, SpawnData, SpawnPart};

/// Memory that unfinished spawns may hold together: their parts, and the edits that wait for them.
#[doc(hidden)]
pub const BACKLOG_BYTES: usize = 128 << 20;
/// Counted for each part on top of its bytes, so that tiny ones are bounded too.
const PART_OVERHEAD: usize = 1024;

/// The groups that are arriving in parts.
#[derive(Debug, Default)]
pub(super) struct Transfers {
    open: BTreeMap<GroupId, Transfer>,
    bytes: usize,
}

#[derive(Debug, Default)]
pub(super) struct Transfer {
    id: u32,
    count: u32,
    parts: BTreeMap<u32, Vec<u8>>,
    edits: Vec<Edit>,
    newest_pose: Option<PoseUpdate>,
    bytes: usize,
}

impl Transfers {
    pub(super) fn is_open(&self, group: GroupId) -> bool {
        self.open.contains_key(&group)
    }

    pub(super) fn len(&self) -> usize {
        self.open.len()
    }

    /// Stores a part, and returns the transfer if that completes it.
    pub(super) fn add_part(
        &mut self,
        group: GroupId,
        part: SpawnPart,
    ) -> Result<Option<Transfer>, ReplicaError> {
        match self.open.get(&group) {
            Some(open) if open.id == part.transfer && open.count != part.count => {
                let reason = format!("{}, where earlier parts said {}", part.count, open.count);
                return Err(DecodeError::invalid("part count", reason).into());
            }
            Some(open) if open.id == part.transfer => {
                if open.parts.contains_key(&part.index) {
                    return Ok(None);
                }
            }
            // A straggler of an abandoned transfer must not displace the one under way.
            Some(_) if part.index != 0 => return Ok(None),
            _ => {
                self.take(group);
                let fresh = Transfer { id: part.transfer, count: part.count, ..Default::default() };
                self.open.insert(group, fresh);
            }
        }
        let open = self.charge(group, part.bytes.len() + PART_OVERHEAD)?;
        open.parts.insert(part.index, part.bytes);
        if open.parts.len() < open.count as usize {
            return Ok(None);
        }
        Ok(self.take(group))
    }

    /// Keeps an edit of a group that [is open](Self::is_open) until the group is whole.
    pub(super) fn add_edit(&mut self, group: GroupId, edit: Edit) -> Result<(), ReplicaError> {
        let listed = match &edit {
            Edit::Remove(cells) => size_of_val(&cells[..]),
            Edit::Fires(spots) => size_of_val(spots.as_slice()),
            Edit::Water(water) => {
                size_of_val(&water.caulk[..])
                    + size_of_val(&water.breaches[..])
                    + size_of_val(&water.levels[..])
            }
            Edit::Wheels(_, state) => size_of_val(&state.wheels[..]),
            Edit::Vehicle(_, Some(data)) => {
                (data.state.wheels.len() + data.vehicle.parts.len() + 3)
                    * VALUES_PER_ARRAY
                    * size_of::<f32>()
            }
            _ => 0,
        };
        self.charge(group, size_of::<Edit>() + listed)?.edits.push(edit);
        Ok(())
    }

    pub(super) fn add_pose(&mut self, group: GroupId, update: &PoseUpdate) {
        if let Some(open) = self.open.get_mut(&group)
            && open.newest_pose.is_none_or(|newest| newest.game_time <= update.game_time)
        {
            open.newest_pose = Some(*update);
        }
    }

    pub(super) fn take(&mut self, group: GroupId) -> Option<Transfer> {
        self.open.remove(&group).inspect(|transfer| self.bytes -= transfer.bytes)
    }

    /// Makes room in an open transfer. Without a part or an edit it is useless, so failure ends it.
    fn charge(&mut self, group: GroupId, bytes: usize) -> Result<&mut Transfer, ReplicaError> {
        if self.bytes + bytes > BACKLOG_BYTES {
            self.take(group);
        }
        let open = self.open.get_mut(&group).ok_or(ReplicaError::Backlog(group))?;
        open.bytes += bytes;
        self.bytes += bytes;
        Ok(open)
    }
}

impl Transfer {
    /// Makes the group, unless its bricks alone would take more than `spare` bytes.
    pub(super) fn finish(self, id: GroupId, spare: usize) -> Result<ReplicaGroup, ReplicaError> {
        let bytes = self.parts.into_values().collect::<Vec<_>>().concat();
        if SpawnData::brick_count(&bytes)? * BRICK_BYTES > spare {
            return Err(ReplicaError::NoRoom(id, Shortage::Memory));
        }
        let mut input = Reader::new(&bytes);
        let mut data = SpawnData::decode(&mut input)?;
        input.finish()?;
        if let Some(newest) = self.newest_pose.filter(|pose| pose.game_time >= data.game_time) {
            (data.game_time, data.pose) = (newest.game_time, newest.pose);
            data.flags.set(GroupFlags::SOLID, newest.solid);
        }
        let mut group = ReplicaGroup::new(data, Some(self.id));
        let errors = self.edits.into_iter().filter_map(|edit| group.apply(edit).err());
        // A bad edit is no reason to lose the group, any more than after its spawn.
        if let Some(error) = errors.reduce(|first, _| first) {
            log::warn!("{}", ReplicaError::Edit(id, error));
        }
        Ok(group)
    }
}
