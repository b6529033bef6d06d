//! Reads the world's light at the points of one brick, wherever the pose puts them.

use bytemuck::{Pod, Zeroable};
use glam::{DMat3, DVec3, IVec3};

use super::section::CELLS;
use super::{LightCache, Sample};
use crate::Pose;

/// No point is farther than this from its brick's middle, so a brick reads at most 2×2×2 sections.
const POINT_RADIUS: f64 = 7.25;
/// More than the fixed-point arithmetic can be off by, in blocks.
const ROUNDING: f64 = 0.01;

/// A place in or around a brick where light is read, on a lattice of half cells.
///
/// Five bits each hold x, z and y, from 0 to 18; 0 is half a cell before the brick's corner. The
/// top byte holds how much the group's own blocks darken it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Point(u32);

/// The box around a brick's points, in half cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PointBounds {
    min: IVec3,
    max: IVec3,
}

/// A pose, prepared for placing many bricks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// Moved by half a block, so that whole coordinates are the middles of the world's cells.
    origin: DVec3,
    rotation: DMat3,
}

/// The sections around one brick, and where its points fall in them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    /// The index of each section's first cell in the cache, by `x + 2y + 4z`.
    pub(super) sections: [u32; 8],
    /// Where the point (0, 0, 0) is from the first section's first cell, in 65,536ths of a block.
    pub(super) start: IVec3,
    /// What half a cell along each grid axis adds to that.
    pub(super) steps: [IVec3; 3],
    is_uniform: bool,
    version: u64,
}

impl Point {
    /// A *key* is the low 16 bits, which only points at one place share. All are below this.
    pub(crate) const KEYS: usize = 19 << 10;

    /// What a step of half cells adds to a key.
    pub(crate) const fn step(by: IVec3) -> i16 {
        (by.x + 32 * by.z + 1024 * by.y) as i16
    }

    /// The key of the middle of the cell at `place`.
    #[inline]
    pub(crate) fn key_of_cell(place: usize) -> u16 {
        Self::step(crate::grid::offset_of(place) * 2 + 2) as u16
    }

    #[inline]
    pub(crate) fn new(key: u16, darkening: u32) -> Self {
        Self(u32::from(key) | darkening << 24)
    }

    #[inline]
    pub(crate) fn half_cells(self) -> IVec3 {
        IVec3::new(self.0 as i32, self.0 as i32 >> 10, self.0 as i32 >> 5) & 31
    }
}

impl PointBounds {
    pub(crate) fn of(points: &[Point]) -> Self {
        let none = Self { min: IVec3::MAX, max: IVec3::MIN };
        points
            .iter()
            .map(|point| point.half_cells())
            .fold(none, |Self { min, max }, at| Self { min: min.min(at), max: max.max(at) })
    }
}

impl Placement {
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
        // One cell more, for `walls`. Where the radius cuts that off, it misjudges a rare corner.
        let extent = self.rotation.abs() * ((points.max - points.min).as_dvec3() / 4.0 + 1.0);
        let section = |at: DVec3| at.floor().as_ivec3() >> 4;
        let first: IVec3 = section((centre - extent).max(middle - POINT_RADIUS) - ROUNDING);
        let last: IVec3 = section((centre + extent).min(middle + POINT_RADIUS) + ROUNDING + 1.0);

        let fixed = |blocks: DVec3| (blocks * 65_536.0).round().as_ivec3();
        let mut window = Window {
            sections: [0; 8],
            // Samples keep 8 of the 16 fraction bits; the 128 rounds to the nearest.
            start: fixed(start - (first * 16).as_dvec3()) + 128,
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
            window.sections[index] = entry.page * CELLS as u32;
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

    /// Writes the light at each of `points`, by the fastest means this processor has.
    pub(crate) fn sample_all(&self, cache: &LightCache, points: &[Point], out: &mut [Sample]) {
        let out = &mut out[..points.len()];
        if self.is_uniform {
            let cell = cache.cells()[self.sections[0] as usize];
            out.iter_mut().zip(points).for_each(|(out, point)| *out = cell.darkened(point.0 >> 24));
            return;
        }
        #[cfg(target_arch = "x86_64")]
        let done = super::avx2::sample_octets(self, cache.cells(), points, out);
        #[cfg(not(target_arch = "x86_64"))]
        let done = 0;
        for (out, &point) in out.iter_mut().zip(points).skip(done) {
            *out = self.sample_point(cache, point);
        }
    }

    pub(super) fn sample_point(&self, cache: &LightCache, point: Point) -> Sample {
        self.sample(cache, point.half_cells()).darkened(point.0 >> 24)
    }

    /// The world's light at one place: the eight cells around it, weighted by nearness.
    #[inline]
    pub(crate) fn sample(&self, cache: &LightCache, half_cells: IVec3) -> Sample {
        let at: IVec3 = (0..3).fold(self.start, |at, i| at + self.steps[i] * half_cells[i]) >> 8;
        let share = (at & 255).as_uvec3();
        let cell = |x, y, z| {
            let cell: IVec3 = (at >> 8) + IVec3::new(x, y, z);
            let (section, local): (IVec3, IVec3) = (cell >> 4 & 1, cell & 15);
            let first = self.sections[(section.x | section.y << 1 | section.z << 2) as usize];
            cache.cells()[first as usize + (local.y << 8 | local.z << 4 | local.x) as usize]
        };
        let row = |y, z| cell(0, y, z).lerp(cell(1, y, z), share.x);
        let layer = |y| row(y, 0).lerp(row(y, 1), share.z);
        layer(0).lerp(layer(1), share.y)
    }
}

#[cfg(test)]
mod tests {
    use glam::{DQuat, DVec4};
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, RngExt, SeedableRng};

    use super::*;
    use crate::Direction;
    use crate::light::LightSection;

    /// The corners of every face that a brick can have.
    fn all_points(rng: &mut impl Rng) -> Vec<Point> {
        let mut points = Vec::new();
        for (place, side) in (0..512).flat_map(|place| Direction::ALL.map(|side| (place, side))) {
            let mut step = side.offset() * 2;
            side.tangents().iter().for_each(|&axis| step[axis] = [-1, 1][rng.random_range(0..2)]);
            let key = Point::key_of_cell(place).wrapping_add_signed(Point::step(step));
            points.push(Point::new(key, rng.random_range(0..=204)));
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
            let (placement, bounds) = (Placement::new(&pose), PointBounds::of(&points));
            assert!(placement.window(corner, bounds, &mut cache, &mut missing).is_none());
            let sections: Vec<_> =
                missing.iter().map(|&at| (at, section_at(at, is_uniform))).collect();
            sections.iter().for_each(|(at, section)| cache.supply(*at, section));
            let window = placement.window(corner, bounds, &mut cache, &mut missing).unwrap();
            assert_eq!(window.is_uniform, is_uniform);

            let mut fast = vec![Sample::default(); points.len()];
            window.sample_all(&cache, &points, &mut fast);
            for (&point, fast) in points.iter().zip(fast) {
                assert_eq!(fast, window.sample_point(&cache, point), "round {round}, {point:?}");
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
