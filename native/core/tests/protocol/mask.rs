//! Masks of a brick's cells.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zarith_core::Direction;
use zarith_core::glam::IVec3;
use zarith_core::grid::{Mask, offset_of, place_of};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn shifting_masks_equals_looking_at_each_neighbour(own: [u64; 8], next: [u64; 8]) {
        let (own, next) = (Mask(own), Mask(next));
        for side in Direction::ALL {
            let shifted = own.beside(side, next);
            for place in 0..512 {
                let neighbour = offset_of(place) + side.offset();
                let brick = if neighbour >> 3 == IVec3::ZERO { own } else { next };
                prop_assert_eq!(shifted.get(place), brick.get(place_of(neighbour)));
            }
        }
    }
}
