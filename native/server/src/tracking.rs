//! Which players know of which groups.

use std::sync::Arc;

use zarith_core::{GroupId, wire};

use crate::group::Group;
use crate::{PlayerId, Server, ServerError};

impl Server {
    /// Sends a group to a player, and from now on its changes. A large group's first part goes at
    /// once and the rest with the ticks. Calling it again sends the group afresh.
    pub fn start_tracking(&mut self, player: PlayerId, id: GroupId) -> Result<(), ServerError> {
        let group = self.groups.require(id)?;
        Arc::make_mut(&mut group.trackers).insert(player);
        self.transfers = self.transfers.wrapping_add(1);
        let (pose, grid) = (group.motion.ticked_pose(), group.blocks.grid());
        let time = self.stamp.unwrap_or_default();
        let mut payloads =
            wire::spawn_payloads(id, self.transfers, time, &pose, group.flags, grid).into_iter();

        self.outbox.release_despawns(player);
        payloads.by_ref().take(1).for_each(|first| self.outbox.send(player, first));
        let unsent = &mut self.players.entry(player).or_default().unsent_parts;
        unsent.retain(|(group, _)| *group != id);
        unsent.extend(payloads.map(|payload| (id, payload)));
        Ok(())
    }

    /// Takes a group away from a player, if they have it.
    pub fn stop_tracking(&mut self, player: PlayerId, id: GroupId) {
        if self.groups.require(id).is_ok_and(|group| group.remove_tracker(player)) {
            self.withdraw(player, id);
        }
    }

    /// The players who track a group, ascending.
    pub fn trackers(&self, group: GroupId) -> impl Iterator<Item = PlayerId> {
        self.groups.get(group).into_iter().flat_map(|group| group.trackers.iter().copied())
    }

    /// Tells a former tracker to drop a group.
    pub(crate) fn withdraw(&mut self, player: PlayerId, id: GroupId) {
        if let Some(player) = self.players.get_mut(&player) {
            player.unsent_parts.retain(|(group, _)| *group != id);
        }
        self.outbox.despawn(player, id);
    }

    /// One part per player and tick, so that a huge group does not hold up poses.
    pub(crate) fn send_spawn_parts(&mut self) {
        for (&id, player) in &mut self.players {
            if let Some((_, payload)) = player.unsent_parts.pop_front() {
                self.outbox.send(id, payload);
            }
        }
    }
}

impl Group {
    /// Returns whether `player` was a tracker.
    pub(crate) fn remove_tracker(&mut self, player: PlayerId) -> bool {
        self.trackers.contains(&player) && Arc::make_mut(&mut self.trackers).remove(&player)
    }
}
