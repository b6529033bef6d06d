//! Which players know of which groups, and what they are told of their motion.

mod passengers;
mod sight;
mod vanilla;

use sight::Sight;
pub(crate) use sight::ViewRange;
use vanilla::Vanilla;
use zarith_core::block::GridBox;
use zarith_core::track::{Footprint, GroupIds, PoseFeed, PoseMail};
use zarith_core::wire::{Passenger, PoseUpdate, ToClient};
use zarith_core::{GroupId, wire};

use crate::group::Group;
use crate::group::motion::Step;
use crate::{GroupFlags, PlayerId, Server, ServerError};

/// A level's part of tracking.
#[derive(Debug, Default)]
pub(crate) struct Tracking {
    pub(crate) ids: GroupIds,
    sight: Sight,
    mail: PoseMail,
    pub(crate) vanilla: Vanilla,
}

/// A group's part of tracking.
#[derive(Debug, Default)]
pub(crate) struct Tracked {
    feed: PoseFeed,
    /// The bounds that the tracker has, once it has the group.
    filed: Option<GridBox>,
    footprint: Option<Footprint>,
    /// Whether the last tick was a teleport.
    teleported: bool,
    passengers: Vec<Passenger>,
    name: Option<String>,
    burning: bool,
}

impl Tracking {
    /// Files a group where its tick has left it, and posts its `step` to its viewers.
    pub(crate) fn follow(
        &mut self,
        id: GroupId,
        group: &mut Group,
        step: Option<Step>,
        game_time: i64,
    ) {
        let (bounds, tracked) =
            (group.blocks.bounds().unwrap_or(GridBox::UNIT), &mut group.tracked);
        if tracked.filed.replace(bounds) != Some(bounds) || step.is_some() {
            let footprint = Footprint::new(bounds, &group.motion.ticked_pose());
            if tracked.footprint.replace(footprint) != Some(footprint) {
                self.sight.tracker.place_group(id, footprint);
            }
        }
        tracked.teleported = step.as_ref().is_some_and(|step| step.teleported);
        if let Some(Step { pose, teleported }) = step.filter(|_| !group.trackers.is_empty()) {
            let solid = group.flags.contains(GroupFlags::SOLID);
            let update = PoseUpdate { game_time, pose, solid, teleported };
            tracked.feed.post(id, update, bounds, group.trackers.iter(), &mut self.mail);
        }
    }
}

impl Server {
    /// Sends a group to a player, and from now on its changes. A large group's first part goes at
    /// once and the rest with the ticks. Calling it again sends the group afresh.
    ///
    /// The server does this itself for players who have a [view distance](Self::set_view_distance).
    pub fn start_tracking(&mut self, player: PlayerId, id: GroupId) -> Result<(), ServerError> {
        let group = self.groups.require(id)?;
        if let Some(viewer) = self.tracking.vanilla.viewers.get_mut(&player) {
            viewer.show(id);
            return Ok(());
        }
        group.trackers.insert(player);
        group.tracked.feed.add_viewer(player);
        self.transfers = self.transfers.wrapping_add(1);
        let (pose, grid) = (group.motion.ticked_pose(), group.blocks.grid());
        let time = self.stamp.unwrap_or_default();
        let vehicle = self.physics.rigs.get(&id).map(|rig| rig.data.clone());
        let extras = wire::SpawnExtras { fires: group.blaze.spots(), vehicle };
        let mut payloads =
            wire::spawn_payloads(id, self.transfers, time, &pose, group.flags, grid, &extras)
                .into_iter();

        self.outbox.release_despawns(player);
        for first in payloads.by_ref().take(1) {
            self.tracking.sight.charge(player, first.len());
            self.outbox.send(player, first);
        }
        if !group.tracked.passengers.is_empty() {
            let passengers = group.tracked.passengers.clone();
            self.outbox.send(player, ToClient::Passengers { group: id, passengers }.encode());
        }
        let unsent = &mut self.players.entry(player).or_default().unsent_parts;
        unsent.retain(|(group, _)| *group != id);
        unsent.extend(payloads.map(|payload| (id, payload)));
        self.send_pins(player, id);
        self.send_lifted(player, id);
        Ok(())
    }

    /// Takes a group away from a player, if they have it.
    pub fn stop_tracking(&mut self, player: PlayerId, id: GroupId) {
        if let Some(viewer) = self.tracking.vanilla.viewers.get_mut(&player) {
            viewer.hide(id);
        } else if self.groups.require(id).is_ok_and(|group| group.remove_tracker(player)) {
            self.withdraw(player, id);
        }
    }

    /// The players with the mod who track a group, ascending.
    pub fn trackers(&self, group: GroupId) -> impl Iterator<Item = PlayerId> {
        self.groups.get(group).into_iter().flat_map(|group| group.trackers.iter())
    }

    /// Takes a group that has just been removed from all who had it.
    pub(crate) fn untrack_group(&mut self, id: GroupId, group: &Group) {
        group.trackers.iter().for_each(|player| self.withdraw(player, id));
        self.tracking.vanilla.viewers.values_mut().for_each(|viewer| viewer.hide(id));
        self.tracking.sight.remove_group(id);
    }

    pub(crate) fn untrack_player(&mut self, player: PlayerId) {
        self.groups.iter_mut().for_each(|(_, group)| _ = group.remove_tracker(player));
        self.tracking.vanilla.viewers.remove(&player);
        self.tracking.sight.remove_player(player);
    }

    /// Queues the poses that the groups' ticks have posted.
    pub(crate) fn send_poses(&mut self, game_time: i64) {
        self.tracking
            .mail
            .deliver(game_time, |player, payload| self.outbox.send_poses(player, payload));
    }

    /// Drops unsent poses. Moves build on those, so the next tick sends every group's in full.
    pub(crate) fn restart_poses(&mut self) {
        self.tracking.mail = PoseMail::default();
        for (_, group) in self.groups.iter_mut() {
            group.tracked.feed = PoseFeed::default();
            group.motion.send_again();
        }
    }

    /// Comes last in a tick, so that no spawn holds up a pose.
    pub(crate) fn send_spawns(&mut self) {
        self.send_spawn_parts();
        self.survey();
        self.show_to_vanilla_players();
    }

    /// Tells a former tracker to drop a group.
    fn withdraw(&mut self, player: PlayerId, id: GroupId) {
        if let Some(player) = self.players.get_mut(&player) {
            player.unsent_parts.retain(|(group, _)| *group != id);
        }
        self.outbox.despawn(player, id);
    }

    /// One part per player and tick, so that a huge group does not hold up poses.
    fn send_spawn_parts(&mut self) {
        for (&id, player) in &mut self.players {
            if let Some((_, payload)) = player.unsent_parts.pop_front() {
                self.outbox.send(id, payload);
            }
        }
    }
}

impl Group {
    /// Returns whether `player` was a tracker.
    fn remove_tracker(&mut self, player: PlayerId) -> bool {
        self.tracked.feed.remove_viewer(player);
        self.trackers.remove(player)
    }
}
