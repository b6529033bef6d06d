//! Players, and the packets they send.

use std::collections::VecDeque;

use glam::{DVec3, Vec3};
use zarith_core::GroupId;
use zarith_core::limits::{PACKET_BURST, PACKETS_PER_TICK};
use zarith_core::wire::{Greeting, ToClient, ToServer, VersionMismatch};

use crate::entity::riding::Claim;
use crate::net::ViewRange;
use crate::player::drag::Dragger;
use crate::player::intent::{Action, OnBlock, Request};
use crate::player::touch::Cooldowns;
use crate::server::recovery::Resend;
use crate::{PlayerId, Server, ServerError};

/// What the rules need to know about a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerView {
    /// The world position of the eyes.
    pub eye: DVec3,
    /// The game's block interaction range.
    pub reach: f64,
}

/// What a client made of a group flagged [`REPORTS_MESH`](crate::GroupFlags::REPORTS_MESH).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MeshReport {
    /// The group.
    pub group: GroupId,
    /// The blocks that arrived.
    pub blocks: u32,
    /// The quads of its mesh.
    pub quads: u32,
}

/// The first four fields are those that every tick reads, and fill two cache lines.
#[derive(Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Player {
    /// Until the host says where the player is, nothing is in reach.
    pub(crate) view: Option<PlayerView>,
    pub(crate) range: ViewRange,
    pub(crate) resend: Resend,
    pub(crate) unsent_parts: VecDeque<(GroupId, Vec<u8>)>,
    /// The tick count at the last committed mine.
    pub(crate) last_mine: Option<u64>,
    /// Requests that the host has not polled yet.
    pub(crate) waiting_requests: usize,
    pub(crate) hand: Dragger,
    pub(crate) cooldowns: Cooldowns,
    pub(crate) claim: Option<Claim>,
    lacks_hands: bool,
    mesh_report: Option<MeshReport>,
    mismatch: Option<VersionMismatch>,
    throttle: Throttle,
}

/// A leaky bucket. It drains by ticks, so a flood gets no more of a tick by making it last longer.
#[derive(Debug, Default)]
struct Throttle {
    packets: u64,
    /// The tick count at the last packet.
    ticks: u64,
}

impl Throttle {
    fn admits(&mut self, ticks: u64) -> bool {
        let passed = ticks - std::mem::replace(&mut self.ticks, ticks);
        self.packets = self.packets.saturating_sub(passed * PACKETS_PER_TICK as u64);
        let has_room = self.packets < PACKET_BURST as u64;
        self.packets += u64::from(has_room);
        has_room
    }
}

impl Server {
    /// Says where a player is. Call it before handing over that player's packets.
    pub fn update_player(&mut self, player: PlayerId, view: PlayerView) -> Result<(), ServerError> {
        if !view.eye.is_finite() || !(0.0..f64::INFINITY).contains(&view.reach) {
            return Err(ServerError::BadView(player, view));
        }
        let known = self.players.entry(player).or_default();
        known.view = Some(view);
        self.tracking.follow_player(player, known);
        Ok(())
    }

    /// Says whether a player can touch groups, as all can until then. A spectator or a dead player
    /// cannot: their pushes, landings and requests for [intents](crate::Intent) are ignored.
    pub fn set_has_hands(&mut self, player: PlayerId, has_hands: bool) {
        self.players.entry(player).or_default().lacks_hands = !has_hands;
    }

    /// Forgets a player who has left the level, with all that they were still to be sent.
    pub fn remove_player(&mut self, player: PlayerId) {
        self.let_go(player);
        self.unseat(player);
        self.untrack_player(player);
        self.requests.retain(|request| request.player != player);
        self.outbox.forget(player);
        self.players.remove(&player);
    }

    /// The last report of a player's client.
    pub fn mesh_report(&self, player: PlayerId) -> Option<MeshReport> {
        self.players.get(&player)?.mesh_report
    }

    /// Acts on one payload from a player. A request that breaks a rule is ignored, not an error:
    /// lag makes honest clients send those. A [flood](ServerError::Throttled) is dropped unread.
    pub fn receive(&mut self, player: PlayerId, payload: &[u8]) -> Result<(), ServerError> {
        if !self.players.entry(player).or_default().throttle.admits(self.ticks) {
            return Err(ServerError::Throttled(player));
        }
        let packet = ToServer::decode(payload);
        if let Ok(ToServer::Greeting(client)) = &packet {
            // Answered on a mismatch too, so that the client can tell its player why.
            self.outbox.send(player, ToClient::Greeting(Greeting::ours()).encode());
            self.players.entry(player).or_default().mismatch =
                Greeting::agree(Greeting::ours(), client.clone()).err();
        }
        if let Some(mismatch) = self.players.get(&player).and_then(|known| known.mismatch.clone()) {
            return Err(mismatch.into());
        }
        match packet.map_err(|error| ServerError::Decode(player, error))? {
            ToServer::Push { .. }
            | ToServer::Land { .. }
            | ToServer::Mine { .. }
            | ToServer::PutOut { .. }
            | ToServer::Use { .. }
            | ToServer::Place { .. }
                if self.players.get(&player).is_some_and(|known| known.lacks_hands) => {}
            ToServer::Greeting(_) => {}
            ToServer::Resend => self.players.entry(player).or_default().resend.is_wanted = true,
            ToServer::Drop => _ = self.let_go(player),
            ToServer::Throw => _ = self.throw(player),
            ToServer::Push { group, direction } => _ = self.push(player, group, direction),
            ToServer::Land { group, speed } => _ = self.land(player, group, speed),
            ToServer::Aboard { spot } => self.note_claim(player, spot),
            ToServer::VehicleInput { group, controls, shifts } => {
                self.drive(player, group, controls, shifts);
            }
            ToServer::Mine { group, cell } => {
                self.request(Request { player, group, action: Action::Block(cell, OnBlock::Mine) });
            }
            ToServer::PutOut { group, spot } => {
                self.request(Request { player, group, action: Action::PutOut(spot) });
            }
            ToServer::Use { group, cell, side, off_hand } => {
                let action = Action::Block(cell, OnBlock::Use { side, off_hand });
                self.request(Request { player, group, action });
            }
            ToServer::Place { group, cell, side, point, off_hand } => {
                let point = (Vec3::from(point.map(f32::from)) + 0.5) / 256.0;
                let action = Action::Block(cell, OnBlock::Place { side, point, off_hand });
                self.request(Request { player, group, action });
            }
            ToServer::Meshed { group, blocks, quads } => {
                let report = MeshReport { group, blocks, quads };
                self.players.entry(player).or_default().mesh_report = Some(report);
            }
        }
        Ok(())
    }
}
