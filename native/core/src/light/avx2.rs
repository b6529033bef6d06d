//! The AVX2 forms of sampling and painting, bit for bit the same as those in 128-bit vectors.

use std::arch::x86_64::*;

use bytemuck::cast;
use wide::u32x4;

use super::snapshot::STRIDES;
use super::window::FRACTION_BITS;
use super::{Corners, LightSnapshot, Point, Sample, Stencil};
use crate::cpu::Avx2;

impl Avx2 {
    /// There must be at least eight `points`.
    #[inline(always)]
    pub(super) fn sample_all(self, snapshot: &LightSnapshot, points: &[Point], out: &mut [Sample]) {
        // The last eight overlap the others, so that no remainder is left.
        for from in [0, points.len() - 8] {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe {
                sample(snapshot, points[from..].as_chunks().0, out[from..].as_chunks_mut().0)
            };
        }
    }

    #[inline(always)]
    pub(super) fn paint<'a>(
        self,
        count: usize,
        get: impl Fn(usize) -> (&'a Stencil, u32, Corners),
        put: impl FnMut(usize, [u32x4; 4]) -> u32x4,
    ) -> u32x4 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { paint(count, get, put) }
    }
}

/// Two quads at a time.
#[inline]
#[target_feature(enable = "avx2")]
fn paint<'a>(
    count: usize,
    get: impl Fn(usize) -> (&'a Stencil, u32, Corners),
    mut put: impl FnMut(usize, [u32x4; 4]) -> u32x4,
) -> u32x4 {
    let splat = |x| _mm256_set1_epi32(x);
    let each =
        |low: u32, high: u32| _mm256_blend_epi32::<0xf0>(splat(cast(low)), splat(cast(high)));
    let (mut first, mut bits) = (0, u32x4::ZERO);
    while first < count {
        let second = (first + 1).min(count - 1);
        let ((low, low_rgb, low_face), (high, high_rgb, high_face)) = (get(first), get(second));
        let least = _mm256_set_m128i(cast(high.least), cast(low.least));
        let most = _mm256_set_m128i(cast(high.most), cast(low.most));
        let negated = _mm256_set_m128i(cast(high.negated), cast(low.negated));
        let rgb = each(low_rgb, high_rgb);
        let red_blue = _mm256_and_si256(rgb, splat(0x00ff_00ff));
        let green = _mm256_srli_epi16::<8>(rgb);
        let corners = _mm256_set_m128i(cast(high_face), cast(low_face));
        let corners = _mm256_min_epu8(_mm256_max_epu8(corners, least), most);
        // Gives each vertex one byte of all four corners, and sums them by its weights.
        let weighted = |byte: i32| {
            let bytes = _mm256_shuffle_epi8(corners, splat(0x0c08_0400 + byte * 0x0101_0101));
            _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, negated), splat(-1))
        };
        let rounded = |low, high| {
            let both = _mm256_or_si256(low, _mm256_slli_epi32::<16>(high));
            _mm256_mulhrs_epi16(both, _mm256_set1_epi16(256))
        };
        let (lights, darkening) = (rounded(weighted(0), weighted(2)), weighted(3));
        let brightness = _mm256_sub_epi16(_mm256_set1_epi16(256), rounded(darkening, darkening));
        let colours = _mm256_or_si256(
            _mm256_srli_epi16::<8>(_mm256_mullo_epi16(red_blue, brightness)),
            _mm256_and_si256(_mm256_mullo_epi16(green, brightness), splat(0xff00)),
        );
        let colours = _mm256_castsi256_ps(_mm256_or_si256(colours, splat(0xff << 24)));
        let lights = _mm256_castsi256_ps(lights);
        let vertex = |i: usize, ends: __m256| -> [u32x4; 2] {
            let uvs = _mm256_set_m128i(cast(high.uvs[i]), cast(low.uvs[i]));
            cast(_mm256_blend_epi32::<0b0110_0110>(cast(ends), uvs))
        };
        let [a, b, c, d] = [
            vertex(0, _mm256_shuffle_ps::<0x00>(colours, lights)),
            vertex(1, _mm256_shuffle_ps::<0x55>(colours, lights)),
            vertex(2, _mm256_shuffle_ps::<0xaa>(colours, lights)),
            vertex(3, _mm256_shuffle_ps::<0xff>(colours, lights)),
        ];
        bits |= put(first, [a[0], b[0], c[0], d[0]]);
        if second > first {
            bits |= put(second, [a[1], b[1], c[1], d[1]]);
        }
        first += 2;
    }
    bits
}

/// The even and the odd bytes of eight samples, each byte in 16 bits of its own.
type Spread = [__m256i; 2];

#[target_feature(enable = "avx2")]
fn sample(snapshot: &LightSnapshot, points: &[[Point; 8]], out: &mut [[Sample; 8]]) {
    let keep = |value, bits| _mm256_and_si256(value, _mm256_set1_epi32(bits));
    for (&points, out) in points.iter().zip(out) {
        let points = _mm256_cvtepu16_epi32(cast(points));
        let xz = _mm256_or_si256(keep(points, 31), keep(_mm256_slli_epi32::<11>(points), 31 << 16));
        let y = _mm256_srli_epi32::<10>(points);
        let mut indices = _mm256_setzero_si256();
        let mut share = |axis: usize| {
            let times = |value, factors| _mm256_madd_epi16(value, _mm256_set1_epi32(factors));
            let [along_xz, along_y] = cast(snapshot.steps[axis]);
            let moved = _mm256_add_epi32(times(xz, along_xz), times(y, along_y));
            let at = _mm256_add_epi32(_mm256_set1_epi32(snapshot.start[axis]), moved);
            let cell = _mm256_srai_epi32::<FRACTION_BITS>(at);
            indices = _mm256_add_epi32(indices, times(cell, STRIDES[axis] as i32));
            // In 32,768ths, for the rounding multiplication.
            let share = keep(_mm256_slli_epi32::<{ 15 - FRACTION_BITS }>(at), 255 << 7);
            _mm256_or_si256(share, _mm256_slli_epi32::<16>(share))
        };
        let (share_x, share_y, share_z) = (share(0), share(1), share(2));
        let indices: [i32; 8] = cast(indices);
        let row = |row| lerp_pairs(snapshot, &indices, row, share_x);
        let [even, odd] =
            lerp(lerp(row(0), row(1), share_z), lerp(row(2), row(3), share_z), share_y);
        *out = cast(_mm256_or_si256(even, _mm256_slli_epi16::<8>(odd)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lerp_pairs(snapshot: &LightSnapshot, indices: &[i32; 8], row: usize, share: __m256i) -> Spread {
    let pair = |i: usize| snapshot.pair(indices[i], row);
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
