//! The game's rule for which faces are hidden.

use super::looks::Look;
use super::neighbourhood::Neighbourhood;
use crate::block::BlockFlags;
use crate::grid::{Brick, CellBytes, Mask, offset_of};
use crate::{Direction, StateId};

/// What lies against the sides of each cell of a brick.
pub(super) struct Cover {
    /// Per side, the cells that have a full side against them.
    pub(super) full: [Mask; 6],
    /// For each cell, a bit for each side that no mask hides.
    open_sides: CellBytes,
    /// The cells with any such side.
    pub(super) open: Mask,
    /// For each cell, a bit for each side where the neighbour covers part of any of its own.
    partial_sides: CellBytes,
}

impl Cover {
    #[inline(always)]
    pub(super) fn new(around: &Neighbourhood, culls_inner_soft: bool) -> Self {
        let (mut full, mut any_open) = ([Mask::EMPTY; 6], Mask::EMPTY);
        let (mut open, mut partial) = ([Mask::EMPTY; 8], [Mask::EMPTY; 8]);
        let soft = |brick: &Brick| brick.live() & brick.weighs() & !brick.collides();
        for side in Direction::ALL {
            let index = side.index();
            full[index] =
                around.beside(side, |_, occluders| occluders.full[side.opposite().index()]);
            open[index] = !full[index];
            if culls_inner_soft {
                open[index] = open[index]
                    & !(soft(around.brick) & around.beside(side, |brick, _| soft(brick)));
            }
            any_open = any_open | open[index];
            partial[index] = around.beside(side, |_, occluders| occluders.partial);
        }
        let (open_sides, partial_sides) = (CellBytes::of(open), CellBytes::of(partial));
        Self { full, open_sides, open: any_open, partial_sides }
    }

    /// A bit for each side on which the game would draw the faces of the block at `place`. Pairs of
    /// states that the host has not ruled on are noted, and their faces kept.
    #[inline(always)]
    pub(super) fn visible_sides(
        &self,
        around: &Neighbourhood,
        look: &Look,
        place: usize,
        unknown_pairs: &mut Vec<(StateId, StateId)>,
    ) -> u8 {
        let mut visible = self.open_sides.get(place) & look.drawn_sides;
        let may_skip = look.flags.contains(BlockFlags::SKIPS_FACES);
        let partial = look.touched_sides & !look.full_sides;
        let doubtful = if may_skip { u8::MAX } else { partial & self.partial_sides.get(place) };
        for side in Direction::each_in(visible & doubtful) {
            let Some(other) = around.look(offset_of(place) + side.offset()) else { continue };
            let mut is_skipped = || {
                let sides = around.looks.skipped_faces(look.state, other.state);
                unknown_pairs.extend(sides.is_none().then_some((look.state, other.state)));
                sides.is_some_and(|sides| sides >> side.index() & 1 == 1)
            };
            let is_covered = partial >> side.index() & 1 == 1
                && other.covers[side.opposite().index()].hides(&look.covers[side.index()]);
            visible &= !(u8::from(is_covered || may_skip && is_skipped()) << side.index());
        }
        visible
    }
}
