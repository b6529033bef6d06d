use std::collections::{BTreeMap, VecDeque};

use glam::IVec3;
use zarith_core::block::Aabb;
use zarith_core::grid::{BoundedGrid, Grid};
use zarith_core::wire::{PoseUpdate, ToClient};
use zarith_core::{GroupId, Pose, StateId};

use crate::extras::Extras;
use crate::facts::Facts;
use crate::group::{Audience, Group, Groups};
use crate::intent::Request;
use crate::motion::{Motion, Step};
use crate::outbox::Outbox;
use crate::player::Player;
use crate::save::Sections;
use crate::{GroupFlags, Outgoing, PlayerId, ServerError};

/// The groups of one level. It owns no socket and reads no clock.
///
/// Each game tick: [`update_player`](Self::update_player) and [`receive`](Self::receive), commit
/// or drop what [`poll_intent`](Self::poll_intent) gives, move groups, [`tick`](Self::tick), and
/// send what [`poll_outgoing`](Self::poll_outgoing) gives.
#[derive(Debug, Default)]
pub struct Server {
    pub(crate) facts: Facts,
    pub(crate) groups: Groups,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) outbox: Outbox,
    pub(crate) requests: VecDeque<Request>,
    /// How often it has ticked.
    pub(crate) ticks: u64,
    /// The time on the last tick's poses.
    pub(crate) stamp: Option<i64>,
    /// The number of the last spawn sent.
    pub(crate) transfers: u32,
}

impl Server {
    /// A level with no groups and no players.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a group, which nobody tracks yet. Of two blocks at one position, the later stays.
    pub fn spawn(
        &mut self,
        id: GroupId,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result<(), ServerError> {
        if self.groups.get(id).is_some() {
            return Err(ServerError::GroupExists(id));
        }
        let motion = Motion::new(Pose::checked(pose.origin, pose.rotation)?);
        let mut grid = Grid::default();
        for (position, state) in blocks {
            grid.place(position, self.facts.block(state)?)?;
        }
        // Clients refuse the bits that are kept for later.
        let flags = flags & GroupFlags::all();
        let (blocks, trackers) = (BoundedGrid::new(grid), Audience::default());
        let (extras, sections) = (Extras::default(), Sections::new());
        self.groups.0.insert(id, Group { blocks, extras, sections, motion, flags, trackers });
        Ok(())
    }

    /// Removes a group, here and for its trackers. Returns whether there was one.
    pub fn despawn(&mut self, id: GroupId) -> bool {
        let Some(group) = self.groups.0.remove(&id) else { return false };
        group.trackers.iter().for_each(|&player| self.withdraw(player, id));
        true
    }

    /// The ids of all groups, ascending.
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.groups.0.keys().copied()
    }

    /// A group's blocks.
    pub fn grid(&self, group: GroupId) -> Option<&Grid> {
        self.groups.get(group).map(|group| group.blocks.grid())
    }

    /// The smallest box around a group's blocks, in its grid's frame.
    pub fn bounds(&self, group: GroupId) -> Option<Aabb> {
        self.groups.get(group)?.blocks.bounds()
    }

    /// A group's settings.
    pub fn flags(&self, group: GroupId) -> Option<GroupFlags> {
        self.groups.get(group).map(|group| group.flags)
    }

    /// Ends a tick: queues the poses that changed, and the next spawn parts.
    ///
    /// Poses are stamped with `game_time`, or one past the last stamp if that is later, so groups
    /// still move on clients while the game's time is frozen or after it is set back.
    pub fn tick(&mut self, game_time: i64) {
        let game_time = self.stamp.map_or(game_time, |last| game_time.max(last.saturating_add(1)));
        self.stamp = Some(game_time);
        self.ticks += 1;
        for (&id, group) in &mut self.groups.0 {
            if let Some(Step { pose, teleported }) = group.motion.tick(group.blocks.centre()) {
                let solid = group.flags.contains(GroupFlags::SOLID);
                let update = PoseUpdate { game_time, pose, solid, teleported };
                self.outbox.broadcast(id, group, &ToClient::Pose { group: id, update });
            }
        }
        self.send_spawn_parts();
    }

    /// The next payload to send. Send each before changing who tracks what.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.outbox.poll(&self.groups)
    }
}
