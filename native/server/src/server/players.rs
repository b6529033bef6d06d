//! Players, and the packets that they send.

use zarith_core::wire::{Greeting, ToClient, ToServer};
use zarith_core::{CellId, GroupId};

use super::lifecycle::Features;
use crate::error::Result;
use crate::level::players::{Force, Touch};
use crate::player::{cracks, touch};
use crate::{Aim, Cause, Edit, Intent, MeshReport, PlayerId, PlayerView, Server, ServerError};

impl Server {
    /// Says where a player is. Call it before handing over that player's packets.
    pub fn update_player(&mut self, player: PlayerId, view: PlayerView) -> Result {
        if !view.eye.is_finite() || !(0.0..f64::INFINITY).contains(&view.reach) {
            return Err(ServerError::BadView(player, view));
        }
        let known = self.level.player(player);
        known.view = Some(view);
        self.features.tracking.follow_player(player, known);
        Ok(())
    }

    /// Says whether a player can touch groups, as all can until then. A spectator or a dead player
    /// cannot: their pushes, landings and requests for [intents](crate::Intent) are ignored.
    pub fn set_has_hands(&mut self, player: PlayerId, has_hands: bool) {
        self.level.player(player).lacks_hands = !has_hands;
    }

    /// Forgets a player who has left the level, with all that they were still to be sent.
    pub fn remove_player(&mut self, player: PlayerId) {
        self.tell(|feature, level| feature.on_player_left(level, player));
        self.level.outbox.forget(player);
        self.level.players.remove(&player);
    }

    /// Acts on one payload from a player. A request that breaks a rule is ignored, not an error:
    /// lag makes honest clients send those. A [flood](ServerError::Throttled) is dropped unread.
    pub fn receive(&mut self, player: PlayerId, payload: &[u8]) -> Result {
        let Self { level, features: Features { intents, fire, dragging, moorings, .. }, .. } = self;
        let known = level.players.entry(player).or_default();
        if !known.throttle.admits(level.ticks) {
            return Err(ServerError::Throttled(player));
        }
        let packet = ToServer::decode(payload);
        if let Ok(ToServer::Greeting(client)) = &packet {
            // Answered on a mismatch too, so that the client can tell its player why.
            level.outbox.send(player, ToClient::Greeting(Greeting::ours()).encode());
            known.mismatch = Greeting::agree(Greeting::ours(), client.clone()).err();
        }
        known.mismatch.clone().map_or(Ok(()), Err)?;
        match packet.map_err(|error| ServerError::Decode(player, error))? {
            ToServer::Push { .. } | ToServer::Land { .. } | ToServer::Cracks { .. }
                if known.lacks_hands => {}
            ToServer::Greeting(_) => {}
            ToServer::Resend => self.features.tracking.want_resend(player),
            ToServer::Drop => _ = dragging.let_go(level, player),
            ToServer::Throw => _ = dragging.throw(level, player),
            ToServer::Push { group, direction } => {
                touch::offer(
                    level,
                    player,
                    Touch { group, force: Force::Push(direction) },
                    moorings.is_on,
                );
            }
            ToServer::Land { group, speed } => {
                touch::offer(
                    level,
                    player,
                    Touch { group, force: Force::Landing(speed) },
                    moorings.is_on,
                );
            }
            ToServer::Cracks { group, crack } => _ = cracks::relay(level, player, group, crack),
            ToServer::SignText { position, lines } => {
                self.features.signs.answer(level, player, position, lines);
            }
            ToServer::Aboard { spot } => self.features.riding.note_claim(level, player, spot),
            ToServer::VehicleInput { group, controls, shifts } => {
                self.drive(player, group, controls, shifts);
            }
            request @ (ToServer::Mine { .. }
            | ToServer::PutOut { .. }
            | ToServer::Use { .. }
            | ToServer::Place { .. }) => {
                if !known.lacks_hands {
                    intents.request(level, fire, player, request);
                }
            }
            ToServer::Meshed { group, blocks, quads } => {
                known.mesh_report = Some(MeshReport { group, blocks, quads });
            }
        }
        Ok(())
    }

    /// The next intent. It is judged again now, so commit or drop each before polling the next.
    pub fn poll_intent(&mut self) -> Option<Intent> {
        let intent = self.features.intents.poll(&self.level, &self.features.fire)?;
        if let Intent::Place { player, group, .. } = intent {
            self.features.loads.note_hand(&self.level, group, player);
        }
        Some(intent)
    }

    /// How many requests of players wait. Each gives one intent at most.
    #[doc(hidden)]
    pub fn waiting_requests(&self) -> usize {
        self.features.intents.waiting()
    }

    /// Carries out an [`Intent::Mine`].
    pub fn commit_mine(&mut self, player: PlayerId, group: GroupId, cell: CellId) -> Result {
        let grid = self.level.groups.require(group)?.blocks.grid();
        let position = grid.position(cell).filter(|_| grid.is_live(cell));
        let position = position.ok_or(ServerError::NoBlock(group, cell))?;
        self.edit(group, vec![Edit::Remove { position, cause: Cause::Mined(player) }]).map(drop)
    }

    /// Turns a player's drag mode on or off, and tells their client. Turning it off lets go.
    pub fn set_drag_mode(&mut self, player: PlayerId, on: bool) {
        self.features.dragging.set_drag_mode(&mut self.level, player, on);
    }

    /// Says where a player looks. Call it with [`update_player`](Self::update_player) for those in
    /// drag mode.
    pub fn update_aim(&mut self, player: PlayerId, aim: Aim) -> Result {
        self.features.dragging.update_aim(player, aim)
    }

    /// Has a player in drag mode take hold of a simulated group in reach that nobody holds.
    /// Returns whether they did. The host asks its own rules first.
    pub fn pick_up(&mut self, player: PlayerId, id: GroupId) -> bool {
        self.features.dragging.pick_up(&mut self.level, player, id)
    }
}

#[doc(hidden)]
impl Server {
    /// The last report of a player's client.
    pub fn mesh_report(&self, player: PlayerId) -> Option<MeshReport> {
        self.level.players.get(&player)?.mesh_report
    }

    /// The player who holds a group.
    pub fn holder(&self, id: GroupId) -> Option<PlayerId> {
        self.features.dragging.holder(id)
    }
}
