//! Single stages of the mesher, for benchmarks against other libraries. Not a stable interface.

use crate::Direction;
use crate::grid::{Grid, Mask};

/// Sets `faces` to the visible faces of each brick by side, taking every block for an opaque cube.
pub fn visible_faces(grid: &Grid, faces: &mut Vec<[Mask; 6]>) {
    faces.clear();
    faces.extend(grid.bricks().iter().map(|brick| {
        Direction::ALL.map(|side| {
            let next = grid.slot(brick.position() + side.offset());
            let next = next.map_or(Mask::EMPTY, |slot| grid.bricks()[slot].live());
            brick.live() & !brick.live().beside(side, next)
        })
    }));
}
