use glam::IVec3;

use super::looks::Looks;
use super::occluders::Occluders;
use super::pairs::Pairs;
use super::traits;
use crate::grid::{Brick, Grid, Mask, place_of};
use crate::light::own::Optics;
use crate::{Direction, StateId};

static NOTHING: Occluders = Occluders::EMPTY;

/// A brick and those around it.
pub(super) struct Neighbourhood<'a> {
    grid: &'a Grid,
    all: &'a [Occluders],
    /// By side.
    next: [Option<usize>; 6],
    pub(super) looks: &'a Looks,
    pub(super) brick: &'a Brick,
    pub(super) occluders: &'a Occluders,
}

impl<'a> Neighbourhood<'a> {
    #[inline(always)]
    pub(super) fn new(grid: &'a Grid, all: &'a [Occluders], looks: &'a Looks, slot: usize) -> Self {
        let brick = &grid.bricks()[slot];
        let next = Direction::ALL.map(|side| grid.slot(brick.position() + side.offset()));
        Self { grid, all, next, looks, brick, occluders: &all[slot] }
    }

    /// Those of the brick `step` bricks away.
    pub(super) fn at(&self, step: IVec3) -> &'a Occluders {
        self.grid.slot(self.brick.position() + step).map_or(&NOTHING, |slot| &self.all[slot])
    }

    /// The index of the look at `place`.
    #[inline(always)]
    pub(super) fn look(&self, place: usize) -> u32 {
        self.occluders.look(self.brick, place)
    }

    /// The cells whose neighbour on `side` has a full side against them.
    #[inline(always)]
    pub(super) fn covered(&self, side: Direction) -> Mask {
        self.beside(side, traits::FULL + side.opposite().index())
    }

    /// The blocks whose faces on `side` the game would draw. Pairs of states that the host has not
    /// ruled on are noted, and their faces kept.
    #[inline(always)]
    pub(super) fn visible(
        &self,
        side: Direction,
        culls_inner_soft: bool,
        pairs: &mut Pairs,
        unknown_pairs: &mut Vec<(StateId, StateId)>,
    ) -> Mask {
        let own = self.occluders;
        let mut visible = own.with(traits::DRAWN + side.index()) & !self.covered(side);
        if culls_inner_soft {
            let soft = |brick: &Brick| brick.live() & brick.weighs() & !brick.collides();
            visible = visible & !(soft(self.brick) & self.beside_in_grid(side, soft));
        }
        let partial = own.with(traits::PARTIAL) & !own.full(side);
        let doubtful = partial & self.beside(side, traits::PARTIAL)
            | own.with(traits::SKIPPING) & self.beside_in_grid(side, Brick::live);
        if (visible & doubtful).is_empty() {
            return visible;
        }
        let (mut hidden, neighbour) = (Mask::EMPTY, self.neighbour(side));
        for place in (visible & doubtful).places() {
            let (own, other) = (self.look(place), neighbour(place));
            let meeting = pairs.meet(self.looks, own, other);
            hidden.add(place, meeting.hides(side));
            if meeting.is_unknown() && !meeting.hides(side) {
                unknown_pairs.push((self.looks.look(own).state, self.looks.look(other).state));
            }
        }
        visible & !hidden
    }

    /// What the brick does to light, with the gaps that only two shapes together close.
    #[inline(always)]
    pub(super) fn optics(&self, pairs: &mut Pairs) -> Optics {
        let mut optics = self.occluders.optics(self.brick, self.looks);
        let partial = self.occluders.with(traits::PARTIAL);
        if !partial.is_empty() {
            for side in [Direction::Up, Direction::South, Direction::East] {
                let (closed, neighbour) = (&mut optics.closed[side.index()], self.neighbour(side));
                for place in (partial & self.beside(side, traits::PARTIAL) & !*closed).places() {
                    let meeting = pairs.meet(self.looks, self.look(place), neighbour(place));
                    closed.add(place, meeting.closes(side));
                }
            }
        }
        optics
    }

    /// The cells whose neighbour on `side` has one of the [`traits`].
    #[inline(always)]
    fn beside(&self, side: Direction, bit: usize) -> Mask {
        let next = self.next[side.index()].map_or(&NOTHING, |slot| &self.all[slot]);
        self.occluders.with(bit).beside(side, next.with(bit))
    }

    #[inline(always)]
    fn beside_in_grid(&self, side: Direction, select: impl Fn(&Brick) -> Mask) -> Mask {
        let next = self.next[side.index()].map(|slot| &self.grid.bricks()[slot]);
        select(self.brick).beside(side, next.map_or(Mask::EMPTY, select))
    }

    /// Gives the index of the look on `side` of a place, where there must be a block.
    #[inline(always)]
    fn neighbour(&self, side: Direction) -> impl Fn(usize) -> u32 {
        let own = (self.brick.palette_indices(), &self.occluders.looks[..]);
        let of_slot =
            |slot: usize| (self.grid.bricks()[slot].palette_indices(), &self.all[slot].looks[..]);
        let bricks = [own, self.next[side.index()].map_or(own, of_slot)];
        let (step, axis) = (place_of(side.offset()), place_of(side.offset().abs() * 7));
        let edge = if side.is_positive() { axis } else { 0 };
        #[inline(always)]
        move |place| {
            let (entries, looks) = bricks[usize::from(place & axis == edge)];
            looks[usize::from(entries[(place & !axis | (place + step) & axis) % 512])]
        }
    }
}
