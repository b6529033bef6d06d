//! Four samples at once, in 128-bit vectors: SSE2, NEON, or plain code elsewhere.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::Sample;

const EVEN_BYTES: u32x4 = u32x4::splat(0x00ff_00ff);

/// The light at four corners or vertices, each laid out as a [`Sample`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corners(pub(super) u32x4);

/// How much of 256 each vertex takes from each corner.
#[derive(Clone, Debug)]
pub(crate) struct Weights([u16x8; 4]);

impl Weights {
    pub(crate) fn new(by_vertex: [[u16; 4]; 4]) -> Self {
        Self([0, 1, 2, 3].map(|corner| cast(by_vertex.map(|weights| [weights[corner]; 2]))))
    }
}

impl Corners {
    #[inline(always)]
    pub(crate) fn new(samples: [Sample; 4]) -> Self {
        Self(cast(samples))
    }

    #[inline(always)]
    pub(crate) fn samples(self) -> [Sample; 4] {
        cast(self.0)
    }

    /// Whether they saw both lit and unlit cells.
    #[inline(always)]
    pub(crate) fn are_partly_lit(self) -> bool {
        let lit = self.0 & u32x4::splat(0xff00);
        lit != u32x4::splat(0xff00) && lit != u32x4::ZERO
    }

    /// With each byte brought between those of `least` and `most`.
    #[inline(always)]
    pub(crate) fn clamp(self, least: Sample, most: Sample) -> Self {
        let bytes = |sample: Sample| cast::<_, u8x16>([sample; 4]);
        Self(cast(cast::<_, u8x16>(self.0).min(bytes(most)).max(bytes(least))))
    }

    /// The light of four vertices between these corners.
    #[inline(always)]
    pub(crate) fn blend(self, weights: &Weights) -> Self {
        let [a, b, c, d] = self.0.to_array().map(u32x4::splat);
        Self::mean([a, b, c, d], weights.0)
    }

    /// As [`Sample::lerp`], with a share for each of the four.
    #[inline(always)]
    pub(super) fn lerp(self, other: Self, shares: u32x4) -> Self {
        let shares: u16x8 = cast(shares | shares << 16);
        Self::mean([self.0, other.0], [u16x8::splat(256) - shares, shares])
    }

    /// Block and sky light as vertices hold them.
    #[inline(always)]
    pub(crate) fn lights(self) -> [[u16; 2]; 4] {
        cast(self.0 & EVEN_BYTES)
    }

    /// Opaque colours: `rgb` (red lowest) times `shade` 256ths, darkened.
    #[inline(always)]
    pub(crate) fn colours(self, rgb: u32, shade: u16) -> [[u8; 4]; 4] {
        let darkening = self.0 >> 24;
        let brightness = u16x8::splat(256) - cast::<_, u16x8>(darkening | darkening << 16);
        let scaled = |bytes: u32| {
            let shaded = ((bytes & 0x00ff_00ff) * u32::from(shade)) >> 8 & 0x00ff_00ff;
            cast::<_, u32x4>((cast::<_, u16x8>([shaded; 4]) * brightness) >> 8)
        };
        cast(scaled(rgb) | scaled(rgb >> 8) << 8 | u32x4::splat(0xff << 24))
    }

    #[inline(always)]
    fn mean<const N: usize>(values: [u32x4; N], weights: [u16x8; N]) -> Self {
        let half = |shift: u32| {
            let mut sum = u16x8::splat(128);
            for i in 0..N {
                sum += cast::<_, u16x8>(values[i] >> shift & EVEN_BYTES) * weights[i];
            }
            cast::<_, u32x4>(sum >> 8)
        };
        Self(half(0) | half(8) << 8)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn blending_and_colouring_equal_plain_arithmetic(bytes: [[u8; 4]; 4], cuts: [[u8; 2]; 4], rgb: [u8; 3], shade in 0..=256u16) {
            let weights = cuts.map(|[a, b]| [a / 2, b / 2].map(u16::from)).map(|[a, b]| [a, 128 - a, b, 128 - b]);
            let corners = Corners::new(cast(bytes));
            let blended: [[u8; 4]; 4] = cast(corners.blend(&Weights::new(weights)).samples());
            let colours = corners.colours(u32::from_le_bytes([rgb[0], rgb[1], rgb[2], 0]), shade);
            for vertex in 0..4 {
                let mean = |byte: usize| (0..4).map(|i| u16::from(bytes[i][byte]) * weights[vertex][i]).sum::<u16>();
                prop_assert_eq!(blended[vertex], [0, 1, 2, 3].map(|byte| ((mean(byte) + 128) / 256) as u8));
                let colour = |part: u8| (u16::from(part) * shade / 256 * (256 - u16::from(bytes[vertex][3])) / 256) as u8;
                prop_assert_eq!(colours[vertex], [colour(rgb[0]), colour(rgb[1]), colour(rgb[2]), 255]);
            }
        }
    }
}
