//! Own light as one word a cell, which is how the mesher reads it.

use bytemuck::cast;
use glam::IVec3;

use super::Optics;
use crate::grid::{CellBytes, Mask, offset_of};

/// The flags in a cell's top four bits. Below them are block light, sky and exposure, lowest first.
pub(super) const DARKENS: u16 = 1 << 12;
pub(super) const BLOCKING: u16 = 1 << 13;
pub(super) const BENEATH: u16 = 1 << 14;
pub(super) const FLAGS: u16 = 0xf000;

/// One node's cells, by x, y, z.
pub(super) type Cells = [[[u16; 8]; 8]; 8];
pub(super) static OPEN_AIR: Cells = [[[OPEN_CELL; 8]; 8]; 8];
const OPEN_CELL: u16 = 0x0ff0;

/// One cell's own light, in levels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellLight {
    pub(crate) lamps: u8,
    pub(crate) sky: u8,
    pub(crate) exposure: u8,
    pub(crate) is_opaque: bool,
    /// Whether it is under the group's lowest layer.
    pub(crate) is_beneath: bool,
}

impl CellLight {
    pub(crate) const OPEN_AIR: Self = Self::of(OPEN_CELL);

    pub(super) const fn of(cell: u16) -> Self {
        Self {
            lamps: (cell & 15) as u8,
            sky: (cell >> 4 & 15) as u8,
            exposure: (cell >> 8 & 15) as u8,
            is_opaque: cell & BLOCKING != 0,
            is_beneath: cell & BENEATH != 0,
        }
    }
}

/// The cells of a brick, and two more on each side, by x, y, z in rows of 16. It is so long that no
/// [`Offset`] needs checking; only the start is ever touched.
#[derive(Debug)]
pub(crate) struct PaddedCells {
    cells: Box<[u16; 4096 + (1 << 16)]>,
}

/// The cells within two steps of one block.
#[derive(Clone, Copy)]
pub(super) struct Around<'a>(&'a [u16; 1024 + (1 << 16)]);

/// A step of up to two cells along each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset(u16);

impl Offset {
    pub(super) const fn of(step: IVec3) -> Self {
        Self(((step.x + 2) * 256 + (step.y + 2) * 16 + step.z + 2) as u16)
    }
}

impl Around<'_> {
    #[inline(always)]
    pub(super) fn get(self, offset: Offset) -> u16 {
        self.0[usize::from(offset.0)]
    }

    /// The cells around `middle`, four along z from the one before it, at `3x + y`.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn rows(self, middle: Offset) -> [i64; 9] {
        let (first, mut rows) = (usize::from(middle.0.wrapping_sub(256 + 16 + 1)), [0; 9]);
        for (index, row) in rows.iter_mut().enumerate() {
            let cells = &self.0[first + index / 3 * 256 + index % 3 * 16..][..4];
            *row = bytemuck::pod_read_unaligned(bytemuck::cast_slice(cells));
        }
        rows
    }
}

impl Default for PaddedCells {
    fn default() -> Self {
        Self { cells: bytemuck::zeroed_box() }
    }
}

impl PaddedCells {
    #[inline(always)]
    pub(super) fn around(&self, place: usize) -> Around<'_> {
        static STARTS: [u16; 512] = {
            let (mut starts, mut place) = ([0; 512], 0);
            while place < 512 {
                let IVec3 { x, y, z } = offset_of(place);
                starts[place] = (256 * x + 16 * y + z) as u16;
                place += 1;
            }
            starts
        };
        let start = usize::from(STARTS[place % 512] % 2048);
        Around(self.cells[start..].first_chunk().expect("the last block has room behind it"))
    }

    /// Takes the `nodes` around a brick, by x, y, z.
    pub(super) fn copy(&mut self, nodes: &[[[&Cells; 3]; 3]; 3]) {
        for (to, slab) in self.cells.as_chunks_mut::<256>().0[..12].iter_mut().enumerate() {
            let (nodes, x) = (&nodes[(to + 6) / 8], (to + 6) % 8);
            for (to, row) in slab.as_chunks_mut::<16>().0[..12].iter_mut().enumerate() {
                let ([north, own, south], y) = (nodes[(to + 6) / 8], (to + 6) % 8);
                row[..2].copy_from_slice(&north[x][y][6..]);
                row[2..10].copy_from_slice(&own[x][y]);
                row[10..12].copy_from_slice(&south[x][y][..2]);
            }
        }
    }
}

/// Cells with these bit planes of light, lowest first.
#[inline(always)]
pub(super) fn pack(
    [block, sky, exposure]: [[Mask; 4]; 3],
    optics: &Optics,
    beneath: Mask,
) -> Cells {
    let flags = [optics.darkens, optics.darkens & optics.opaque, beneath, Mask::EMPTY];
    let (low, high) = (CellBytes::of(cast([block, sky])), CellBytes::of(cast([exposure, flags])));
    let (low, high) = (low.by_xyz(), high.by_xyz());
    let mut cells = [0; 512];
    for i in 0..512 {
        cells[i] = u16::from(low[i]) | u16::from(high[i]) << 8;
    }
    cast(cells)
}

/// The lowest and highest offset at which they differ.
#[inline(always)]
pub(super) fn difference(old: &Cells, new: &Cells) -> Option<(IVec3, IVec3)> {
    let (mut xs, mut ys, mut zs) = (0u8, 0u8, 0u128);
    for x in (0..8).filter(|&x| old[x] != new[x]) {
        xs |= 1 << x;
        for y in 0..8 {
            let difference = cast::<_, u128>(old[x][y]) ^ cast::<_, u128>(new[x][y]);
            ys |= u8::from(difference != 0) << y;
            zs |= difference;
        }
    }
    let min = [xs.trailing_zeros(), ys.trailing_zeros(), zs.trailing_zeros() / 16];
    let above = [xs.leading_zeros(), ys.leading_zeros(), zs.leading_zeros() / 16];
    (xs != 0).then(|| (min.map(|at| at as i32).into(), above.map(|gap| 7 - gap as i32).into()))
}
