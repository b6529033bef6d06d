//! Starts and stops tracking by what players can see.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;
use zarith_core::GroupId;
use zarith_core::track::{Sighting, Tracker, View};
use zarith_core::wire::PART_BYTES;

use super::Tracking;
use crate::level::players::Player;
use crate::{PlayerId, Server};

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

/// A player's part of tracking.
#[derive(Debug, Default)]
pub(crate) struct ViewRange {
    distance: Option<u32>,
    /// What the tracker has.
    filed: Option<View>,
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
}

impl Server {
    /// From now on, each tick starts and stops this player's tracking by what lies within `chunks`
    /// of where [`update_player`](Self::update_player) last put them.
    pub fn set_view_distance(&mut self, player: PlayerId, chunks: u32) {
        let known = self.players.entry(player).or_default();
        known.range.distance = Some(chunks);
        self.tracking.follow_player(player, known);
    }

    /// Makes the host act on [`poll_sighting`](Self::poll_sighting), in place of the tick. This is
    /// for a host that must send packets of its own first, or that hides groups from some players.
    pub fn leave_sightings_to_host(&mut self) {
        self.tracking.sight.is_left_to_host = true;
    }

    /// The next change in who sees what. After each tick, answer each with
    /// [`start_tracking`](Self::start_tracking) or [`stop_tracking`](Self::stop_tracking) before
    /// polling the next: once a player has had their fill of spawns, the rest waits for a tick.
    pub fn poll_sighting(&mut self) -> Option<Sighting> {
        let Sight { leaving, entering, spawn_bytes, .. } = &mut self.tracking.sight;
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
        !self.tracking.sight.leaving.is_empty() || !self.tracking.sight.entering.is_empty()
    }

    pub(super) fn survey(&mut self) {
        let sight = &mut self.tracking.sight;
        sight.spawn_bytes.clear();
        sight.tracker.update().into_iter().for_each(|sighting| sight.queue(sighting));
        if sight.is_left_to_host {
            return;
        }
        while let Some(Sighting { sees, player, group }) = self.poll_sighting() {
            if sees {
                self.start_tracking(player, group).expect("a removed group leaves every queue");
            } else {
                self.stop_tracking(player, group);
            }
        }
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
