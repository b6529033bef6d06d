use glam::IVec3;

use super::cull::Occluders;
use super::looks::{Look, Looks};
use crate::Direction;
use crate::block::Fluid;
use crate::grid::{Brick, Grid, Mask, offset_of, place_of};
use crate::light::own::Optics;

/// A brick and the 26 around it. Cells count from the middle brick's corner.
pub(super) struct Neighbourhood<'a> {
    bricks: [Option<(&'a Brick, &'a Occluders)>; 27],
    pub(super) looks: &'a Looks,
    pub(super) brick: &'a Brick,
    pub(super) occluders: &'a Occluders,
}

impl<'a> Neighbourhood<'a> {
    pub(super) fn new(grid: &'a Grid, all: &'a [Occluders], looks: &'a Looks, slot: usize) -> Self {
        let brick = &grid.bricks()[slot];
        let bricks = std::array::from_fn(|index| {
            let step = IVec3::splat(index as i32) / IVec3::new(1, 9, 3) % 3 - 1;
            grid.slot(brick.position() + step).map(|slot| (&grid.bricks()[slot], &all[slot]))
        });
        Self { bricks, looks, brick, occluders: &all[slot] }
    }

    /// The cells whose neighbour on `side` is in the mask that `select` gives.
    #[inline(always)]
    pub(super) fn beside(
        &self,
        side: Direction,
        select: impl Fn(&Brick, &Occluders) -> Mask,
    ) -> Mask {
        let next = self.at(side.offset()).map_or(Mask::EMPTY, |(brick, all)| select(brick, all));
        select(self.brick, self.occluders).beside(side, next)
    }

    /// The look of the live block at `cell`.
    #[inline]
    pub(super) fn look(&self, cell: IVec3) -> Option<&'a Look> {
        let ((brick, occluders), place) = (self.at(cell >> 3)?, place_of(cell));
        brick
            .live()
            .get(place)
            .then(|| self.looks.look(occluders.entries[brick.palette_index(place)].0))
    }

    pub(super) fn holds(&self, cell: IVec3, fluid: Fluid) -> bool {
        self.look(cell).is_some_and(|look| look.fluid == fluid)
    }

    /// Adds the gaps that only two shapes together close to light.
    pub(super) fn close_gaps(&self, optics: &mut Optics) {
        for side in [Direction::Up, Direction::South, Direction::East] {
            let pairs =
                self.occluders.partial & self.beside(side, |_, occluders| occluders.partial);
            let closed = &mut optics.closed[side.index()];
            for place in (pairs & !*closed).places() {
                let cover = |cell, side: Direction| {
                    self.look(cell)
                        .filter(|look| !look.is_opaque())
                        .map(|look| &look.covers[side.index()])
                };
                let cell = offset_of(place);
                let covers = cover(cell, side).zip(cover(cell + side.offset(), side.opposite()));
                closed.set(place, covers.is_some_and(|(own, other)| own.closes_with(other)));
            }
        }
    }

    #[inline]
    fn at(&self, step: IVec3) -> Option<(&'a Brick, &'a Occluders)> {
        self.bricks[(step + 1).dot(IVec3::new(1, 9, 3)) as usize]
    }
}
