//! [`Volume::sample_in_fours`] for eight points at a time, bit for bit the same.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::volume::STRIDES;
use super::window::FRACTION_BITS;
use super::{Point, Sample, Volume};

/// Returns whether it did: the processor may lack AVX2, or the points be too few.
pub(super) fn sample_all(volume: &Volume, points: &[Point], out: &mut [Sample]) -> bool {
    if points.len() < 8 || !is_x86_feature_detected!("avx2") {
        return false;
    }
    // The last eight overlap the others, so that no remainder is left.
    for from in [0, points.len() - 8] {
        // SAFETY: the processor has AVX2, as checked just above.
        unsafe { sample(volume, points[from..].as_chunks().0, out[from..].as_chunks_mut().0) };
    }
    true
}

/// The even and the odd bytes of eight samples, each byte in 16 bits of its own.
type Spread = [__m256i; 2];

#[target_feature(enable = "avx2")]
fn sample(volume: &Volume, points: &[[Point; 8]], out: &mut [[Sample; 8]]) {
    let keep = |value, bits| _mm256_and_si256(value, _mm256_set1_epi32(bits));
    for (&points, out) in points.iter().zip(out) {
        let points = _mm256_cvtepu16_epi32(cast(points));
        let xz = _mm256_or_si256(keep(points, 31), keep(_mm256_slli_epi32::<11>(points), 31 << 16));
        let y = _mm256_srli_epi32::<10>(points);
        let mut indices = _mm256_setzero_si256();
        let mut share = |axis: usize| {
            let times = |value, factors| _mm256_madd_epi16(value, _mm256_set1_epi32(factors));
            let [along_xz, along_y] = cast(volume.steps[axis]);
            let moved = _mm256_add_epi32(times(xz, along_xz), times(y, along_y));
            let at = _mm256_add_epi32(_mm256_set1_epi32(volume.start[axis]), moved);
            let cell = _mm256_srai_epi32::<FRACTION_BITS>(at);
            indices = _mm256_add_epi32(indices, times(cell, STRIDES[axis] as i32));
            // In 32,768ths, for the rounding multiplication.
            let share = keep(_mm256_slli_epi32::<{ 15 - FRACTION_BITS }>(at), 255 << 7);
            _mm256_or_si256(share, _mm256_slli_epi32::<16>(share))
        };
        let (share_x, share_y, share_z) = (share(0), share(1), share(2));
        let indices: [i32; 8] = cast(indices);
        let row = |row| lerp_pairs(volume, &indices, row, share_x);
        let [even, odd] =
            lerp(lerp(row(0), row(1), share_z), lerp(row(2), row(3), share_z), share_y);
        *out = cast(_mm256_or_si256(even, _mm256_slli_epi16::<8>(odd)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lerp_pairs(volume: &Volume, indices: &[i32; 8], row: usize, share: __m256i) -> Spread {
    let pair = |i: usize| volume.pair(indices[i], row);
    let (a, b) =
        (cast([pair(0), pair(1), pair(4), pair(5)]), cast([pair(2), pair(3), pair(6), pair(7)]));
    let spread = |cells: __m256| {
        [_mm256_and_si256(cast(cells), _mm256_set1_epi16(255)), _mm256_srli_epi16::<8>(cast(cells))]
    };
    let (near, far) =
        (_mm256_shuffle_ps::<0b1000_1000>(a, b), _mm256_shuffle_ps::<0b1101_1101>(a, b));
    lerp(spread(near), spread(far), share)
}

#[inline]
#[target_feature(enable = "avx2")]
fn lerp(from: Spread, to: Spread, share: __m256i) -> Spread {
    let half =
        |from, to| _mm256_add_epi16(from, _mm256_mulhrs_epi16(_mm256_sub_epi16(to, from), share));
    [half(from[0], to[0]), half(from[1], to[1])]
}
