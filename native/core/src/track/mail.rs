use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::wire::{self, MOVES_PER_BATCH, Move, PoseUpdate, ToClient};
use crate::{GroupId, PlayerId};

/// One tick's poses. Each is encoded once, however many players get it.
///
/// Posting only appends, and all sorting waits for the delivery, so that neither pushes the other's
/// memory out of the processor's cache.
#[derive(Debug, Default)]
pub struct PoseMail {
    bytes: Vec<u8>,
    letters: Vec<Letter>,
    posted: Vec<(PlayerId, LetterId)>,
    boxes: FxHashMap<PlayerId, Vec<LetterId>>,
    batch: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LetterId(u32);

#[derive(Debug)]
struct Letter {
    /// A move's group. A full pose is a whole payload.
    moved: Option<GroupId>,
    bytes: Range<u32>,
}

impl PoseMail {
    /// Empties it. Each player gets their full poses, then their batch of moves. All of them must be
    /// sent, since each move builds on the pose before.
    pub fn deliver(&mut self, game_time: i64, mut send: impl FnMut(PlayerId, &[u8])) {
        for (player, letter) in self.posted.drain(..) {
            self.boxes.entry(player).or_default().push(letter);
        }
        // Those who keep getting mail keep their memory.
        self.boxes.retain(|_, letters| !letters.is_empty());
        let mut boxes = Vec::from_iter(self.boxes.iter_mut().map(|(&player, ids)| (player, ids)));
        boxes.sort_unstable_by_key(|(player, _)| *player);
        let mut moves = Vec::new();
        for (player, ids) in boxes {
            for Letter { moved, bytes } in ids.drain(..).map(|id| &self.letters[id.0 as usize]) {
                let bytes = &self.bytes[bytes.start as usize..bytes.end as usize];
                match *moved {
                    Some(group) => moves.push((group, bytes)),
                    None => send(player, bytes),
                }
            }
            moves.sort_unstable_by_key(|(group, _)| *group);
            for moves in moves.chunks(MOVES_PER_BATCH) {
                self.batch.clear();
                wire::put_batch(&mut self.batch, game_time, moves);
                send(player, &self.batch);
            }
            moves.clear();
        }
        self.bytes.clear();
        self.letters.clear();
    }

    pub(super) fn write_move(&mut self, step: &Move) -> LetterId {
        self.write(Some(step.group), |out| step.put_change(out))
    }

    pub(super) fn write_pose(&mut self, group: GroupId, update: PoseUpdate) -> LetterId {
        self.write(None, |out| out.extend(ToClient::Pose { group, update }.encode()))
    }

    pub(super) fn address(&mut self, player: PlayerId, letter: LetterId) {
        self.posted.push((player, letter));
    }

    fn write(&mut self, moved: Option<GroupId>, put: impl FnOnce(&mut Vec<u8>)) -> LetterId {
        let start = self.bytes.len() as u32;
        put(&mut self.bytes);
        self.letters.push(Letter { moved, bytes: start..self.bytes.len() as u32 });
        LetterId(self.letters.len() as u32 - 1)
    }
}
