use bytemuck::{Pod, Zeroable};

/// How much of 255 a corner loses when all four cells around it darken: the game's 0.8.
pub(crate) const DARKEST: u32 = 204;
const EVEN_BYTES: u32 = 0x00ff_00ff;

/// The light of a cell, or a weighted mean of cells, in four bytes from the lowest: block light
/// (0 to 240), the share of cells with any light, sky light, and darkening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Sample(pub(super) u32);

impl Sample {
    #[inline]
    pub(super) fn of_cell(block: u8, sky: u8, darkens: bool) -> Self {
        let lit = if block | sky == 0 { 0 } else { 0xff00 };
        let darkening = if darkens { DARKEST << 24 } else { 0 };
        Self(u32::from(block) << 4 | lit | u32::from(sky) << 20 | darkening)
    }

    /// Block and sky light as a vertex holds them.
    #[inline]
    pub(crate) fn light(self) -> [u16; 2] {
        [self.0 as u16 & 0xff, (self.0 >> 16) as u16 & 0xff]
    }

    /// What darkening leaves of a colour, out of 256.
    #[inline]
    pub(crate) fn brightness(self) -> u32 {
        256 - self.darkening()
    }

    #[inline]
    pub(crate) fn undarkened(self) -> Self {
        Self(self.0 & 0x00ff_ffff)
    }

    #[inline]
    pub(super) fn darkened(self, by: u32) -> Self {
        Self(self.undarkened().0 | (self.darkening() + by).min(DARKEST) << 24)
    }

    /// With block and sky light raised to at least `floor`.
    #[inline]
    pub(crate) fn at_least(self, floor: [u16; 2]) -> Self {
        let [block, sky] = self.light();
        self.with_light([block.max(floor[0]), sky.max(floor[1])].map(u32::from))
    }

    /// The value `share` 256ths of the way to `other`.
    #[inline]
    pub(super) fn lerp(self, other: Self, share: u32) -> Self {
        Self::mean([self, other], [256 - share as u16, share as u16])
    }

    /// The rounded mean of each byte. The weights add up to 256.
    #[inline]
    pub(crate) fn mean<const N: usize>(samples: [Self; N], weights: [u16; N]) -> Self {
        // Each byte gets 16 bits of its own, so that one multiplication serves all four.
        let spread = |s: Self| u64::from(s.0 & EVEN_BYTES) | u64::from(s.0 & !EVEN_BYTES) << 24;
        let sum = (0..N)
            .fold(0x0080_0080_0080_0080, |sum, i| sum + spread(samples[i]) * u64::from(weights[i]));
        Self((sum >> 8) as u32 & EVEN_BYTES | (sum >> 32) as u32 & !EVEN_BYTES)
    }

    /// Whether these corners of a face saw both lit and unlit cells.
    #[inline]
    pub(crate) fn are_partly_lit(corners: [Self; 4]) -> bool {
        let [a, b, c, d] = corners.map(|corner| corner.0);
        a & b & c & d & 0xff00 != 0xff00 && (a | b | c | d) & 0xff00 != 0
    }

    /// The share of its cells that have any light, out of 255.
    pub(super) fn lit(self) -> u32 {
        self.0 >> 8 & 0xff
    }

    /// How much it is darkened, up to [`DARKEST`].
    pub(super) fn darkening(self) -> u32 {
        self.0 >> 24
    }

    #[inline]
    pub(super) fn with_light(self, [block, sky]: [u32; 2]) -> Self {
        Self(self.0 & !EVEN_BYTES | block | sky << 16)
    }
}
