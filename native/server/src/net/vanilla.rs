//! Players without the mod.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use zarith_core::block::BlockFacts;
use zarith_core::{GroupId, StateId};
use zarith_vanilla::{GroupView, Look, Scene, Viewer};

use crate::group::table::Groups;
use crate::{PlayerId, Server, ServerError};

#[derive(Debug, Default)]
pub(crate) struct Vanilla {
    pub(super) viewers: BTreeMap<PlayerId, Viewer>,
    /// Kept when the facts are forgotten, since blocks of those states stay in their groups.
    looks: FxHashMap<StateId, Look>,
}

struct Level<'a> {
    groups: &'a Groups,
    looks: &'a FxHashMap<StateId, Look>,
}

impl Server {
    /// Adds a player who lacks the mod, in place of any of that id. Every payload for them is a
    /// packet of the game itself, not one for `zarith:main`.
    pub fn add_vanilla_player(&mut self, player: PlayerId, viewer: Viewer) {
        self.remove_player(player);
        self.outbox.close_channel(player);
        self.tracking.vanilla.viewers.insert(player, viewer);
    }

    /// Sets the name tag that players without the mod see. Saves do not keep it.
    pub fn set_name(&mut self, group: GroupId, name: Option<String>) -> Result<(), ServerError> {
        self.groups.require(group).map(|group| group.tracked.name = name)
    }

    /// Sets whether players without the mod are told that a group burns. Saves do not keep it.
    pub fn set_burning(&mut self, group: GroupId, burning: bool) -> Result<(), ServerError> {
        self.groups.require(group).map(|group| group.tracked.burning = burning)
    }

    pub(super) fn show_to_vanilla_players(&mut self) {
        let Vanilla { viewers, looks } = &mut self.tracking.vanilla;
        let level = Level { groups: &self.groups, looks };
        for (&player, viewer) in viewers {
            let view = self.players.get(&player).and_then(|known| known.view);
            for packet in viewer.tick(view.map(|view| view.eye).unwrap_or_default(), &level) {
                self.outbox.send_packet(player, packet);
            }
        }
    }
}

impl Vanilla {
    pub(crate) fn supply(&mut self, state: StateId, facts: &BlockFacts) {
        self.looks.insert(state, Look::of(facts));
    }
}

impl Scene for Level<'_> {
    fn group(&self, id: GroupId) -> Option<GroupView<'_>> {
        let group = self.groups.get(id)?;
        let ((before, pose), tracked) = (group.motion.last_tick(), &group.tracked);
        let mut view = GroupView::new(group.uuid().unwrap_or_default(), &group.blocks, pose);
        view.teleported = tracked.teleported;
        view.on_ground = before.origin.y == pose.origin.y;
        view.name = tracked.name.as_deref();
        view.burning = tracked.burning;
        view.passengers = &tracked.passengers;
        Some(view)
    }

    fn look(&self, state: StateId) -> Look {
        self.looks.get(&state).copied().unwrap_or(Look::CUBE)
    }
}
