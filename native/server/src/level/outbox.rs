//! Payloads on their way to players.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::Read;

use zarith_core::GroupId;
use zarith_core::track::IdSet;
use zarith_core::wire::ToClient;

use crate::PlayerId;
use crate::group::Group;
use crate::group::table::Groups;

/// A payload for the host to send on `zarith:main`, or a packet of the game's for a
/// [player without the mod](crate::Server::add_vanilla_player).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    queue: VecDeque<Post>,
    /// The bytes of each [`Post::Poses`] in turn. A tick has thousands, too many to allocate at once.
    poses: VecDeque<u8>,
    /// Held back until the queue is empty, so that they travel together.
    despawns: BTreeMap<PlayerId, Vec<GroupId>>,
    /// Players without the mod, who could not read our payloads.
    closed: BTreeSet<PlayerId>,
}

#[derive(Debug)]
enum Post {
    Player(PlayerId, Vec<u8>),
    /// For a player unless they have left, and so many bytes long.
    Poses(Option<PlayerId>, usize),
    /// With the group's trackers at the time.
    Trackers(GroupId, IdSet<PlayerId>, Vec<u8>),
}

impl Outbox {
    pub(crate) fn send(&mut self, player: PlayerId, payload: Vec<u8>) {
        if !self.closed.contains(&player) {
            self.send_packet(player, payload);
        }
    }

    /// Sends even if the player's channel is closed.
    pub(crate) fn send_packet(&mut self, player: PlayerId, packet: Vec<u8>) {
        self.queue.push_back(Post::Player(player, packet));
    }

    pub(crate) fn send_poses(&mut self, tracker: PlayerId, payload: &[u8]) {
        if !self.closed.contains(&tracker) {
            self.poses.extend(payload);
            self.queue.push_back(Post::Poses(Some(tracker), payload.len()));
        }
    }

    pub(crate) fn close_channel(&mut self, player: PlayerId) {
        self.closed.insert(player);
    }

    pub(crate) fn broadcast(&mut self, id: GroupId, group: &Group, packet: &ToClient) {
        if !group.trackers.is_empty() {
            self.queue.push_back(Post::Trackers(id, group.trackers.clone(), packet.encode()));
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
        self.queue.retain_mut(|post| {
            match post {
                Post::Player(to, _) => return *to != player,
                Post::Poses(to, _) => _ = to.take_if(|to| *to == player),
                Post::Trackers(_, audience, _) => _ = audience.remove(player),
            }
            true
        });
    }

    pub(crate) fn poll(&mut self, groups: &Groups) -> Option<Outgoing> {
        loop {
            let Some(post) = self.queue.pop_front() else {
                self.release_despawns(*self.despawns.first_key_value()?.0);
                continue;
            };
            let (to, payload) = match post {
                Post::Player(to, payload) => (Recipient::Player(to), payload),
                Post::Poses(to, length) => {
                    let mut payload = vec![0; length];
                    self.poses.read_exact(&mut payload).expect("each post has its bytes");
                    let Some(to) = to else { continue };
                    (Recipient::Player(to), payload)
                }
                Post::Trackers(id, audience, payload) => {
                    if groups.get(id).is_none_or(|group| group.trackers != audience) {
                        // A newcomer's spawn data already has this change, and perhaps later ones.
                        for player in audience.iter().rev() {
                            self.queue.push_front(Post::Player(player, payload.clone()));
                        }
                        continue;
                    }
                    (Recipient::Trackers(id), payload)
                }
            };
            return Some(Outgoing { to, payload });
        }
    }
}
