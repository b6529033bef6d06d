//! [`Window::sample`] for eight points at a time, bit for bit the same.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::section::CELLS;
use super::{Point, Sample, Window};

/// Returns whether it did: the processor may lack AVX2, or the points be too few.
pub(super) fn sample_all(
    window: &Window,
    cells: &[Sample],
    points: &[Point],
    out: &mut [Sample],
) -> bool {
    let limit = cells.len().min(i32::MAX as usize);
    let is_in_range = window.sections.iter().all(|&first| first as usize + CELLS <= limit);
    if !is_in_range || points.len() < 8 || !is_x86_feature_detected!("avx2") {
        return false;
    }
    // The last eight overlap the others, so that no remainder is left.
    for from in [0, points.len() - 8] {
        let (points, out) = (points[from..].as_chunks().0, out[from..].as_chunks_mut().0);
        // SAFETY: both conditions were checked just above.
        unsafe { sample_unchecked(window, cells, points, out) };
    }
    true
}

/// The even and the odd bytes of eight samples, each byte in 16 bits of its own.
type Spread = [__m256i; 2];

/// # Safety
/// The processor has AVX2, and each of the window's sections lies within `cells` and `i32::MAX`.
#[target_feature(enable = "avx2")]
unsafe fn sample_unchecked(
    window: &Window,
    cells: &[Sample],
    points: &[[Point; 8]],
    out: &mut [[Sample; 8]],
) {
    let keep = |value, bits| _mm256_and_si256(value, _mm256_set1_epi32(bits));
    let shifted = |value, bits| _mm256_sllv_epi32(value, _mm256_set1_epi32(bits));
    for (&points, out) in points.iter().zip(out) {
        let points = _mm256_cvtepu16_epi32(cast(points));
        let (x, y, z) = (points, _mm256_srli_epi32::<10>(points), _mm256_srli_epi32::<5>(points));
        let half_cells = [keep(x, 31), keep(y, 31), keep(z, 31)];

        // Per axis: the share of the farther cell, and both cells' part of the section and index.
        let along = |axis: usize, index_shift: i32| {
            let mut at = _mm256_set1_epi32(window.start[axis]);
            for (step, count) in window.steps.iter().zip(half_cells) {
                at = _mm256_add_epi32(at, _mm256_mullo_epi32(count, _mm256_set1_epi32(step[axis])));
            }
            let share = keep(_mm256_srai_epi32::<8>(at), 255);
            let parts = |step| {
                let cell = _mm256_add_epi32(_mm256_srai_epi32::<16>(at), _mm256_set1_epi32(step));
                let section = keep(_mm256_srai_epi32::<4>(cell), 1);
                [shifted(section, axis as i32), shifted(keep(cell, 15), index_shift)]
            };
            (_mm256_or_si256(share, shifted(share, 16)), [parts(0), parts(1)])
        };
        let ((share_x, xs), (share_y, ys), (share_z, zs)) = (along(0, 0), along(1, 8), along(2, 4));

        let cell = |x: usize, y: usize, z: usize| -> Spread {
            let join = |i: usize| _mm256_or_si256(xs[x][i], _mm256_or_si256(ys[y][i], zs[z][i]));
            let first = _mm256_permutevar8x32_epi32(cast(window.sections), join(0));
            let index = _mm256_add_epi32(first, join(1));
            // SAFETY: an index is a section's first cell plus 12 bits, which the caller vouches for.
            let cell = unsafe { _mm256_i32gather_epi32::<4>(cells.as_ptr().cast(), index) };
            [keep(cell, 0x00ff_00ff), _mm256_srli_epi16::<8>(cell)]
        };
        let row = |y, z| lerp(cell(0, y, z), cell(1, y, z), share_x);
        let layer = |y| lerp(row(y, 0), row(y, 1), share_z);
        let [even, odd] = lerp(layer(0), layer(1), share_y);
        *out = cast(_mm256_or_si256(even, _mm256_slli_epi16::<8>(odd)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lerp(from: Spread, to: Spread, share: __m256i) -> Spread {
    let rest = _mm256_sub_epi16(_mm256_set1_epi16(256), share);
    let half = |from, to| {
        let sum = _mm256_add_epi16(_mm256_mullo_epi16(from, rest), _mm256_mullo_epi16(to, share));
        _mm256_srli_epi16::<8>(_mm256_add_epi16(sum, _mm256_set1_epi16(128)))
    };
    [half(from[0], to[0]), half(from[1], to[1])]
}
