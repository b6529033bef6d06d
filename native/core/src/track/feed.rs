use glam::DVec3;
use rustc_hash::FxHashMap;

use super::area::chunk_of;
use crate::block::Aabb;
use crate::wire::{Lattice, MOVES_PER_BATCH, Move, PoseUpdate, Stride, ToClient};
use crate::{GroupId, PlayerId};

/// A full pose follows this many moves.
pub const REFRESH_MOVES: u32 = 400;
/// A move this long, in blocks, goes as a full pose.
const LONGEST_MOVE: f64 = 8.0;

/// Chooses between a full pose and a compact move, for one group.
///
/// Poses are rounded to a lattice before they are subtracted, so every viewer stands on the same
/// point, and rounding never adds up.
#[derive(Clone, Debug, Default)]
pub struct PoseFeed {
    last: Option<Sent>,
    /// Viewers who have had no pose yet.
    newcomers: Vec<PlayerId>,
    /// Viewers whose last pose was their first.
    anchored: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
struct Sent {
    update: PoseUpdate,
    pivot: DVec3,
    stride: Stride,
    /// Since the last pose that all viewers had in full.
    moves: u32,
}

/// One tick's poses, sorted by player.
#[derive(Debug, Default)]
pub struct PoseMail {
    boxes: FxHashMap<PlayerId, Letters>,
    /// Each once, however many players get it.
    moves: Vec<Move>,
}

#[derive(Debug, Default)]
struct Letters {
    full: Vec<Vec<u8>>,
    /// Indices into the mail's moves.
    moves: Vec<u32>,
}

impl PoseFeed {
    /// Notes that a player has been sent the group's spawn data, so their next pose is a full one.
    pub fn add_viewer(&mut self, player: PlayerId) {
        if !self.newcomers.contains(&player) {
            self.newcomers.push(player);
        }
    }

    /// Notes that a player no longer has the group.
    pub fn remove_viewer(&mut self, player: PlayerId) {
        self.newcomers.retain(|&other| other != player);
    }

    /// Posts a tick's pose to all `viewers`. The group's blocks lie in `bounds`.
    ///
    /// Call it on each tick that the group moves, and once more when it has stopped: an unchanged
    /// pose goes in full, so that clients rest exactly where the server does.
    pub fn post(
        &mut self,
        group: GroupId,
        update: PoseUpdate,
        bounds: Aabb,
        viewers: impl IntoIterator<Item = PlayerId>,
        mail: &mut PoseMail,
    ) {
        let is_first_move = self.last.is_some_and(|last| last.moves == 0);
        let moves = self.last.as_mut().and_then(|last| last.advance(group, update, bounds));
        if moves.is_none() {
            let lattice = Lattice::around(bounds);
            let stride = Stride::start(lattice, &update.pose);
            let pivot = update.pose.to_world(lattice.pivot());
            self.last = Some(Sent { update, pivot, stride, moves: 0 });
        }
        let (mut first_index, mut next_index) = (None, None);
        let mut index = |known: &mut Option<u32>, of: Move| {
            *known.get_or_insert_with(|| {
                mail.moves.push(of);
                mail.moves.len() as u32 - 1
            })
        };
        for player in viewers {
            let letters = mail.boxes.entry(player).or_default();
            match moves.filter(|_| !self.newcomers.contains(&player)) {
                Some((_, first)) if is_first_move || self.anchored.contains(&player) => {
                    letters.moves.push(index(&mut first_index, first));
                }
                Some((next, _)) => letters.moves.push(index(&mut next_index, next)),
                None => letters.full.push(ToClient::Pose { group, update }.encode()),
            }
        }
        std::mem::swap(&mut self.anchored, &mut self.newcomers);
        self.newcomers.clear();
    }
}

impl Sent {
    /// The moves of [`Stride::step_to`], unless a full pose is due.
    fn advance(&mut self, group: GroupId, next: PoseUpdate, bounds: Aabb) -> Option<(Move, Move)> {
        let lattice = self.stride.lattice;
        let pivot = next.pose.to_world(lattice.pivot());
        let is_compact = next.pose != self.update.pose
            && next.solid == self.update.solid
            && !next.teleported
            && self.moves < REFRESH_MOVES
            && pivot.distance(self.pivot) < LONGEST_MOVE
            && chunk_of(pivot) == chunk_of(self.pivot)
            && lattice.suits(bounds);
        is_compact.then(|| {
            (self.update, self.pivot, self.moves) = (next, pivot, self.moves + 1);
            self.stride.step_to(group, &next.pose)
        })
    }
}

impl PoseMail {
    /// Empties it. Each player gets their full poses, then their batch of moves. All of them must be
    /// sent, since each move builds on the pose before.
    pub fn deliver(&mut self, game_time: i64, mut send: impl FnMut(PlayerId, Vec<u8>)) {
        // Those who keep getting mail keep their memory.
        self.boxes.retain(|_, letters| !letters.full.is_empty() || !letters.moves.is_empty());
        let mut boxes = Vec::from_iter(&mut self.boxes);
        boxes.sort_unstable_by_key(|(player, _)| **player);
        for (&player, letters) in boxes {
            letters.full.drain(..).for_each(|payload| send(player, payload));
            let at = |&index: &u32| self.moves[index as usize];
            letters.moves.sort_unstable_by_key(|index| at(index).group);
            for indices in letters.moves.chunks(MOVES_PER_BATCH) {
                let moves = indices.iter().map(at).collect();
                send(player, ToClient::PoseBatch { game_time, moves }.encode());
            }
            letters.moves.clear();
        }
        self.moves.clear();
    }
}
