//! Single stages of the mesher, for benchmarks against other libraries. Not a stable interface.

use glam::IVec3;

use crate::grid::{Grid, Mask, offset_of};
use crate::{Direction, cpu};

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
pub fn list_faces(grid: &Grid, faces: &[[Mask; 6]], positions: &mut [Vec<IVec3>; 6]) {
    positions.iter_mut().for_each(Vec::clear);
    cpu::fastest(
        #[inline(always)]
        |_| {
            for (brick, faces) in grid.bricks().iter().zip(faces) {
                for (list, mask) in positions.iter_mut().zip(faces) {
                    let (corner, start) = (brick.corner(), list.len());
                    list.resize(start + mask.count(), IVec3::ZERO);
                    let mut out = list[start..].iter_mut();
                    for (y, mut layer) in (0..).zip(mask.0) {
                        for out in out.by_ref().take(layer.count_ones() as usize) {
                            *out = corner + offset_of(layer.trailing_zeros() as usize).with_y(y);
                            layer &= layer - 1;
                        }
                    }
                }
            }
        },
    );
}
