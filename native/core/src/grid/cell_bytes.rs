use super::Mask;

/// A byte for each cell of a brick.
pub(crate) struct CellBytes([[u64; 8]; 8]);

impl CellBytes {
    pub(crate) const ZERO: Self = Self([[0; 8]; 8]);

    /// Takes a bit from each of `planes`, lowest first.
    #[inline(always)]
    pub(crate) fn of(planes: [Mask; 8]) -> Self {
        let mut words: [[u64; 8]; 8] = bytemuck::cast(transposed(planes));
        words.as_flattened_mut().iter_mut().for_each(|word| *word = word.to_le());
        Self(words)
    }

    /// The reverse of [`of`](Self::of).
    #[inline(always)]
    pub(crate) fn planes(&self) -> [Mask; 8] {
        let mut words = self.0;
        words.as_flattened_mut().iter_mut().for_each(|word| *word = u64::from_le(*word));
        transposed(bytemuck::cast(words))
    }

    /// At `64x + 8y + z`.
    #[inline(always)]
    pub(crate) fn by_xyz(&self) -> &[u8; 512] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub(crate) fn get(&self, place: usize) -> u8 {
        self.by_xyz()[place % 8 * 64 + place / 8 % 64]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, place: usize, byte: u8) {
        bytemuck::cast_mut::<_, [u8; 512]>(&mut self.0)[place % 8 * 64 + place / 8 % 64] = byte;
    }
}

/// Transposes each square of 8×8 bits that a byte of all the `planes` makes.
#[inline(always)]
fn transposed(mut planes: [Mask; 8]) -> [Mask; 8] {
    swap_bits::<1>(&mut planes, 0x55, [0, 2, 4, 6]);
    swap_bits::<2>(&mut planes, 0x33, [0, 1, 4, 5]);
    swap_bits::<4>(&mut planes, 0x0f, [0, 1, 2, 3]);
    planes
}

#[inline(always)]
fn swap_bits<const SHIFT: usize>(planes: &mut [Mask; 8], bits: u8, lows: [usize; 4]) {
    for low in lows {
        let (a, b) = (planes[low], planes[low + SHIFT]);
        let shifted = Mask(std::array::from_fn(|y| a.0[y] >> SHIFT));
        let swap = (shifted ^ b) & Mask([u64::from_ne_bytes([bits; 8]); 8]);
        planes[low] = Mask(std::array::from_fn(|y| a.0[y] ^ swap.0[y] << SHIFT));
        planes[low + SHIFT] = b ^ swap;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_byte_holds_its_cells_bits(planes: [[u64; 8]; 8]) {
            let (planes, bytes) = (planes.map(Mask), CellBytes::of(planes.map(Mask)));
            for (place, bit) in (0..512).flat_map(|place| (0..8).map(move |bit| (place, bit))) {
                prop_assert_eq!(bytes.get(place) >> bit & 1 == 1, planes[bit].get(place));
            }
            prop_assert_eq!(bytes.planes(), planes);
        }
    }
}
