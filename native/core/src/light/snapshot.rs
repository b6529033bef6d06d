//! Reads the world's light at many points from a copy of the cells around one brick.
//!
//! In the copy, the eight cells around a point are four pairs at fixed distances. Loading those is
//! several times faster than the gather instructions of many processors.

use bytemuck::cast;
use glam::IVec3;
use wide::{i16x8, i32x4, u32x4};

use super::window::{FRACTION_BITS, trilinear};
use super::{Corners, LightCache, Point, Sample, Window};
use crate::cpu::Avx2;

/// What a step along x, y and z adds to an index.
pub(super) const STRIDES: [usize; 3] = [1, 32 * 17, 32];
/// Indices are taken modulo this, which spares checking them.
pub(super) const INDICES: usize = 1 << 14;

/// One thread's scratch memory: up to 17 × 17 rows, each as long as two sections.
#[derive(Debug)]
pub(crate) struct LightSnapshot {
    cells: Box<[Sample; INDICES + 1024]>,
    /// As in a [`Window`], but from the copy's first cell.
    pub(super) start: IVec3,
    /// Per axis of the world, what half a cell along the grid's x, z and y adds to `start`.
    pub(super) steps: [[i16; 4]; 3],
    /// What all its cells hold, if they hold the same. They may then not have been copied.
    uniform: Option<Sample>,
}

impl Default for LightSnapshot {
    fn default() -> Self {
        Self {
            cells: bytemuck::zeroed_box(),
            start: IVec3::ZERO,
            steps: [[0; 4]; 3],
            uniform: None,
        }
    }
}

impl LightSnapshot {
    /// Takes in the cells that the points of `window` read.
    #[inline(always)]
    pub(crate) fn load(&mut self, window: &Window, cache: &LightCache) {
        self.uniform = window.uniform(cache);
        if self.uniform.is_none() {
            self.uniform = self.copy(window, cache);
        }
    }

    /// Writes what [`Window::sample`] gives for each of `points`, which lie among the window's.
    #[inline(always)]
    pub(crate) fn sample_all(&self, points: &[Point], out: &mut [Sample], avx2: Option<Avx2>) {
        let out = &mut out[..points.len()];
        match (self.uniform, avx2) {
            (Some(light), _) => out.fill(light),
            #[cfg(target_arch = "x86_64")]
            (None, Some(avx2)) if points.len() >= 8 => avx2.sample_all(self, points, out),
            _ => self.sample_in_fours(points, out),
        }
    }

    /// Returns what all cells hold, if they hold the same.
    #[inline(always)]
    fn copy(&mut self, window: &Window, cache: &LightCache) -> Option<Sample> {
        let (min, max) = window.cells;
        self.start = window.start - (min.with_x(0) << FRACTION_BITS);
        self.steps = [0, 1, 2].map(|axis| {
            let [x, y, z] = window.steps.map(|step| step[axis] as i16);
            [x, z, y, 0]
        });
        let first = window.cell(cache, min);
        let (same, mut difference): (u32x4, _) = (cast([first; 4]), u32x4::ZERO);
        let rows = self.cells.as_chunks_mut::<16>().0;
        for z in [min.z..=max.z.min(15), min.z.max(16)..=max.z] {
            let (z, count) = (*z.start(), z.count());
            for x in (min.x & !15..=max.x).step_by(16).filter(|_| count > 0) {
                for y in min.y..=max.y {
                    let layer = window.layer(cache, IVec3::new(x, y, z));
                    let to = IVec3::new(x, y - min.y, z - min.z).as_usizevec3().dot(STRIDES.into());
                    let (from, to) = (&layer[z as usize % 16..][..count], &mut rows[to / 16..]);
                    for (row, [to, _]) in from.iter().zip(to.as_chunks_mut().0) {
                        *to = *row;
                        let [a, b, c, d]: [u32x4; 4] = cast(*row);
                        difference |= (a ^ same) | (b ^ same) | (c ^ same) | (d ^ same);
                    }
                }
            }
        }
        (difference == u32x4::ZERO).then_some(first)
    }

    /// The cell at `index` and the next along x, from the row `2y + z` rows on.
    #[inline(always)]
    pub(super) fn pair(&self, index: i32, row: usize) -> u64 {
        let index = index as usize % INDICES + row / 2 * STRIDES[1] + row % 2 * STRIDES[2];
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.cells[index..index + 2]))
    }

    fn sample_in_fours(&self, points: &[Point], out: &mut [Sample]) {
        for (points, out) in points.chunks(4).zip(out.chunks_mut(4)) {
            let point = |i: usize| points[i.min(points.len() - 1)].index() as u32;
            let points = u32x4::from_array([point(0), point(1), point(2), point(3)]);
            let xz: i16x8 = cast(points & u32x4::splat(31) | points << 11 & u32x4::splat(31 << 16));
            let y: i16x8 = cast(points >> 10);
            let mut indices = i32x4::ZERO;
            let mut share = |axis: usize| -> u32x4 {
                let [along_xz, along_y]: [[i16; 2]; 2] = cast(self.steps[axis]);
                let at = i32x4::splat(self.start[axis])
                    + xz.dot(cast([along_xz; 4]))
                    + y.dot(cast([along_y; 4]));
                indices +=
                    cast::<i32x4, i16x8>(at >> FRACTION_BITS).dot(cast([STRIDES[axis] as i32; 4]));
                cast(at >> (FRACTION_BITS - 8) & i32x4::splat(255))
            };
            let shares = [share(0), share(1), share(2)];
            let [a, b, c, d] = indices.to_array();
            let cells = |x: usize, row: usize| {
                let cell = |index| cast::<_, [Sample; 2]>(self.pair(index, row))[x];
                Corners::new([cell(a), cell(b), cell(c), cell(d)])
            };
            let light = trilinear(cells, |from, to, axis| from.lerp(to, shares[axis]));
            out.copy_from_slice(&light.samples()[..out.len()]);
        }
    }
}
