//! Which players know of which groups, and what they are told of their blocks and their motion.

pub(crate) mod looks;
mod resend;
mod sight;
mod vanilla;

use std::collections::{BTreeMap, VecDeque};

use resend::Resend;
use sight::Sight;
use zarith_core::block::GridBox;
use zarith_core::fault::trap;
use zarith_core::track::{Footprint, PoseFeed, PoseMail};
use zarith_core::wire::{self, PoseUpdate, ToClient};
use zarith_vanilla::Viewer;

use crate::GroupFlags;
use crate::group::edits::Change;
use crate::group::motion::Step;
use crate::level::feature::*;

#[derive(Debug, Default)]
pub(crate) struct Tracking {
    sight: Sight,
    mail: PoseMail,
    /// The players without the mod.
    vanilla: BTreeMap<PlayerId, Viewer>,
    /// The parts of large groups that players are still to get.
    unsent_parts: BTreeMap<PlayerId, VecDeque<(GroupId, Vec<u8>)>>,
    resends: BTreeMap<PlayerId, Resend>,
    /// The number of the last spawn sent.
    transfers: u32,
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

    pub(crate) fn start(&mut self, level: &mut Level, id: GroupId, viewer: NewViewer) -> Result {
        let NewViewer { player, extras, packets } = viewer;
        level.player(player);
        let group = level.groups.require(id)?;
        group.trackers.insert(player);
        group.tracked.feed.add_viewer(player);
        self.transfers = self.transfers.wrapping_add(1);
        let (pose, grid) = (group.motion.ticked_pose(), group.blocks.grid());
        let time = level.stamp.unwrap_or_default();
        let mut payloads =
            wire::spawn_payloads(id, self.transfers, time, &pose, group.flags, grid, &extras)
                .into_iter();

        level.outbox.release_despawns(player);
        for first in payloads.by_ref().take(1) {
            self.sight.charge(player, first.len());
            level.outbox.send(player, first);
        }
        packets.iter().for_each(|packet| level.send(player, packet));
        let unsent = self.unsent_parts.entry(player).or_default();
        unsent.retain(|(group, _)| *group != id);
        unsent.extend(payloads.map(|payload| (id, payload)));
        Ok(())
    }

    pub(crate) fn stop(&mut self, level: &mut Level, player: PlayerId, id: GroupId) {
        if let Some(viewer) = self.vanilla.get_mut(&player) {
            viewer.hide(id);
        } else if level.groups.get_mut(id).is_some_and(|group| remove_tracker(group, player)) {
            self.withdraw(level, player, id);
        }
    }

    /// Queues the poses that the groups' ticks have posted.
    pub(crate) fn send_poses(&mut self, level: &mut Level, game_time: i64) {
        self.mail.deliver(game_time, |player, payload| level.outbox.send_poses(player, payload));
    }

    /// One part per player and tick, so that a huge group does not hold up poses.
    pub(crate) fn send_spawn_parts(&mut self, level: &mut Level) {
        self.unsent_parts.retain(|&player, parts| {
            parts.pop_front().map(|(_, payload)| level.outbox.send(player, payload)).is_some()
        });
    }

    /// Whether a player has yet to be sent some part of a group.
    pub(crate) fn is_arriving(&self, player: PlayerId, id: GroupId) -> bool {
        self.unsent_parts.get(&player).is_some_and(|parts| parts.iter().any(|part| part.0 == id))
    }

    /// Tells a former tracker to drop a group.
    fn withdraw(&mut self, level: &mut Level, player: PlayerId, id: GroupId) {
        self.unsent_parts.entry(player).and_modify(|parts| parts.retain(|part| part.0 != id));
        level.outbox.despawn(player, id);
    }
}

impl Feature for Tracking {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        trap("edit");
        for packet in ToClient::removals(id, &Vec::from_iter(edited.removed())) {
            level.broadcast(id, &packet);
        }
        for &Change { cell, position, old, new, .. } in &edited.changes {
            let packet = match (old, new) {
                (Some(_), Some(block)) => ToClient::State { group: id, cell, block },
                (None, Some(block)) => ToClient::Placed { group: id, position, block },
                (_, None) => continue,
            };
            level.broadcast(id, &packet);
        }
    }

    fn on_new_viewer(&mut self, level: &Level, id: GroupId, viewer: &mut NewViewer) {
        let passengers = level.groups.get(id).map(|group| group.tracked.passengers.clone());
        if let Some(passengers) = passengers.filter(|all| !all.is_empty()) {
            viewer.packets.push(ToClient::Passengers { group: id, passengers });
        }
    }

    fn on_player_left(&mut self, level: &mut Level, player: PlayerId) {
        level.groups.iter_mut().for_each(|(_, group)| _ = remove_tracker(group, player));
        self.vanilla.remove(&player);
        self.unsent_parts.remove(&player);
        self.resends.remove(&player);
        self.sight.remove_player(player);
    }

    fn on_despawn(&mut self, level: &mut Level, id: GroupId, group: &Group) {
        group.trackers.iter().for_each(|player| self.withdraw(level, player, id));
        self.vanilla.values_mut().for_each(|viewer| viewer.hide(id));
        self.sight.remove_group(id);
    }

    /// Drops unsent poses. Moves build on those, so the next tick sends every group's in full.
    fn on_recover(&mut self, level: &mut Level) {
        self.mail = PoseMail::default();
        for (_, group) in level.groups.iter_mut() {
            group.tracked.feed = PoseFeed::default();
            group.motion.send_again();
        }
        level.players.keys().for_each(|&player| self.want_resend(player));
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
}

/// Returns whether `player` was a tracker.
fn remove_tracker(group: &mut Group, player: PlayerId) -> bool {
    group.tracked.feed.remove_viewer(player);
    group.trackers.remove(player)
}
