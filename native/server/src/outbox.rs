//! Payloads on their way to players.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use zarith_core::GroupId;
use zarith_core::wire::ToClient;

use crate::PlayerId;
use crate::group::{Audience, Group, Groups};

/// A payload for the host to send on `zarith:main`, or a packet of the game's for a
/// [player without the mod](crate::Server::add_vanilla_player).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// Who gets it.
    pub to: Recipient,
    /// The bytes.
    pub payload: Vec<u8>,
}

/// Who gets a payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// One player.
    Player(PlayerId),
    /// All who [track](crate::Server::trackers) the group at the moment the payload is polled.
    Trackers(GroupId),
}

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    queue: VecDeque<(Address, Vec<u8>)>,
    /// Held back until the queue is empty, so that they travel together.
    despawns: BTreeMap<PlayerId, Vec<GroupId>>,
    /// Players without the mod, who could not read our payloads.
    closed: BTreeSet<PlayerId>,
}

#[derive(Debug)]
enum Address {
    Player(PlayerId),
    Trackers(GroupId, Audience),
}

impl Outbox {
    pub(crate) fn send(&mut self, player: PlayerId, payload: Vec<u8>) {
        if !self.closed.contains(&player) {
            self.send_packet(player, payload);
        }
    }

    /// Sends even if the player's channel is closed.
    pub(crate) fn send_packet(&mut self, player: PlayerId, packet: Vec<u8>) {
        self.queue.push_back((Address::Player(player), packet));
    }

    pub(crate) fn close_channel(&mut self, player: PlayerId) {
        self.closed.insert(player);
    }

    pub(crate) fn broadcast(&mut self, id: GroupId, group: &Group, packet: &ToClient) {
        if !group.trackers.is_empty() {
            self.queue.push_back((Address::Trackers(id, group.trackers.clone()), packet.encode()));
        }
    }

    pub(crate) fn despawn(&mut self, player: PlayerId, group: GroupId) {
        self.despawns.entry(player).or_default().push(group);
    }

    /// Queues the despawns held back for `player`. A spawn must not overtake them.
    pub(crate) fn release_despawns(&mut self, player: PlayerId) {
        let groups = self.despawns.remove(&player).unwrap_or_default();
        ToClient::despawns(&groups).for_each(|packet| self.send(player, packet.encode()));
    }

    /// Drops all that `player` was still to get.
    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.despawns.remove(&player);
        self.closed.remove(&player);
        self.queue.retain_mut(|(address, _)| match address {
            Address::Player(to) => *to != player,
            Address::Trackers(_, audience) => {
                if audience.contains(&player) {
                    Arc::make_mut(audience).remove(&player);
                }
                true
            }
        });
    }

    pub(crate) fn poll(&mut self, groups: &Groups) -> Option<Outgoing> {
        loop {
            let Some((address, payload)) = self.queue.pop_front() else {
                self.release_despawns(*self.despawns.first_key_value()?.0);
                continue;
            };
            let is_current = |id, audience: &Audience| {
                groups.get(id).is_some_and(|group| Arc::ptr_eq(&group.trackers, audience))
            };
            match address {
                Address::Player(to) => {
                    return Some(Outgoing { to: Recipient::Player(to), payload });
                }
                Address::Trackers(id, audience) if is_current(id, &audience) => {
                    return Some(Outgoing { to: Recipient::Trackers(id), payload });
                }
                // A newcomer's spawn data already has this change, and perhaps later ones.
                Address::Trackers(_, audience) => {
                    for &player in audience.iter().rev() {
                        self.queue.push_front((Address::Player(player), payload.clone()));
                    }
                }
            }
        }
    }
}
