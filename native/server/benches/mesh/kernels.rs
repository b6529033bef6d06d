//! Culls opaque cubes with the mesher's masks, and lists the faces as the other libraries do.

use glam::IVec3;
use wide::i32x4;
use zarith_core::grid::{Grid, Mask, offset_of};
use zarith_core::{Direction, cpu};

/// Sets `faces` to the visible faces of each brick by side, taking every block for an opaque cube.
pub fn visible_faces(grid: &Grid, faces: &mut Vec<[Mask; 6]>) {
    faces.resize(grid.bricks().len(), Default::default());
    cpu::fastest(
        #[inline(always)]
        |_| {
            for (brick, faces) in grid.bricks().iter().zip(faces) {
                for side in Direction::ALL {
                    let next = grid.slot(brick.position() + side.offset());
                    let next = next.map_or(Mask::EMPTY, |slot| grid.bricks()[slot].live());
                    faces[side.index()] = brick.live() & !brick.live().beside(side, next);
                }
            }
        },
    );
}

/// Sets `positions` to those of the blocks that have `faces`, by side.
pub fn list_faces(grid: &Grid, faces: &[[Mask; 6]], positions: &mut [Vec<[i32; 3]>; 6]) {
    let mut lengths = [0; 6];
    cpu::fastest(
        #[inline(always)]
        |_| {
            for (brick, faces) in grid.bricks().iter().zip(faces) {
                for ((list, len), mask) in positions.iter_mut().zip(&mut lengths).zip(faces) {
                    list.resize(list.len().max(*len + 512 + STRIDE + 1), [0; 3]);
                    *len += list_cells(mask, brick.corner(), list[*len..].as_flattened_mut());
                }
            }
        },
    );
    positions.iter_mut().zip(lengths).for_each(|(list, len)| list.truncate(len));
}

/// So many cells are written at a time, set or not, since how many a layer has cannot be predicted.
const STRIDE: usize = 8;

/// By place in a layer, and one for past its end.
static OFFSETS: [i32x4; 65] = {
    let (mut offsets, mut place) = ([i32x4::ZERO; 65], 0);
    while place < 64 {
        let IVec3 { x, y, z } = offset_of(place);
        offsets[place] = i32x4::from_array([x, y, z, 0]);
        place += 1;
    }
    offsets
};

/// Returns how many it has listed. What follows those in `out` is overwritten too.
#[inline(always)]
fn list_cells(mask: &Mask, corner: IVec3, out: &mut [i32]) -> usize {
    let mut len = 0;
    let mut layers = (0..8).fold(0u32, |layers, y| layers | u32::from(mask.0[y] != 0) << y);
    while layers != 0 {
        let y = layers.trailing_zeros() as usize % 8;
        layers &= layers - 1;
        let start = i32x4::from_array([corner.x, corner.y + y as i32, corner.z, 0]);
        let (mut layer, mut at) = (mask.0[y], len);
        len += layer.count_ones() as usize;
        while layer != 0 {
            let out = &mut out[3 * at..][..3 * STRIDE + 1];
            for index in 0..STRIDE {
                let position = start + OFFSETS[layer.trailing_zeros() as usize];
                out[3 * index..][..4].copy_from_slice(position.as_array());
                layer &= layer.wrapping_sub(1);
            }
            at += STRIDE;
        }
    }
    len
}
