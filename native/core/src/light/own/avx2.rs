//! The AVX2 forms of a flood's step and of gathering a face's cells.

use std::arch::x86_64::*;

use bytemuck::cast;
use wide::i16x8;

use super::cells::Around;
use super::corners::OwnProbe;
use super::space::Entrances;
use crate::cpu::Avx2;
use crate::grid::Mask;

impl Avx2 {
    #[inline(always)]
    pub(super) fn step(self, cells: Mask, next: [Mask; 6], entrances: &Entrances) -> Mask {
        let halves = cast::<Mask, [__m256i; 2]>;
        let [low, high] = halves(cells);
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let (up, down) = (_mm256_permute4x64_epi64::<0x93>, _mm256_permute4x64_epi64::<0x39>);
            let below = [
                _mm256_blend_epi32::<0x03>(up(low), _mm256_set1_epi64x(next[0].0[7] as i64)),
                _mm256_blend_epi32::<0x03>(up(high), up(low)),
            ];
            let above = [
                _mm256_blend_epi32::<0xc0>(down(low), down(high)),
                _mm256_blend_epi32::<0xc0>(down(high), _mm256_set1_epi64x(next[1].0[0] as i64)),
            ];
            let (and, or) = (_mm256_and_si256, _mm256_or_si256);
            let (west, east) = (_mm256_set1_epi8(1), _mm256_set1_epi8(i8::MIN));
            let mut sums = [low, high];
            for (half, sum) in sums.iter_mut().enumerate() {
                let (own, next) = (*sum, |side: usize| halves(next[side])[half]);
                let from = [
                    below[half],
                    above[half],
                    or(_mm256_slli_epi64::<8>(own), _mm256_srli_epi64::<56>(next(2))),
                    or(_mm256_srli_epi64::<8>(own), _mm256_slli_epi64::<56>(next(3))),
                    or(_mm256_add_epi8(own, own), and(_mm256_srli_epi64::<7>(next(4)), west)),
                    or(
                        _mm256_andnot_si256(east, _mm256_srli_epi64::<1>(own)),
                        and(_mm256_slli_epi64::<7>(next(5)), east),
                    ),
                ];
                for (from, &entrance) in from.into_iter().zip(entrances) {
                    *sum = or(*sum, and(from, halves(entrance)[half]));
                }
            }
            cast(sums)
        }
    }

    /// Loads the nine rows around the probe's base, and shuffles its cells out.
    #[inline(always)]
    pub(super) fn gather(self, probe: &OwnProbe, around: Around) -> [i16x8; 2] {
        let rows = around.rows(probe.base());
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let mut cells = _mm256_setzero_si256();
            for (row, &shuffle) in rows.into_iter().zip(&probe.shuffles) {
                let taken = _mm256_shuffle_epi8(_mm256_set1_epi64x(row), cast(shuffle));
                cells = _mm256_or_si256(cells, taken);
            }
            cast(cells)
        }
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::{Pod, Zeroable, bytes_of_mut};
    use glam::IVec3;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::super::cells::Cells;
    use super::super::{Lanes, PaddedCells, flood};
    use super::*;
    use crate::light::Probe;
    use crate::{Direction, cpu};

    fn random<T: Pod>(rng: &mut impl Rng) -> T {
        let mut value = T::zeroed();
        rng.fill_bytes(bytes_of_mut(&mut value));
        value
    }

    #[test]
    fn a_step_equals_the_plain_one() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let (cells, next, entrances): (_, [Mask; 6], _) =
                (random(rng), random(rng), random(rng));
            let step = |avx2| flood::step(cells, |side| next[side.index()], &entrances, avx2);
            assert_eq!(cpu::fastest(step), step(None));
        }
    }

    #[test]
    fn corners_equal_the_plain_ones_for_every_probe_and_place() {
        let nodes: [[[Cells; 3]; 3]; 3] = random(&mut Xoshiro256PlusPlus::seed_from_u64(2));
        let mut cells = PaddedCells::default();
        cells.copy(&nodes.each_ref().map(|slab| slab.each_ref().map(|row| row.each_ref())));
        let places = Vec::from_iter(0..512);
        for side in Direction::ALL {
            for base in [IVec3::ZERO, side.offset()] {
                for probe in [Probe::flat(base), Probe::smooth(base, side)] {
                    let read = |avx2| {
                        let mut corners = Vec::new();
                        cells.read(
                            &places,
                            |&place| (place, &probe.own),
                            &mut Lanes::zeroed(),
                            &mut corners,
                            avx2,
                        );
                        corners
                    };
                    assert_eq!(cpu::fastest(read), read(None));
                }
            }
        }
    }
}
