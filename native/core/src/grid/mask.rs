use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::{Pod, Zeroable};
use glam::IVec3;

use crate::Direction;

/// One bit for each cell of a brick: a word per layer, bit `x + 8z`.
#[derive(Clone, Copy, Debug, Default, Eq, Pod, Zeroable)]
#[repr(transparent)]
#[doc(hidden)]
pub struct Mask(pub [u64; 8]);

/// The place of the cell at `position` in its brick: `x + 8z + 64y`.
#[doc(hidden)]
pub fn place_of(position: IVec3) -> usize {
    let local = position & 7;
    (local.x + 8 * local.z + 64 * local.y) as usize
}

/// Where `place` is from its brick's corner.
#[doc(hidden)]
pub const fn offset_of(place: usize) -> IVec3 {
    IVec3::new(place as i32 & 7, place as i32 >> 6, (place as i32 >> 3) & 7)
}

impl Mask {
    /// No cell.
    pub const EMPTY: Self = Self([0; 8]);
    /// Every cell.
    pub const FULL: Self = Self([u64::MAX; 8]);

    /// The cells at offsets from `min` to `max`, which may reach outside the brick.
    pub fn between(min: IVec3, max: IVec3) -> Self {
        let (from, to) = (
            min.clamp(IVec3::ZERO, IVec3::splat(8)),
            (max + 1).clamp(IVec3::ZERO, IVec3::splat(8)),
        );
        let below = |bits: i32| ((1u128 << bits) - 1) as u64;
        let rows = u64::from_ne_bytes([(below(to.x) & !below(from.x)) as u8; 8]);
        let layer = rows & below(8 * to.z) & !below(8 * from.z);
        Self(std::array::from_fn(|y| if (from.y..to.y).contains(&(y as i32)) { layer } else { 0 }))
    }

    /// Whether the bit of `place` is set.
    #[inline]
    pub fn get(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    /// Sets or clears the bit of `place`.
    #[inline]
    pub fn set(&mut self, place: usize, value: bool) {
        let word = &mut self.0[place / 64];
        *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
    }

    /// Sets the bit of `place` if `value` is true.
    #[inline(always)]
    pub(crate) fn add(&mut self, place: usize, value: bool) {
        self.0[place / 64 % 8] |= u64::from(value) << (place % 64);
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// How many bits are set.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The places whose bits are set, ascending.
    #[inline(always)]
    pub fn places(self) -> impl Iterator<Item = usize> {
        let words: [u64; 9] =
            std::array::from_fn(|layer| if layer < 8 { self.0[layer] } else { 0 });
        let mut layers = (0..8).fold(1u32 << 8, |layers, y| layers | u32::from(words[y] != 0) << y);
        let mut word = words[layers.trailing_zeros() as usize];
        // Where a layer ends cannot be predicted, so moving on to the next takes no branch.
        std::iter::from_fn(move || {
            let place =
                (word != 0).then(|| layers.trailing_zeros() * 64 + word.trailing_zeros())?;
            let (rest, later) = (word & (word - 1), layers & (layers - 1));
            let next = words[later.trailing_zeros().min(8) as usize];
            word = select_unpredictable(rest == 0, next, rest);
            layers = select_unpredictable(rest == 0, later, layers);
            Some(place as usize)
        })
    }

    /// The cells whose neighbour on `side` is set: in this mask, or in `next`, the one on that side.
    #[inline(always)]
    pub fn beside(self, side: Direction, next: Self) -> Self {
        use std::array::from_fn;
        const WEST: u64 = 0x0101_0101_0101_0101;
        const EAST: u64 = WEST << 7;
        let (own, next) = (self.0, next.0);
        Self(match side {
            Direction::Down => from_fn(|y| if y == 0 { next[7] } else { own[y - 1] }),
            Direction::Up => from_fn(|y| if y == 7 { next[0] } else { own[y + 1] }),
            Direction::North => from_fn(|y| own[y] << 8 | next[y] >> 56),
            Direction::South => from_fn(|y| own[y] >> 8 | next[y] << 56),
            Direction::West => from_fn(|y| own[y] << 1 & !WEST | next[y] >> 7 & WEST),
            Direction::East => from_fn(|y| own[y] >> 1 & !EAST | next[y] << 7 & EAST),
        })
    }

    /// The lowest and the highest offset of a set bit on each axis.
    pub fn bounds(&self) -> Option<(IVec3, IVec3)> {
        let flat = self.0.iter().fold(0, |sum, word| sum | word);
        let occupied =
            |parts: [bool; 8]| parts.iter().rev().fold(0, |sum, &set| sum << 1 | u8::from(set));
        let rows = flat.to_le_bytes();
        let axes = [
            rows.iter().fold(0, |sum, row| sum | row),
            occupied(self.0.map(|word| word != 0)),
            occupied(rows.map(|row| row != 0)),
        ];
        let min = IVec3::from(axes.map(|bits| bits.trailing_zeros() as i32));
        let max = IVec3::from(axes.map(|bits| 7 - bits.leading_zeros() as i32));
        (flat != 0).then_some((min, max))
    }
}

// The derived comparison calls `memcmp`, which costs more than the rest of a step of the flood.
impl PartialEq for Mask {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl BitAnd for Mask {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|layer| self.0[layer] & other.0[layer]))
    }
}

impl BitOr for Mask {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|layer| self.0[layer] | other.0[layer]))
    }
}

impl BitXor for Mask {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|layer| self.0[layer] ^ other.0[layer]))
    }
}

impl Not for Mask {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
