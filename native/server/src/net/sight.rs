//! Starts and stops tracking by what players can see.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;
use zarith_core::GroupId;
use zarith_core::track::{Sighting, Tracker, View};
use zarith_core::wire::PART_BYTES;

use super::Tracking;
use crate::PlayerId;
use crate::level::players::Player;

/// Once a player has been sent this many bytes of new groups in a tick, the others wait.
const SPAWN_BYTES_PER_TICK: usize = PART_BYTES;

#[derive(Debug, Default)]
pub(super) struct Sight {
    pub(super) tracker: Tracker,
    is_left_to_host: bool,
    leaving: VecDeque<Sighting>,
    /// Groups in sight that are yet to be sent. No queue is empty.
    entering: BTreeMap<PlayerId, VecDeque<GroupId>>,
    spawn_bytes: FxHashMap<PlayerId, usize>,
}

impl Tracking {
    /// Files a player anew, if they now see other chunks.
    pub(crate) fn follow_player(&mut self, id: PlayerId, player: &mut Player) {
        let Some((view, chunks)) = player.view.zip(player.range.distance) else { return };
        let view = View::new(view.eye, chunks);
        if player.range.filed.replace(view) != Some(view) {
            self.sight.tracker.set_view(id, view);
        }
    }

    pub(crate) fn leave_sightings_to_host(&mut self) {
        self.sight.is_left_to_host = true;
    }

    pub(crate) fn poll_sighting(&mut self) -> Option<Sighting> {
        let Sight { leaving, entering, spawn_bytes, .. } = &mut self.sight;
        leaving.pop_front().or_else(|| {
            let has_room =
                |player| spawn_bytes.get(player).is_none_or(|&n| n < SPAWN_BYTES_PER_TICK);
            let player = *entering.keys().find(|player| has_room(*player))?;
            let group = entering.get_mut(&player)?.pop_front()?;
            if entering[&player].is_empty() {
                entering.remove(&player);
            }
            Some(Sighting { sees: true, player, group })
        })
    }

    pub(crate) fn has_sightings(&self) -> bool {
        !self.sight.leaving.is_empty() || !self.sight.entering.is_empty()
    }

    /// Finds out who now sees what. Returns whether the server is to act on that itself.
    pub(crate) fn survey(&mut self) -> bool {
        self.sight.spawn_bytes.clear();
        self.sight.tracker.update().into_iter().for_each(|sighting| self.sight.queue(sighting));
        !self.sight.is_left_to_host
    }
}

impl Sight {
    pub(super) fn charge(&mut self, player: PlayerId, spawn_bytes: usize) {
        *self.spawn_bytes.entry(player).or_default() += spawn_bytes;
    }

    pub(super) fn remove_group(&mut self, group: GroupId) {
        self.tracker.remove_group(group);
        self.entering.retain(|_, groups| {
            groups.retain(|&other| other != group);
            !groups.is_empty()
        });
    }

    pub(super) fn remove_player(&mut self, player: PlayerId) {
        self.tracker.remove_player(player);
        self.entering.remove(&player);
        self.leaving.retain(|sighting| sighting.player != player);
    }

    fn queue(&mut self, sighting: Sighting) {
        let waiting = self.entering.entry(sighting.player).or_default();
        if sighting.sees {
            return waiting.push_back(sighting.group);
        }
        waiting.retain(|&other| other != sighting.group);
        if waiting.is_empty() {
            self.entering.remove(&sighting.player);
        }
        self.leaving.push_back(sighting);
    }
}
