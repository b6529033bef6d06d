//! Players without the mod.

use zarith_core::{GroupId, StateId};
use zarith_vanilla::{GroupView, Look, Scene, Viewer};

use super::Tracking;
use crate::PlayerId;
use crate::group::table::Groups;
use crate::level::Level;

struct VanillaScene<'a>(&'a Groups);

impl Tracking {
    pub(crate) fn add_vanilla(&mut self, level: &mut Level, player: PlayerId, viewer: Viewer) {
        level.outbox.close_channel(player);
        self.vanilla.insert(player, viewer);
    }

    /// Returns whether the player lacks the mod.
    pub(crate) fn show_if_vanilla(&mut self, player: PlayerId, id: GroupId) -> bool {
        self.vanilla.get_mut(&player).map(|viewer| viewer.show(id)).is_some()
    }

    pub(crate) fn send_to_vanilla_players(&mut self, level: &mut Level) {
        for (&player, viewer) in &mut self.vanilla {
            let eye = level.view(player).map(|view| view.eye).unwrap_or_default();
            for packet in viewer.tick(eye, &VanillaScene(&level.groups)) {
                level.outbox.send_packet(player, packet);
            }
        }
    }
}

impl Scene for VanillaScene<'_> {
    fn group(&self, id: GroupId) -> Option<GroupView<'_>> {
        let group = self.0.get(id)?;
        let ((before, pose), tracked) = (group.motion.last_tick(), &group.tracked);
        let mut view = GroupView::new(group.uuid, &group.blocks, pose);
        view.teleported = tracked.teleported;
        view.on_ground = before.origin.y == pose.origin.y;
        view.name = tracked.name.as_deref();
        view.burning = tracked.burning;
        view.passengers = &tracked.passengers;
        Some(view)
    }

    fn look(&self, state: StateId) -> Look {
        self.0.facts.look(state)
    }
}
