//! The game's rules for a face beside cells with no light, which are mostly solid.

use bytemuck::cast;
use glam::IVec3;
use wide::{u8x16, u16x8, u32x4};

use super::corners::EVEN_BYTES;
use super::{Corners, DARKEST, LightCache, Point, Probe, Sample, Window};

/// One light level, in the units of a vertex.
const LEVEL: u32 = 16;
/// Below this lit share a face is all but buried, and fades out instead of flickering.
const LEAST_LIT: u32 = 32;

/// The light before the middle of a face.
pub(crate) struct FaceLight {
    levels: [u32; 2],
    /// Out of [`LEVEL`]: none at level 2 or below, where the game lets unlit cells count as dark.
    trust: u32,
}

impl FaceLight {
    #[inline]
    pub(crate) fn new(centre: Sample) -> Self {
        let of_lit_cells = |light: u32| light * 255 / centre.lit().max(LEAST_LIT);
        let levels = centre.light().map(|light| of_lit_cells(light).min(15 * LEVEL));
        Self { levels, trust: levels[0].max(levels[1]).saturating_sub(2 * LEVEL).min(LEVEL) }
    }

    /// `corners` with their unlit cells counted as the cell before the face.
    #[inline(always)]
    pub(crate) fn fill(&self, corners: Corners) -> Corners {
        let unlit = !corners.0 >> 8 & u32x4::splat(255);
        // In 65,535ths.
        let unlit = cast::<_, u16x8>(unlit | unlit << 16) * u16x8::splat(257);
        let trusted: u16x8 = cast([(self.levels[0] | self.levels[1] << 16) * self.trust * 16; 4]);
        let added = (trusted.mul_keep_high(unlit) + u16x8::splat(1)) >> 8;
        let light = cast::<_, u8x16>(corners.0).saturating_add(cast(added));
        cast(light.min(cast([0xfff0_fff0u32; 4])))
    }

    /// Corrects filled `corners` between two walls, where the diagonal cell may be far brighter or
    /// darker than the face. `walls` is only asked about the corners where that would show.
    #[inline(always)]
    pub(crate) fn seal(&self, corners: Corners, walls: impl Fn(usize) -> Option<Walls>) -> Corners {
        let sealed = self.levels.map(|level| level * (6 * LEVEL + 10 * self.trust) / (16 * LEVEL));
        let (light, target): (u8x16, u8x16) =
            (cast(corners.0 & EVEN_BYTES), cast([sealed[0] | sealed[1] << 16; 4]));
        let gap = light.saturating_sub(target) | target.saturating_sub(light);
        let excess: u32x4 = cast(gap.saturating_sub(u8x16::splat(LEVEL as u8 / 2)));
        // Walls darken their corner.
        let is_hidden = excess.simd_eq(u32x4::ZERO) | (corners.0 >> 24u32).simd_eq(u32x4::ZERO);
        let mut shown = !is_hidden.to_bitmask() & 0b1111;
        if shown == 0 {
            return corners;
        }
        let mut corners = corners.samples();
        while shown != 0 {
            let index = shown.trailing_zeros() as usize % 4;
            shown &= shown - 1;
            if let Some(walls) = walls(index) {
                corners[index] = self.between(&walls, corners[index], sealed);
            }
        }
        Corners::new(corners)
    }

    /// The game ignores the diagonal cell if the walls are two deep, and in any channel where it is 0.
    fn between(&self, walls: &Walls, corner: Sample, sealed: [u32; 2]) -> Sample {
        let light = corner.light();
        corner.with_light([0, 1].map(|channel| {
            let is_zero = LEVEL.saturating_sub(walls.diagonal.light()[channel]);
            let share = walls.deep.max(walls.near * is_zero * self.trust / (LEVEL * LEVEL));
            (sealed[channel] * share + light[channel] * (DARKEST - share)) / DARKEST
        }))
    }
}

/// How solid the cells on both sides of a face's corner are, out of [`DARKEST`].
pub(crate) struct Walls {
    near: u32,
    /// Counting the cells one further from the face too.
    deep: u32,
    diagonal: Sample,
}

impl Window {
    /// The walls at a `corner` of a face of the block in `cell`, if it has two.
    #[inline(never)]
    pub(crate) fn walls(
        &self,
        cache: &LightCache,
        cell: Point,
        probe: &Probe,
        corner: usize,
    ) -> Option<Walls> {
        let [centre, corner] =
            [probe.centre, probe.points[corner]].map(|to| (cell + to).half_cells());
        let side = probe.side;
        let steps = side.tangents().map(|axis| (corner - centre) * IVec3::AXES[axis] * 2);
        let solidity = |from: IVec3| {
            let first = self.sample(cache, from + steps[0]).darkening();
            if first == 0 { 0 } else { first.min(self.sample(cache, from + steps[1]).darkening()) }
        };
        let near = (corner != centre).then(|| solidity(centre)).filter(|&near| near > 0)?;
        let deep = near.min(solidity(centre + side.offset() * 2));
        Some(Walls { near, deep, diagonal: self.sample(cache, corner * 2 - centre) })
    }
}
