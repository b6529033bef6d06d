use bytemuck::{Pod, Zeroable};

/// How much of 256 a corner loses when all four cells around it darken: the game's 0.8.
pub(super) const DARKEST: u32 = 204;

/// The light of a cell, or a weighted mean of cells, in four bytes from the lowest: block light
/// (0 to 240), the share of cells with any light, sky light, and darkening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Sample(u32);

impl Sample {
    /// A cell with these levels, 0 to 15.
    #[inline]
    pub(crate) const fn of_cell(block: u8, sky: u8, darkens: bool) -> Self {
        let lit = if block | sky == 0 { 0 } else { 0xff00 };
        let darkening = if darkens { DARKEST << 24 } else { 0 };
        Self((block as u32) << 4 | lit | (sky as u32) << 20 | darkening)
    }

    /// Block and sky light.
    pub(super) fn light(self) -> [u32; 2] {
        [self.0 & 0xff, self.0 >> 16 & 0xff]
    }

    pub(super) fn with_light(self, [block, sky]: [u32; 2]) -> Self {
        Self(self.0 & 0xff00_ff00 | block | sky << 16)
    }

    /// The share of its cells that have any light, out of 255.
    pub(super) fn lit(self) -> u32 {
        self.0 >> 8 & 0xff
    }

    /// How much it is darkened, up to [`DARKEST`].
    pub(super) fn darkening(self) -> u32 {
        self.0 >> 24
    }

    /// The value `share` 256ths of the way to `other`, with each byte rounded.
    #[inline]
    pub(super) fn lerp(self, other: Self, share: u32) -> Self {
        // Alternate bytes have room between them, so one multiplication serves two.
        let half = |shift: u32| {
            let bytes = |sample: Self| sample.0 >> shift & 0x00ff_00ff;
            (bytes(self) * (256 - share) + bytes(other) * share + 0x0080_0080) & 0xff00_ff00
        };
        Self(half(0) >> 8 | half(8))
    }
}
