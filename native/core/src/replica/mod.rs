//! The client's copy of the server's groups. It plays them back; it neither simulates nor draws.

mod cracks;
mod driving;
mod following;
mod group;
mod handling;
mod interior;
mod looks;
mod pins;
mod recovery;
mod requests;
mod riding;
mod room;
mod ropes;
mod transfer;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use cracks::DrawnCrack;
use following::LastPose;
use glam::IVec3;
use group::Edit;
pub use group::ReplicaGroup;
pub use looks::LookNews;
use looks::Looks;
use pins::Pins;
pub use riding::DrawnRider;
use riding::Riders;
use room::Room;
pub use room::Shortage;
pub use transfer::BACKLOG_BYTES;
use transfer::Transfers;

use crate::bytes::DecodeError;
use crate::grid::GridError;
use crate::playback::Clock;
use crate::vehicle::Controls;
use crate::wire::{
    Crack, Greeting, GroupFlags, Passenger, Rope, SpawnPart, ToClient, ToServer, VersionMismatch,
};
use crate::{GroupId, PlayerId, limits};

/// The groups that one [`Client`](crate::client::Client) knows of.
#[derive(Debug, Default)]
pub struct Replica {
    groups: BTreeMap<GroupId, ReplicaGroup>,
    transfers: Transfers,
    room: Room,
    last_poses: BTreeMap<GroupId, LastPose>,
    passengers: BTreeMap<GroupId, Vec<Passenger>>,
    clock: Clock,
    has_greeted: bool,
    outgoing: VecDeque<Vec<u8>>,
    changes: VecDeque<Change>,
    mismatch: Option<VersionMismatch>,
    drag_mode: bool,
    held: Option<GroupId>,
    lifted: BTreeSet<GroupId>,
    pins: Pins,
    ropes: BTreeMap<GroupId, Vec<Rope>>,
    looks: Looks,
    /// The last input sent.
    driving: Option<(GroupId, Controls)>,
    riders: Riders,
    /// By miner, with the ticks that they have left.
    cracks: BTreeMap<PlayerId, (GroupId, Crack, u8)>,
}

/// Something that whoever draws the groups must catch up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Change {
    /// The group is new, or replaces one of the same id.
    Spawned(GroupId),
    /// The group is gone.
    Despawned(GroupId),
    /// A block came, went or changed.
    Edited {
        /// The block's group.
        group: GroupId,
        /// Its position in the grid.
        position: IVec3,
    },
}

/// Why a payload was refused. No group has changed, unless the variant says so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplicaError {
    /// The payload is cut or corrupt. Of a batch of moves, those that fit have been taken.
    #[error("a packet from the server is unreadable: {0}")]
    Decode(#[from] DecodeError),
    /// The server speaks another protocol. Its further packets get the same error.
    #[error(transparent)]
    Version(#[from] VersionMismatch),
    /// The grid cannot take the server's edit.
    #[error("the server's edit does not fit {0}: {1}")]
    Edit(GroupId, GridError),
    /// Unfinished spawns would hold over [`BACKLOG_BYTES`]. This group's has been dropped.
    #[error("{0} was dropped: unfinished spawns hold over {mib} MiB", mib = BACKLOG_BYTES >> 20)]
    Backlog(GroupId),
    /// The client is full. It has dropped this group, until the server sends it afresh.
    #[error("{0} is not shown: {1}")]
    NoRoom(GroupId, Shortage),
}

impl Replica {
    /// No groups yet, and the greeting waiting to be sent.
    #[doc(hidden)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Acts on one payload from the server. Packets about unknown groups are ignored.
    #[doc(hidden)]
    pub fn receive(&mut self, payload: &[u8]) -> Result<(), ReplicaError> {
        let packet = ToClient::decode(payload);
        if let Ok(ToClient::Greeting(server)) = &packet {
            self.mismatch = Greeting::agree(server.clone(), Greeting::ours()).err();
        }
        if let Some(mismatch) = &self.mismatch {
            return Err(mismatch.clone().into());
        }
        let outcome = self.act_on(packet?);
        if let Err(ReplicaError::NoRoom(group, _)) = outcome {
            // What it had of the group would be out of step from now on.
            self.forget(group);
        }
        outcome
    }

    fn act_on(&mut self, packet: ToClient) -> Result<(), ReplicaError> {
        match packet {
            ToClient::Greeting(_) => {}
            ToClient::DragMode { on } => self.drag_mode = on,
            ToClient::Held { group } => self.held = group,
            ToClient::Lifted { group, lifted } => self.set_lifted(group, lifted),
            ToClient::Cracks { group, miner, crack } => self.note_cracks(group, miner, crack),
            ToClient::Looks { group, looks } => self.take_looks(group, looks),
            ToClient::BlockEvent { group, position, action, parameter } => {
                if self.groups.contains_key(&group) {
                    self.looks.tell(LookNews::Event { group, position, action, parameter });
                }
            }
            ToClient::EditSign { group, position, is_front, tag } => {
                self.edit_sign(group, position, is_front, tag);
            }
            ToClient::Ropes { group, ropes } => self.take_ropes(group, ropes),
            ToClient::Pin { arrow, pin } => self.pin(arrow, pin),
            ToClient::Unpin { arrow, motion } => self.pins.unpin(arrow, motion),
            ToClient::Rider { entity, spot } => self.place_rider(entity, spot),
            ToClient::Board { spot } => self.board(spot),
            ToClient::Spawn { group, data } => {
                self.require_place(group)?;
                self.last_poses.remove(&group);
                self.spawn(group, ReplicaGroup::new(*data, None))?;
            }
            ToClient::SpawnPart { group, part } => self.add_part(group, part)?,
            ToClient::Despawn { groups } => self.forget_all(&groups),
            ToClient::Pose { group, update } => self.take_pose(group, &update),
            ToClient::PoseBatch { game_time, moves } => self.take_moves(game_time, &moves)?,
            ToClient::Passengers { group, passengers } => self.seat(group, passengers),
            ToClient::Wheels { group, game_time, state } => {
                // Wheels can steer while their group stands still and sends no pose.
                if self.knows_of(group) {
                    self.clock.observe(game_time);
                }
                self.edit(group, Edit::Wheels(game_time, state.into()))?;
            }
            ToClient::Vehicle { group, game_time, data } => {
                self.edit(group, Edit::Vehicle(game_time, data))?;
            }
            ToClient::Removed { group, cells } => self.edit(group, Edit::Remove(cells))?,
            ToClient::Fires { group, spots } => self.edit(group, Edit::Fires(spots))?,
            ToClient::Water { group, water } => self.edit(group, Edit::Water(water))?,
            ToClient::State { group, cell, block } => {
                self.edit(group, Edit::Replace(cell, block))?;
            }
            ToClient::Placed { group, position, block } => {
                self.edit(group, Edit::Place(position, block))?;
            }
        }
        Ok(())
    }

    /// Advances playback and break predictions by one client tick.
    #[doc(hidden)]
    pub fn tick(&mut self) {
        self.tick_riders();
        self.age_cracks();
        let time = self.clock.tick().unwrap_or(f64::NEG_INFINITY);
        for (&group, replica) in &mut self.groups {
            replica
                .tick(time, |position| self.changes.push_back(Change::Edited { group, position }));
        }
    }

    /// The next payload to send to the server.
    #[doc(hidden)]
    pub fn poll_outgoing(&mut self) -> Option<Vec<u8>> {
        if !std::mem::replace(&mut self.has_greeted, true) {
            return Some(ToServer::Greeting(Greeting::ours()).encode());
        }
        self.outgoing.pop_front()
    }

    /// The next change, oldest first. Its group may have changed again, or gone, since.
    #[doc(hidden)]
    pub fn poll_change(&mut self) -> Option<Change> {
        self.changes.pop_front()
    }

    /// Says that a group's mesh has been built. The server hears of it if the group is flagged
    /// [`REPORTS_MESH`](GroupFlags::REPORTS_MESH).
    pub(crate) fn report_mesh(&mut self, group: GroupId, quads: u32) {
        let asks = |replica: &&ReplicaGroup| replica.flags().contains(GroupFlags::REPORTS_MESH);
        if let Some(replica) = self.group(group).filter(asks) {
            let blocks = replica.grid().len() as u32;
            self.outgoing.push_back(ToServer::Meshed { group, blocks, quads }.encode());
        }
    }

    /// Drops a group, or what has arrived of it, as a despawn does.
    #[doc(hidden)]
    pub fn forget(&mut self, group: GroupId) {
        self.forget_all(&[group]);
    }

    fn forget_all(&mut self, groups: &[GroupId]) {
        for &group in groups {
            self.transfers.take(group);
            self.room.memory.release(group);
            self.last_poses.remove(&group);
            self.passengers.remove(&group);
            self.lifted.remove(&group);
            self.ropes.remove(&group);
            self.looks.forget(group);
            if self.groups.remove(&group).is_some() {
                self.changes.push_back(Change::Despawned(group));
            }
        }
        self.pins
            .keep_in(|group| self.groups.contains_key(&group) || self.transfers.is_open(group));
        if self.groups.is_empty() {
            // The next group may come from another level, whose stamps run behind this one's.
            self.clock = Clock::default();
        }
    }

    /// A group that has arrived whole.
    pub fn group(&self, id: GroupId) -> Option<&ReplicaGroup> {
        self.groups.get(&id)
    }

    /// All groups that have arrived whole, by ascending id.
    pub fn groups(&self) -> impl Iterator<Item = (GroupId, &ReplicaGroup)> {
        self.groups.iter().map(|(&id, group)| (id, group))
    }

    fn require_place(&self, id: GroupId) -> Result<(), ReplicaError> {
        let is_full = self.groups.len() + self.transfers.len() >= limits::GROUPS_PER_CLIENT;
        if is_full && !self.knows_of(id) {
            return Err(ReplicaError::NoRoom(id, Shortage::Groups));
        }
        Ok(())
    }

    fn spawn(&mut self, id: GroupId, group: ReplicaGroup) -> Result<(), ReplicaError> {
        self.room.admit(id, &group).map_err(|shortage| ReplicaError::NoRoom(id, shortage))?;
        self.transfers.take(id);
        self.looks.forget(id);
        self.groups.insert(id, group);
        self.changes.push_back(Change::Spawned(id));
        Ok(())
    }

    fn add_part(&mut self, id: GroupId, part: SpawnPart) -> Result<(), ReplicaError> {
        let is_repeat = self.group(id).is_some_and(|group| group.transfer == Some(part.transfer));
        self.require_place(id)?;
        if !is_repeat && let Some(whole) = self.transfers.add_part(id, part)? {
            self.spawn(id, whole.finish(id, self.room.memory.spare(id))?)?;
        }
        Ok(())
    }

    fn edit(&mut self, group: GroupId, edit: Edit) -> Result<(), ReplicaError> {
        // A group that is being sent again stays on screen meanwhile, so both copies get the edit.
        let kept = if self.transfers.is_open(group) {
            self.transfers.add_edit(group, edit.clone())
        } else {
            Ok(())
        };
        if let Some(replica) = self.groups.get_mut(&group) {
            let state = edit.state();
            let edited = replica.apply(edit).map_err(|error| ReplicaError::Edit(group, error))?;
            self.room.fit(group, replica, state).map_err(|it| ReplicaError::NoRoom(group, it))?;
            self.changes
                .extend(edited.into_iter().map(|position| Change::Edited { group, position }));
        }
        kept
    }
}
