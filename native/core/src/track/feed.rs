use glam::{DQuat, DVec3};

use super::area::chunk_of;
use super::{IdSet, PoseMail};
use crate::block::GridBox;
use crate::wire::{Lattice, Move, PoseUpdate, Stride};
use crate::{GroupId, PlayerId};

/// A full pose follows this many moves.
#[doc(hidden)]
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
    /// Mostly there are none, and a tick reads every feed.
    new_viewers: Option<Box<NewViewers>>,
}

#[derive(Clone, Debug, Default)]
struct NewViewers {
    /// Viewers who have had no pose yet.
    newcomers: IdSet<PlayerId>,
    /// Viewers whose last pose was their first.
    anchored: IdSet<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
struct Sent {
    pivot: DVec3,
    rotation: DQuat,
    solid: bool,
    stride: Stride,
    /// Since the last pose that all viewers had in full.
    moves: u32,
}

impl PoseFeed {
    /// Notes that a player has been sent the group's spawn data, so their next pose is a full one.
    pub fn add_viewer(&mut self, player: PlayerId) {
        self.new_viewers.get_or_insert_default().newcomers.insert(player);
    }

    /// Notes that a player no longer has the group.
    pub fn remove_viewer(&mut self, player: PlayerId) {
        if let Some(new_viewers) = &mut self.new_viewers {
            new_viewers.newcomers.remove(player);
        }
    }

    /// Posts a tick's pose to all `viewers`. The group's blocks lie in `bounds`.
    ///
    /// Call it on each tick that the group moves, and once more when it has stopped: an unchanged
    /// pose goes in full, so that clients rest exactly where the server does.
    pub fn post(
        &mut self,
        group: GroupId,
        update: PoseUpdate,
        bounds: GridBox,
        viewers: impl IntoIterator<Item = PlayerId>,
        mail: &mut PoseMail,
    ) {
        let is_first_move = self.last.is_some_and(|last| last.moves == 0);
        let moves = self.last.as_mut().and_then(|last| last.advance(group, update, bounds));
        if moves.is_none() {
            let lattice = Lattice::around(bounds);
            let stride = Stride::start(lattice, &update.pose);
            let pivot = update.pose.to_world(lattice.pivot());
            let (rotation, solid) = (update.pose.rotation, update.solid);
            self.last = Some(Sent { pivot, rotation, solid, stride, moves: 0 });
        }
        let (mut full, mut first, mut next) = (None, None, None);
        let new_viewers = self.new_viewers.take();
        for player in viewers {
            let is_new = new_viewers.as_ref().is_some_and(|it| it.newcomers.contains(player));
            let is_anchored = new_viewers.as_ref().is_some_and(|it| it.anchored.contains(player));
            let Some((step, first_step)) = moves.as_ref().filter(|_| !is_new) else {
                let pose = *full.get_or_insert_with(|| mail.write_pose(group, update));
                mail.address_pose(player, pose);
                continue;
            };
            let change = if is_first_move || is_anchored {
                *first.get_or_insert_with(|| mail.write_move(first_step))
            } else {
                *next.get_or_insert_with(|| mail.write_move(step))
            };
            mail.address_move(player, group, change);
        }
        self.new_viewers =
            new_viewers.filter(|it| !it.newcomers.is_empty()).map(|mut new_viewers| {
                new_viewers.anchored = std::mem::take(&mut new_viewers.newcomers);
                new_viewers
            });
    }
}

impl Sent {
    /// The moves of [`Stride::step_to`], unless a full pose is due.
    fn advance(
        &mut self,
        group: GroupId,
        next: PoseUpdate,
        bounds: GridBox,
    ) -> Option<(Move, Move)> {
        let lattice = self.stride.lattice;
        let pivot = next.pose.to_world(lattice.pivot());
        let is_compact = (pivot, next.pose.rotation) != (self.pivot, self.rotation)
            && next.solid == self.solid
            && !next.teleported
            && self.moves < REFRESH_MOVES
            && pivot.distance(self.pivot) < LONGEST_MOVE
            && chunk_of(pivot) == chunk_of(self.pivot)
            && lattice.suits(bounds);
        is_compact.then(|| {
            (self.pivot, self.rotation, self.moves) = (pivot, next.pose.rotation, self.moves + 1);
            self.stride.step_to(group, &next.pose)
        })
    }
}
