//! What all the features of a level's groups work on.

pub(crate) mod feature;
pub(crate) mod floating;
pub(crate) mod halts;
pub(crate) mod identity;
pub(crate) mod mod_data;
pub(crate) mod outbox;
pub(crate) mod players;
pub(crate) mod simulation;

use std::collections::BTreeMap;

use outbox::Outbox;
use players::Player;
use zarith_core::GroupId;
use zarith_core::fault::contain;
use zarith_core::wire::ToClient;

use crate::group::table::Groups;
use crate::physics::Physics;
use crate::{PlayerId, PlayerView};

#[derive(Debug, Default)]
pub(crate) struct Level {
    pub(crate) groups: Groups,
    pub(crate) physics: Physics,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) outbox: Outbox,
    /// How often it has ticked.
    pub(crate) ticks: u64,
    /// The time on the last tick's poses.
    pub(crate) stamp: Option<i64>,
}

impl Level {
    /// A player, who is known from now on.
    pub(crate) fn player(&mut self, player: PlayerId) -> &mut Player {
        self.players.entry(player).or_default()
    }

    pub(crate) fn view(&self, player: PlayerId) -> Option<PlayerView> {
        self.players.get(&player)?.view
    }

    pub(crate) fn send(&mut self, player: PlayerId, packet: &ToClient) {
        self.outbox.send(player, packet.encode());
    }

    /// Sends to all who track a group, if it is still there.
    pub(crate) fn broadcast(&mut self, id: GroupId, packet: &ToClient) {
        self.groups.get(id).inspect(|group| self.outbox.broadcast(id, group, packet));
    }

    /// Runs `work` that tells players nothing, and rebuilds the simulation if it panics.
    pub(crate) fn simulate_safely(&mut self, work: impl FnOnce(&mut Self)) {
        if contain(|| work(self)).is_none() {
            self.physics.recover(&self.groups, self.ticks);
        }
    }
}
