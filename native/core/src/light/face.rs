//! The game's rules for a face beside cells with no light, which are mostly solid.

use glam::IVec3;

use super::{DARKEST, LightCache, Sample, Window};
use crate::Direction;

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

    /// `corner` with its unlit cells counted as the cell before the face.
    #[inline]
    pub(crate) fn fill(&self, corner: Sample) -> Sample {
        corner.with_light([0, 1].map(|channel| {
            let added = self.levels[channel] * (255 - corner.lit()) * self.trust / (255 * LEVEL);
            (corner.light()[channel] + added).min(15 * LEVEL)
        }))
    }

    /// Corrects a filled `corner` between two walls, where the diagonal cell may be far brighter or
    /// darker than the face. The game ignores that cell if the walls are two deep, and in any
    /// channel where it is 0. `walls` is only called where that would show.
    #[inline]
    pub(crate) fn seal(&self, corner: Sample, walls: impl FnOnce() -> Option<Walls>) -> Sample {
        let sealed = self.levels.map(|level| level * (6 * LEVEL + 10 * self.trust) / (16 * LEVEL));
        let light = corner.light();
        // Walls darken their corner.
        let would_show = corner.darkening() > 0
            && (0..2).any(|channel| sealed[channel].abs_diff(light[channel]) > LEVEL / 2);
        let Some(walls) = would_show.then(walls).flatten() else { return corner };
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
    /// The walls at a face's `corner`, if it has two. `centre` and `corner` are in half cells.
    pub(crate) fn walls(
        &self,
        cache: &LightCache,
        centre: IVec3,
        corner: IVec3,
        side: Direction,
    ) -> Option<Walls> {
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
