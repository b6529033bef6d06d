//! A section's light as the vertex shader reads it.

use bytemuck::{Pod, Zeroable};

use super::{LightCache, Sample};

/// Cells along each edge: a section's, and one more so that no sample needs two pages.
const EDGE: usize = 17;
/// One light level, in the units of a sample.
const LEVEL: u32 = 16;

/// A tile of the atlas, a texel to a cell. Its rows go along z, and the layers lie side by side.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub struct LightPage([[[Sample; EDGE]; EDGE]; EDGE]);

impl LightPage {
    /// In texels.
    pub const WIDTH: usize = EDGE * EDGE;
    /// In texels.
    pub const HEIGHT: usize = EDGE;

    pub(super) fn fill(&mut self, cell: Sample) {
        self.0.as_flattened_mut().as_flattened_mut().fill(cell);
    }

    /// Copies from the cache's `sections`, which are by `x + 2y + 4z`.
    pub(super) fn gather(&mut self, cache: &LightCache, sections: [u32; 8]) {
        for (z, layers) in self.0.iter_mut().enumerate() {
            for (y, row) in layers.iter_mut().enumerate() {
                let (section, start) = (y / 16 * 2 + z / 16 * 4, y % 16 * 256 + z % 16 * 16);
                row[..16].copy_from_slice(&cache.page(sections[section])[start..start + 16]);
                row[16] = cache.page(sections[section + 1])[start];
            }
        }
    }

    /// What all cells hold, if they hold the same.
    pub(super) fn uniform(&self) -> Option<Sample> {
        let rows = self.0.as_flattened();
        let first = rows[0][0];
        rows.iter().all(|row| *row == [first; EDGE]).then_some(first)
    }

    /// A bit for each layer where a cell darkens corners, or light changes by more than a level in
    /// a step. Elsewhere one sample can light a vertex.
    pub(super) fn rough_layers(&self) -> u32 {
        let is_rough = |y: usize, z: usize| {
            let row = &self.0[z][y];
            let next = |at: usize| (at + 1).min(EDGE - 1);
            differ(row, &row[1..])
                | differ(row, &self.0[next(z)][y])
                | differ(row, &self.0[z][next(y)])
        };
        (0..EDGE).filter(|&y| (0..EDGE).any(|z| is_rough(y, z))).map(|y| 1 << y).sum()
    }
}

/// It has no early exit, so that it becomes vector instructions.
#[inline(always)]
fn differ(cells: &[Sample], others: &[Sample]) -> bool {
    cells.iter().zip(others).fold(false, |found, (cell, other)| {
        let ([block, sky], [other_block, other_sky]) = (cell.light(), other.light());
        found
            | (block.abs_diff(other_block) > LEVEL)
            | (sky.abs_diff(other_sky) > LEVEL)
            | (cell.darkening() > 0)
    })
}
