use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::wire::{Batch, MOVES_PER_BATCH, Move, PoseUpdate, ToClient};
use crate::{GroupId, PlayerId, prefetch};

/// One tick's poses. Each is encoded once, however many players get it.
///
/// Posting only appends, since thousands of groups outgrow the processor's cache.
#[derive(Debug, Default)]
pub struct PoseMail {
    bytes: Vec<u8>,
    poses: Vec<(PlayerId, Span)>,
    /// Each with its part of `recipients`.
    moves: Vec<(GroupId, Span, Range<u32>)>,
    recipients: Vec<PlayerId>,
    /// Indices into `moves`, ascending.
    inboxes: FxHashMap<PlayerId, Vec<u32>>,
}

/// Where a pose or a move is in the mail's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl PoseMail {
    /// Empties it. Each player gets their full poses, then their batch of moves. All of them must be
    /// sent, since each move builds on the pose before.
    pub fn deliver(&mut self, game_time: i64, mut send: impl FnMut(PlayerId, &[u8])) {
        self.poses.drain(..).for_each(|(player, pose)| send(player, &self.bytes[pose.range()]));
        self.moves.sort_by_key(|(group, ..)| *group);
        for (index, (.., to)) in (0..).zip(&self.moves) {
            for &player in &self.recipients[to.start as usize..to.end as usize] {
                self.inboxes.entry(player).or_default().push(index);
            }
        }
        // Those who keep getting mail keep their memory.
        self.inboxes.retain(|_, inbox| !inbox.is_empty());
        let mut inboxes = Vec::from_iter(self.inboxes.iter_mut().map(|(&player, it)| (player, it)));
        inboxes.sort_unstable_by_key(|(player, _)| *player);
        let mut payload = Vec::new();
        for (player, inbox) in inboxes {
            for indices in inbox.chunks(MOVES_PER_BATCH) {
                payload.clear();
                let mut batch = Batch::start(game_time, indices.len(), &mut payload);
                let moves = indices.iter().map(|&index| &self.moves[index as usize]);
                let moves = moves.map(|(group, change, _)| (*group, &self.bytes[change.range()]));
                // They lie all over the mail, so their loads should overlap.
                moves.clone().for_each(|(_, change)| prefetch(&change[0]));
                moves.for_each(|(group, change)| batch.push(group, change));
                send(player, &payload);
            }
            inbox.clear();
        }
        self.moves.clear();
        self.bytes.clear();
        self.recipients.clear();
    }

    pub(super) fn write_move(&mut self, step: &Move) -> Span {
        self.write(|out| step.put_change(out))
    }

    pub(super) fn write_pose(&mut self, group: GroupId, update: PoseUpdate) -> Span {
        self.write(|out| out.extend(ToClient::Pose { group, update }.encode()))
    }

    pub(super) fn address_move(&mut self, player: PlayerId, group: GroupId, change: Span) {
        let index = self.recipients.len() as u32;
        self.recipients.push(player);
        match self.moves.last_mut() {
            Some((_, last, to)) if *last == change => to.end += 1,
            _ => self.moves.push((group, change, index..index + 1)),
        }
    }

    pub(super) fn address_pose(&mut self, player: PlayerId, pose: Span) {
        self.poses.push((player, pose));
    }

    fn write(&mut self, put: impl FnOnce(&mut Vec<u8>)) -> Span {
        let start = self.bytes.len() as u32;
        put(&mut self.bytes);
        Span { start, end: self.bytes.len() as u32 }
    }
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}
