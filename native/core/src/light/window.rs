//! Reads the world's light at the points of one brick, wherever the pose puts them.

use std::ops::Add;

use bytemuck::{Pod, Zeroable, cast};
use glam::{DMat3, DVec3, IVec3};
use wide::{i16x8, u32x4};

use super::cache::Page;
use super::{Corners, LightCache, Sample};
use crate::Pose;
use crate::grid::offset_of;

/// No point is farther than this from its brick's middle, so a brick reads at most 2×2×2 sections.
const POINT_RADIUS: f64 = 7.25;
/// More than the fixed-point arithmetic can be off by, in blocks.
const ROUNDING: f64 = 0.01;
/// Places are in fixed point with this many bits, so that half a cell fits an `i16`.
pub(super) const FRACTION_BITS: i32 = 15;

/// A place in or around a brick where light is read, on a lattice of half cells.
///
/// Five bits each hold x, z and y, from 0 to 18; 0 is half a cell before the brick's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Point(u16);

/// The box around a brick's points, in half cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PointBounds {
    min: IVec3,
    max: IVec3,
}

/// A pose, prepared for placing many bricks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PreparedPose {
    /// Moved by half a block, so that whole coordinates are the middles of the world's cells.
    origin: DVec3,
    rotation: DMat3,
}

/// The sections around one brick, and where its points fall in them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    /// Each section's page in the cache, by `x + 2y + 4z`.
    sections: [u32; 8],
    /// The lowest and highest cell that its points read, from the first section's first cell.
    pub(super) cells: (IVec3, IVec3),
    /// Where the point (0, 0, 0) is from that same cell, in fixed point.
    pub(super) start: IVec3,
    /// What half a cell along each grid axis adds to that.
    pub(super) steps: [IVec3; 3],
    is_uniform: bool,
    version: u64,
}

impl Point {
    /// What to add to a point to move it by this many half cells.
    pub(crate) const fn step(by: IVec3) -> i16 {
        (by.x + 32 * by.z + 1024 * by.y) as i16
    }

    /// The middle of the cell at `place`.
    #[inline]
    pub(crate) fn of_cell(place: usize) -> Self {
        Self(Self::step(offset_of(place) * 2 + 2) as u16)
    }

    /// The points at each of `steps` from this one.
    #[inline]
    pub(crate) fn plus_each(self, steps: [i16; 4]) -> [Self; 4] {
        let [sums, _]: [[Self; 4]; 2] =
            cast(i16x8::splat(self.0 as i16) + cast::<_, i16x8>([steps; 2]));
        sums
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn half_cells(self) -> IVec3 {
        IVec3::splat(self.0.into()) >> IVec3::new(0, 10, 5) & 31
    }
}

impl Add<i16> for Point {
    type Output = Self;
    #[inline]
    fn add(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }
}

impl PointBounds {
    #[inline(always)]
    pub(crate) fn of(points: &[Point]) -> Self {
        let [x, y, z] = [0, 10, 5].map(|shift| {
            let along = points.iter().map(|point| (point.0 >> shift & 31) as i16);
            along.fold((i16::MAX, 0), |(min, max), at| (min.min(at), max.max(at)))
        });
        Self {
            min: [x.0, y.0, z.0].map(i32::from).into(),
            max: [x.1, y.1, z.1].map(i32::from).into(),
        }
    }
}

impl PreparedPose {
    pub(crate) fn new(pose: &Pose) -> Self {
        Self { origin: pose.origin - 0.5, rotation: DMat3::from_quat(pose.rotation) }
    }

    /// The window of the brick at `corner`. If sections are lacking, they are added to `missing`.
    pub(crate) fn window(
        &self,
        corner: IVec3,
        points: PointBounds,
        cache: &mut LightCache,
        missing: &mut Vec<IVec3>,
    ) -> Option<Window> {
        let start = self.origin + self.rotation * (corner.as_dvec3() - 0.5);
        let middle = start + self.rotation * DVec3::splat(4.5);
        let centre = start + self.rotation * (points.min + points.max).as_dvec3() / 4.0;
        let extent = self.rotation.abs() * (points.max - points.min).as_dvec3() / 4.0;
        let cells = |extent: DVec3| {
            let min = (centre - extent).max(middle - POINT_RADIUS) - ROUNDING;
            let max = (centre + extent).min(middle + POINT_RADIUS) + ROUNDING;
            (min.floor().as_ivec3(), max.floor().as_ivec3() + 1)
        };
        // One cell more, for `walls`. Where the radius cuts that off, it misjudges a rare corner.
        let (wide, (min, max)) = (cells(extent + self.rotation.abs() * DVec3::ONE), cells(extent));
        let (first, last): (IVec3, IVec3) = (wide.0 >> 4, wide.1 >> 4);

        let fixed = |blocks: DVec3| (blocks * f64::from(1 << FRACTION_BITS)).round().as_ivec3();
        let mut window = Window {
            sections: [0; 8],
            cells: (min - first * 16, max - first * 16),
            // Samples keep 8 bits of the fraction; the addend rounds to the nearest.
            start: fixed(start - (first * 16).as_dvec3()) + (1 << (FRACTION_BITS - 9)),
            steps: [0, 1, 2].map(|axis| fixed(self.rotation.col(axis) / 2.0)),
            is_uniform: true,
            version: 0,
        };
        let spans = (last - first).cmpgt(IVec3::ZERO).bitmask() as usize;
        let missing_before = missing.len();
        for index in 0..8 {
            if index & spans != index {
                window.sections[index] = window.sections[index & spans];
                continue;
            }
            let position = first + (IVec3::splat(index as i32) >> IVec3::new(0, 1, 2) & 1);
            let Some(entry) = cache.read(position) else {
                missing.push(position);
                continue;
            };
            window.sections[index] = entry.page;
            window.is_uniform &= entry.is_uniform && window.sections[index] == window.sections[0];
            window.version = window.version.max(entry.version);
        }
        (missing.len() == missing_before).then_some(window)
    }
}

impl Window {
    /// The cache's version when one of its sections last changed.
    pub(crate) fn version(&self) -> u64 {
        self.version
    }

    /// The light at one place: the eight cells around it, weighted by nearness.
    #[inline]
    pub(crate) fn sample(&self, cache: &LightCache, half_cells: IVec3) -> Sample {
        let at = (0..3).fold(self.start, |at, axis| at + self.steps[axis] * half_cells[axis]);
        let (first, shares): (IVec3, IVec3) =
            (at >> FRACTION_BITS, at >> (FRACTION_BITS - 8) & 255);
        let (local, shares) = ((first & 15).as_usizevec3(), shares.as_uvec3());
        let [near, far] = if local.max_element() < 15 {
            let cells = &self.page(cache, first)[local.dot([1, 256, 16].into())..][..274];
            [0, 1].map(|x| [cells[x], cells[x + 16], cells[x + 256], cells[x + 272]])
        } else {
            let cell = |x, row: i32| self.cell(cache, first + IVec3::new(x, row / 2, row % 2));
            [0, 1].map(|x| [cell(x, 0), cell(x, 1), cell(x, 2), cell(x, 3)])
        };
        let rows = Corners::new(near).lerp(Corners::new(far), u32x4::splat(shares.x));
        let [a, b, c, d] = rows.samples();
        a.lerp(b, shares.z).lerp(c.lerp(d, shares.z), shares.y)
    }

    /// What all cells of its sections hold, if they hold the same.
    pub(super) fn uniform(&self, cache: &LightCache) -> Option<Sample> {
        self.is_uniform.then(|| self.cell(cache, IVec3::ZERO))
    }

    #[inline(always)]
    pub(super) fn cell(&self, cache: &LightCache, cell: IVec3) -> Sample {
        self.layer(cache, cell)[cell.z as usize % 16][cell.x as usize % 16]
    }

    /// The rows of the section's layer that holds `cell`.
    #[inline(always)]
    pub(super) fn layer<'a>(&self, cache: &'a LightCache, cell: IVec3) -> &'a [[Sample; 16]; 16] {
        &self.page(cache, cell).as_chunks().0.as_chunks().0[cell.y as usize % 16]
    }

    #[inline(always)]
    fn page<'a>(&self, cache: &'a LightCache, cell: IVec3) -> &'a Page {
        let section: IVec3 = cell >> 4 & 1;
        cache.page(self.sections[(section.x | section.y << 1 | section.z << 2) as usize])
    }
}

/// `cell` takes x, and the row `2y + z`. Each step rounds, so every path keeps this order of axes.
#[inline(always)]
pub(super) fn trilinear<T>(cell: impl Fn(usize, usize) -> T, lerp: impl Fn(T, T, usize) -> T) -> T {
    let (a, b) = (lerp(cell(0, 0), cell(1, 0), 0), lerp(cell(0, 1), cell(1, 1), 0));
    let (c, d) = (lerp(cell(0, 2), cell(1, 2), 0), lerp(cell(0, 3), cell(1, 3), 0));
    lerp(lerp(a, b, 2), lerp(c, d, 2), 1)
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec4};
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, RngExt, SeedableRng};

    use super::*;
    use crate::Direction;
    use crate::light::{LightSection, LightSnapshot};

    /// The corners of every face that a brick can have.
    fn all_points(rng: &mut impl Rng) -> Vec<Point> {
        let mut points = Vec::new();
        for (place, side) in (0..512).flat_map(|place| Direction::ALL.map(|side| (place, side))) {
            let mut step = side.offset() * 2;
            side.tangents().iter().for_each(|&axis| step[axis] = [-1, 1][rng.random_range(0..2)]);
            points.push(Point::of_cell(place) + Point::step(step));
        }
        points
    }

    fn section_at(position: IVec3, is_uniform: bool) -> LightSection {
        let mut section = LightSection::uniform(3, 9);
        let seed = position.as_u64vec3().wrapping_mul([73, 179, 283].into()).to_array();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed[0] ^ seed[1] << 20 ^ seed[2] << 40);
        if !is_uniform {
            rng.fill_bytes(bytemuck::bytes_of_mut(&mut section));
        }
        section
    }

    #[test]
    fn fast_paths_equal_the_plain_one_and_follow_trilinear_interpolation() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..60 {
            let mut random = || rng.random_range(-1.0..1.0);
            let rotation = DQuat::from_vec4(DVec4::from([(); 4].map(|()| random())).normalize());
            let pose = Pose { origin: DVec3::from([(); 3].map(|()| random())) * 3e7, rotation };
            let mut points = all_points(&mut rng);
            points.truncate(points.len() - round % 8);
            let (corner, is_uniform) = (IVec3::new(-8, 16, 4000), round % 10 == 0);

            let (mut cache, mut missing) = (LightCache::default(), Vec::new());
            let (prepared, bounds) = (PreparedPose::new(&pose), PointBounds::of(&points));
            assert!(prepared.window(corner, bounds, &mut cache, &mut missing).is_none());
            let sections: Vec<_> =
                missing.iter().map(|&at| (at, section_at(at, is_uniform))).collect();
            sections.iter().for_each(|(at, section)| cache.supply(*at, section));
            let window = prepared.window(corner, bounds, &mut cache, &mut missing).unwrap();
            assert_eq!(window.is_uniform, is_uniform);

            let mut fast = vec![Sample::default(); points.len()];
            let mut snapshot = LightSnapshot::default();
            snapshot.load(&window, &cache);
            crate::cpu::fastest(|avx2| snapshot.sample_all(&points, &mut fast, avx2));
            let mut in_fours = vec![Sample::default(); points.len()];
            snapshot.sample_all(&points, &mut in_fours, None);
            assert_eq!(fast, in_fours);
            for (&point, fast) in points.iter().zip(fast) {
                assert_eq!(
                    fast,
                    window.sample(&cache, point.half_cells()),
                    "round {round}, {point:?}"
                );
                let local = corner.as_dvec3() + (point.half_cells() - 1).as_dvec3() / 2.0;
                let exact = exact_sky_light(&sections, pose.to_world(local));
                assert!((f64::from(fast.light()[1]) - exact).abs() < 3.0, "{fast:?} for {exact}");
            }
        }
    }

    fn exact_sky_light(sections: &[(IVec3, LightSection)], at: DVec3) -> f64 {
        let weighted = |corner: i32| {
            let cell =
                (at - 0.5).floor().as_ivec3() + IVec3::new(corner % 2, corner / 2 % 2, corner / 4);
            let (_, section) =
                sections.iter().find(|(position, _)| *position == cell >> 4).unwrap();
            let index = (cell.rem_euclid(IVec3::splat(16))).dot(IVec3::new(1, 256, 16)) as usize;
            let level = section.sky[index / 2] >> (index % 2 * 4) & 15;
            f64::from(level) * 16.0 * (1.0 - (cell.as_dvec3() + 0.5 - at).abs()).element_product()
        };
        (0..8).map(weighted).sum()
    }
}
