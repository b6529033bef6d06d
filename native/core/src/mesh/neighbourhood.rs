use glam::IVec3;

use super::cull::{self, Occluders};
use super::looks::{Look, Looks};
use crate::Direction;
use crate::block::Fluid;
use crate::grid::{Brick, Grid, Mask, place_of};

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
    #[inline]
    pub(super) fn beside(
        &self,
        side: Direction,
        select: impl Fn(&Brick, &Occluders) -> Mask,
    ) -> Mask {
        let next = self.at(side.offset()).map_or(Mask::EMPTY, |(brick, all)| select(brick, all));
        cull::beside(side, select(self.brick, self.occluders), next)
    }

    /// The look of the live block at `cell`.
    #[inline]
    pub(super) fn look(&self, cell: IVec3) -> Option<&'a Look> {
        let ((brick, occluders), place) = (self.at(cell >> 3)?, place_of(cell));
        brick
            .live()
            .get(place)
            .then(|| self.looks.look(occluders.looks[brick.palette_index(place)]))
    }

    pub(super) fn holds(&self, cell: IVec3, fluid: Fluid) -> bool {
        self.look(cell).is_some_and(|look| look.fluid == fluid)
    }

    /// Which cells from −1 to 8 darken: bit `x + 1` of `rows[y + 1][z + 1]`.
    pub(super) fn darkening_rows(&self) -> [[u16; 10]; 10] {
        std::array::from_fn(|y| {
            let y = y as i32 - 1;
            let layers = [-1, 0, 1].map(|z| {
                [-1, 0, 1].map(|x| {
                    let brick = self.at(IVec3::new(x, y >> 3, z));
                    brick.map_or(0, |(_, occluders)| occluders.darkens.0[y as usize & 7])
                })
            });
            std::array::from_fn(|z| {
                let (layers, z) = (layers[z.div_ceil(8)], (z + 7) % 8);
                let row = |x: usize| u16::from(layers[x].to_le_bytes()[z]);
                row(0) >> 7 | row(1) << 1 | (row(2) & 1) << 9
            })
        })
    }

    #[inline]
    fn at(&self, step: IVec3) -> Option<(&'a Brick, &'a Occluders)> {
        self.bricks[(step + 1).dot(IVec3::new(1, 9, 3)) as usize]
    }
}
