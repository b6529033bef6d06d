//! One group as seen from straight above.

use std::collections::BTreeMap;

use glam::{DVec3, IVec2, IVec3, Vec3, Vec3Swizzles};

use super::{Chunk, OPEN, PROBE};
use crate::block::GridBox;
use crate::grid::{Brick, Grid, Mask, place_of};
use crate::pick::Line;
use crate::{Pose, StateId};

const BRICK: GridBox = GridBox { min: Vec3::ZERO, max: Vec3::splat(8.0) };

/// For each column `x + 16z` of a chunk, the lowest y that is not covered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Heights {
    pub(super) rain: [i16; 256],
    pub(super) light: [i16; 256],
}

impl Heights {
    const NONE: Self = Self { rain: [OPEN; 256], light: [OPEN; 256] };

    pub(super) fn highest<'a>(layers: impl Iterator<Item = &'a Box<Self>>) -> Self {
        layers.fold(Self::NONE, |all, layer| Self {
            rain: std::array::from_fn(|column| all.rain[column].max(layer.rain[column])),
            light: std::array::from_fn(|column| all.light[column].max(layer.light[column])),
        })
    }
}

/// The box in the world around a cube of the grid.
struct Extent {
    min: DVec3,
    max: DVec3,
}

impl Extent {
    fn of_cube(pose: &Pose, corner: IVec3, edge: f64) -> Self {
        let centre = pose.to_world(corner.as_dvec3() + edge / 2.0);
        let half: DVec3 = DVec3::AXES.iter().map(|&axis| (pose.rotation * axis).abs()).sum();
        Self { min: centre - half * (edge / 2.0), max: centre + half * (edge / 2.0) }
    }

    /// The first and the last column whose probe is within it.
    fn columns(&self) -> (IVec2, IVec2) {
        ((self.min - PROBE).xz().ceil().as_ivec2(), (self.max - PROBE).xz().floor().as_ivec2())
    }

    fn chunks(&self) -> impl Iterator<Item = Chunk> + use<> {
        let (first, last) = self.columns();
        rectangle(first >> 4, last >> 4).map(Chunk::from)
    }
}

pub(super) fn chunks_under_block(pose: &Pose, position: IVec3) -> impl Iterator<Item = Chunk> {
    Extent::of_cube(pose, position, 1.0).chunks()
}

/// The heights of `grid` over the wanted chunks that it covers.
pub(super) fn measure(
    grid: &Grid,
    pose: &Pose,
    dims: impl Fn(StateId) -> bool,
    is_wanted: impl Fn(Chunk) -> bool,
) -> BTreeMap<Chunk, Box<Heights>> {
    let mut bricks: Vec<_> = (grid.bricks().iter())
        .map(|brick| (brick, Extent::of_cube(pose, brick.corner(), 8.0)))
        .filter(|(brick, extent)| !brick.live().is_empty() && extent.chunks().any(&is_wanted))
        .collect();
    // From the top down, so that a column is not followed into bricks that cannot raise it.
    bricks.sort_unstable_by(|a, b| b.1.max.y.total_cmp(&a.1.max.y));

    let direction = pose.rotation.inverse() * DVec3::NEG_Y;
    let mut chunks = BTreeMap::new();
    for (brick, extent) in bricks {
        let masks = [brick.live() & brick.weighs(), dimming(brick, &dims)];
        let (first, last) = extent.columns();
        for chunk in extent.chunks().filter(|&chunk| is_wanted(chunk)) {
            let Heights { rain, light } =
                &mut **chunks.entry(chunk).or_insert_with(|| Box::new(Heights::NONE));
            let corner = IVec2::from(chunk) * 16;
            for column in rectangle(first.max(corner), last.min(corner + 15)) {
                let index = (column - corner).dot(IVec2::new(1, 16)) as usize;
                let probe = column.as_dvec2() + PROBE.xz();
                let sky = DVec3::new(probe.x, extent.max.y + 1.0, probe.y);
                for (height, mask) in [&mut rain[index], &mut light[index]].into_iter().zip(&masks)
                {
                    if *height < first_open(extent.max.y) {
                        let start = pose.to_local(sky) - brick.corner().as_dvec3();
                        let fall = distance_to(mask, &Line { start, direction });
                        *height = fall.map_or(OPEN, |fall| first_open(sky.y - fall)).max(*height);
                    }
                }
            }
        }
    }
    chunks.retain(|_, heights| **heights != Heights::NONE);
    chunks
}

fn dimming(brick: &Brick, dims: impl Fn(StateId) -> bool) -> Mask {
    let palette: Vec<_> = brick.palette().iter().copied().map(dims).collect();
    let mut mask = brick.live();
    if palette.contains(&false) {
        for place in brick.live().places() {
            mask.set(place, palette[brick.palette_index(place)]);
        }
    }
    mask
}

/// How far a line in a brick's frame goes until it meets a cell of `mask`.
fn distance_to(mask: &Mask, line: &Line) -> Option<f64> {
    let (entry, _) = line.enters(BRICK, IVec3::ZERO)?;
    let cells = line.cells(entry, f64::MAX, BRICK).filter(|&cell| mask.get(place_of(cell)));
    cells.filter_map(|cell| line.enters(GridBox::UNIT, cell)).map(|(distance, _)| distance).next()
}

/// The lowest cell whose probe is not beneath a surface. It saturates far outside any world.
fn first_open(surface: f64) -> i16 {
    (surface - PROBE.y).ceil() as i16
}

fn rectangle(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |z| (first.x..=last.x).map(move |x| IVec2::new(x, z)))
}
