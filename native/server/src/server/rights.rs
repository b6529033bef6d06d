//! Deeds, and the host's say in who moves a group.

use zarith_core::GroupId;

use crate::error::Result;
use crate::player::touch;
use crate::{Deed, PlayerId, Server};

#[doc(hidden)]
impl Server {
    /// What a group's owner has decided.
    pub fn deed(&self, id: GroupId) -> Deed {
        self.features.deeds.get(id)
    }

    /// Replaces it. The host is asked anew who may move the group.
    pub fn set_deed(&mut self, id: GroupId, deed: Deed) -> Result {
        self.level.groups.find(id)?;
        self.features.deeds.set(id, deed);
        self.features.moorings.forget_verdicts(id);
        self.level.physics.wake_near_flow(id);
        Ok(())
    }

    /// From now on a player's push or landing waits for [`settle_touch`](Self::settle_touch), and a
    /// parked group gives way to another's only after [`allow_approach`](Self::allow_approach).
    pub fn guard_groups(&mut self) {
        self.features.moorings.is_on = true;
    }

    /// The group that a player's last packet would push or land on.
    pub fn touched(&self, player: PlayerId) -> Option<GroupId> {
        Some(self.level.players.get(&player)?.touch?.group)
    }

    /// Carries that out if it `is_allowed`. Returns whether it was a push that moved the group.
    pub fn settle_touch(&mut self, player: PlayerId, is_allowed: bool) -> bool {
        let waiting = self.level.players.get_mut(&player).and_then(|known| known.touch.take());
        waiting.is_some_and(|it| is_allowed && touch::apply(&mut self.level, player, it))
    }

    /// Says that a player steers or has pushed a group. They answer for it until it comes to rest.
    pub fn handle(&mut self, id: GroupId, actor: u128) {
        if self.level.physics.is_simulated(id) {
            self.features.moorings.handle(&mut self.level, id, Some(actor));
            self.features.fire.handle(id, actor);
        }
    }

    /// Answers [`ServerEvent::Approached`](crate::ServerEvent::Approached).
    pub fn allow_approach(&mut self, id: GroupId, actor: Option<u128>, is_allowed: bool) {
        self.features.moorings.answer(id, actor, is_allowed);
    }

    /// The simulated groups that the last explosion may push.
    pub fn blown(&self) -> Vec<GroupId> {
        self.blasts.last_targets(&self.level)
    }

    /// Keeps the last explosion from pushing some groups and their pieces. `actor` answers for the rest.
    pub fn spare_from_blast(&mut self, spared: Vec<GroupId>, actor: u128) {
        for id in self.blown().into_iter().filter(|id| !spared.contains(id)) {
            self.handle(id, actor);
        }
        self.blasts.spare(spared);
    }
}
