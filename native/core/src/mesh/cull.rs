//! The masks that cull 64 faces in one operation.

use super::looks::Looks;
use crate::Direction;
use crate::block::{BlockFlags, Fluid};
use crate::grid::{Brick, Mask};

/// What a brick's live blocks mean for the faces beside them.
#[derive(Clone, Debug, Default)]
pub(super) struct Occluders {
    /// The look of each palette entry.
    pub(super) looks: Vec<u32>,
    /// Per side, the blocks that cover it edge to edge.
    pub(super) full: [Mask; 6],
    /// Blocks that cover only part of some side. Faces against them are judged one by one.
    pub(super) partial: Mask,
    pub(super) darkens: Mask,
    pub(super) water: Mask,
}

impl Occluders {
    /// `None` if a state of the brick is unknown. `entries` is scratch memory.
    pub(super) fn of(brick: &Brick, looks: &Looks, entries: &mut Vec<Mask>) -> Option<Self> {
        let indices = brick.palette().iter().map(|&state| looks.index(state));
        let mut occluders = Self { looks: indices.collect::<Option<_>>()?, ..Self::default() };
        split_by_palette(brick, entries);
        for (&index, &cells) in occluders.looks.iter().zip(entries.iter()) {
            let look = looks.look(index);
            let add = |mask: &mut Mask, applies: bool| {
                if applies {
                    *mask = *mask | cells;
                }
            };
            for (side, mask) in occluders.full.iter_mut().enumerate() {
                add(mask, look.full_sides >> side & 1 == 1);
            }
            add(&mut occluders.partial, look.touched_sides != look.full_sides);
            add(&mut occluders.darkens, look.flags.contains(BlockFlags::DARKENS));
            add(&mut occluders.water, look.fluid == Fluid::WATER);
        }
        Some(occluders)
    }
}

/// Sets `entries` to the live cells of each palette entry.
pub(super) fn split_by_palette(brick: &Brick, entries: &mut Vec<Mask>) {
    entries.clear();
    if brick.palette().len() == 1 {
        return entries.push(brick.live());
    }
    entries.resize(brick.palette().len(), Mask::EMPTY);
    for place in brick.live().places() {
        entries[brick.palette_index(place)].0[place / 64] |= 1 << (place % 64);
    }
}

/// The cells whose neighbour on `side` is set: in `own`, or in `next`, the brick on that side.
#[inline]
pub(super) fn beside(side: Direction, own: Mask, next: Mask) -> Mask {
    const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
    const EAST_EDGE: u64 = WEST_EDGE << 7;
    let (own, next) = (own.0, next.0);
    Mask(match side {
        Direction::Down => std::array::from_fn(|y| if y == 0 { next[7] } else { own[y - 1] }),
        Direction::Up => std::array::from_fn(|y| if y == 7 { next[0] } else { own[y + 1] }),
        Direction::North => std::array::from_fn(|y| own[y] << 8 | next[y] >> 56),
        Direction::South => std::array::from_fn(|y| own[y] >> 8 | next[y] << 56),
        Direction::West => {
            std::array::from_fn(|y| own[y] << 1 & !WEST_EDGE | next[y] >> 7 & WEST_EDGE)
        }
        Direction::East => {
            std::array::from_fn(|y| own[y] >> 1 & !EAST_EDGE | next[y] << 7 & EAST_EDGE)
        }
    })
}

#[cfg(test)]
mod tests {
    use glam::IVec3;
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{offset_of, place_of};

    proptest! {
        #[test]
        fn shifting_masks_equals_looking_at_each_neighbour(own: [u64; 8], next: [u64; 8]) {
            let (own, next) = (Mask(own), Mask(next));
            for side in Direction::ALL {
                let shifted = beside(side, own, next);
                for place in 0..512 {
                    let neighbour = offset_of(place) + side.offset();
                    let brick = if neighbour >> 3 == IVec3::ZERO { own } else { next };
                    prop_assert_eq!(shifted.get(place), brick.get(place_of(neighbour)));
                }
            }
        }
    }
}
