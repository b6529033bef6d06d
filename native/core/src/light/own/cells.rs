//! Own light as one word a cell, which is how the mesher reads it.

use bytemuck::cast;
use glam::IVec3;

use super::Optics;
use crate::grid::{Mask, offset_of};

/// The flags in a cell's top four bits. Below them are block light, sky and exposure, lowest first.
pub(super) const DARKENS: u16 = 1 << 12;
pub(super) const BLOCKING: u16 = 1 << 13;
pub(super) const BENEATH: u16 = 1 << 14;
pub(super) const FLAGS: u16 = 0xf000;

/// One node's cells, by x, y, z.
pub(super) type Cells = [[[u16; 8]; 8]; 8];
pub(super) const OPEN_AIR: Cells = [[[0x0ff0; 8]; 8]; 8];

/// The cells of a brick, and two more on each side.
#[derive(Debug)]
pub(crate) struct Surroundings(Box<[[[u16; 16]; 16]; 16]>);

impl Default for Surroundings {
    fn default() -> Self {
        Self(Box::new([[[0; 16]; 16]; 16]))
    }
}

impl Surroundings {
    /// What a step adds to an index.
    pub(super) const fn step(by: IVec3) -> i16 {
        (by.x * 256 + by.y * 16 + by.z) as i16
    }

    #[inline]
    pub(super) fn index_of(place: usize) -> i16 {
        Self::step(offset_of(place) + 2)
    }

    #[inline]
    pub(super) fn get(&self, index: i16) -> u16 {
        self.0.as_flattened().as_flattened()[index as usize % 4096]
    }

    pub(super) fn copy<'a>(&mut self, node: impl Fn(IVec3) -> &'a Cells) {
        let spans = [(-1, 6..8), (0, 0..8), (1, 0..2)];
        for (step_x, xs) in spans.clone() {
            for (step_y, ys) in spans.clone() {
                let [north, own, south] = [-1, 0, 1].map(|z| node(IVec3::new(step_x, step_y, z)));
                let padded = |step: i32, at: usize| (step * 8 + 2 + at as i32) as usize;
                for x in xs.clone() {
                    for y in ys.clone() {
                        let row = &mut self.0[padded(step_x, x)][padded(step_y, y)];
                        row[..2].copy_from_slice(&north[x][y][6..]);
                        row[2..10].copy_from_slice(&own[x][y]);
                        row[10..12].copy_from_slice(&south[x][y][..2]);
                    }
                }
            }
        }
    }
}

/// Rewrites `cells`, and returns the lowest and highest offset of those that changed.
pub(super) fn update(
    cells: &mut Cells,
    [block, sky, exposure]: [[Mask; 4]; 3],
    optics: &Optics,
    beneath: Mask,
) -> Option<(IVec3, IVec3)> {
    let flags = [optics.darkens, optics.darkens & optics.opaque, beneath, Mask::EMPTY];
    let (low, high) = (bytes([block, sky]), bytes([exposure, flags]));
    let (mut xs, mut ys, mut zs) = (0u8, 0u8, 0u128);
    for x in 0..8 {
        for y in 0..8 {
            let row: [u16; 8] =
                std::array::from_fn(|z| u16::from_le_bytes([low[x][y][z], high[x][y][z]]));
            let difference =
                cast::<_, u128>(std::mem::replace(&mut cells[x][y], row)) ^ cast::<_, u128>(row);
            xs |= u8::from(difference != 0) << x;
            ys |= u8::from(difference != 0) << y;
            zs |= difference;
        }
    }
    let min = [xs.trailing_zeros(), ys.trailing_zeros(), zs.trailing_zeros() / 16];
    let above = [xs.leading_zeros(), ys.leading_zeros(), zs.leading_zeros() / 16];
    (xs != 0).then(|| (min.map(|at| at as i32).into(), above.map(|gap| 7 - gap as i32).into()))
}

/// Turns eight bit planes into a byte for each cell, by x, y, z: a transposition of 8×8 bits.
fn bytes(planes: [[Mask; 4]; 2]) -> [[[u8; 8]; 8]; 8] {
    let mut words: [[u64; 8]; 8] = std::array::from_fn(|plane| planes[plane / 4][plane % 4].0);
    for (shift, bits) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        for low in (0..8).filter(|plane| plane & shift == 0) {
            let (a, b) = (words[low], words[low + shift]);
            let swap: [u64; 8] =
                std::array::from_fn(|y| (a[y] >> shift ^ b[y]) & u64::from_ne_bytes([bits; 8]));
            words[low] = std::array::from_fn(|y| a[y] ^ swap[y] << shift);
            words[low + shift] = std::array::from_fn(|y| b[y] ^ swap[y]);
        }
    }
    words.map(|words| words.map(u64::to_le_bytes))
}
