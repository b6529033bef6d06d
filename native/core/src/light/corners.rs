//! Four samples at once, in 128-bit vectors: SSE2, NEON, or plain code elsewhere.

use bytemuck::{Pod, Zeroable, cast};
use wide::{u16x8, u32x4};

use super::Sample;

pub(super) const EVEN_BYTES: u32x4 = u32x4::splat(0x00ff_00ff);

/// The light at four corners or vertices, each laid out as a [`Sample`].
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Corners(pub(super) u32x4);

impl Corners {
    #[inline(always)]
    pub(crate) fn new(samples: [Sample; 4]) -> Self {
        cast(samples)
    }

    #[inline(always)]
    pub(crate) fn samples(self) -> [Sample; 4] {
        cast(self)
    }

    /// Whether they saw both lit and unlit cells.
    #[inline(always)]
    pub(crate) fn are_partly_lit(self) -> bool {
        let lit = self.0 & u32x4::splat(0xff00);
        (lit != u32x4::splat(0xff00)) & (lit != u32x4::ZERO)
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

    #[inline(always)]
    pub(super) fn mean<const N: usize>(values: [u32x4; N], weights: [u16x8; N]) -> Self {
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
