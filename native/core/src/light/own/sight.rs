//! Straight lines through a node, along an axis. There are 64, so a word holds a bit for each.

use crate::Direction;
use crate::grid::Mask;

/// The cells with x = 0, or the lowest bit of each row.
pub(super) const WEST: u64 = 0x0101_0101_0101_0101;

/// The cells that `blocked` ones keep from seeing the node's `side`, themselves included.
#[inline(always)]
pub(super) fn shadow(Mask(mut layers): Mask, side: Direction) -> Mask {
    let mut each = |spread: fn(u64, u32) -> u64| {
        for layer in &mut layers {
            *layer |= spread(*layer, 1);
            *layer |= spread(*layer, 2);
            *layer |= spread(*layer, 4);
        }
    };
    match side {
        Direction::North => each(|layer, by| layer << (8 * by)),
        Direction::South => each(|layer, by| layer >> (8 * by)),
        Direction::West => each(|layer, by| (layer & (WEST * (0xff >> by))) << by),
        Direction::East => each(|layer, by| layer >> by & (WEST * (0xff >> by))),
        Direction::Down => (1..8).for_each(|y| layers[y] |= layers[y - 1]),
        Direction::Up => (0..7).rev().for_each(|y| layers[y] |= layers[y + 1]),
    }
    Mask(layers)
}

/// The lines along `axis` that have any of `cells`.
#[inline(always)]
pub(super) fn lines(cells: Mask, axis: usize) -> u64 {
    let mut lines = 0;
    for (y, mut layer) in cells.0.into_iter().enumerate() {
        if axis == 0 {
            layer |= layer >> 4;
            layer |= layer >> 2;
            layer = ((layer | layer >> 1) & WEST) << y;
        } else if axis == 2 {
            layer |= layer >> 32;
            layer |= layer >> 16;
            layer = ((layer | layer >> 8) & 0xff) << (8 * y);
        }
        lines |= layer;
    }
    lines
}

/// All cells of those `lines`.
#[inline(always)]
pub(super) fn cells(lines: u64, axis: usize) -> Mask {
    let mut layers = [lines; 8];
    for (y, layer) in layers.iter_mut().enumerate() {
        if axis == 0 {
            *layer = (lines >> y & WEST) * 0xff;
        } else if axis == 2 {
            *layer = (lines >> (8 * y) & 0xff) * WEST;
        }
    }
    Mask(layers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::offset_of;

    /// All three distribute over unions, so single cells prove them.
    #[test]
    fn each_cell_has_its_line_and_its_shadow() {
        for (place, side) in (0..512).flat_map(|place| Direction::ALL.map(|side| (place, side))) {
            let (at, axis) = (offset_of(place), side.axis());
            let (cell, far) = (Mask::between(at, at), at - side.offset() * 8);
            assert_eq!(shadow(cell, side), Mask::between(at.min(far), at.max(far)));
            let reach = side.offset().abs() * 8;
            assert_eq!(cells(lines(cell, axis), axis), Mask::between(at - reach, at + reach));
        }
    }
}
