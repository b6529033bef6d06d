//! One group as seen from straight above.

use std::collections::BTreeMap;

use glam::{DVec3, IVec2, IVec3, Vec3, Vec3Swizzles};

use super::{Chunk, OPEN, PROBE};
use crate::block::GridBox;
use crate::collide::WorldBox;
use crate::grid::{Grid, Mask, place_of};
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

/// The first and the last column whose probe is within `extent`.
fn columns_under(extent: WorldBox) -> (IVec2, IVec2) {
    ((extent.min - PROBE).xz().ceil().as_ivec2(), (extent.max - PROBE).xz().floor().as_ivec2())
}

pub(super) fn chunks_under(extent: WorldBox) -> impl Iterator<Item = Chunk> {
    let (first, last) = columns_under(extent);
    rectangle(first >> 4, last >> 4).map(Chunk::from)
}

/// The heights of `grid` over the wanted chunks that it covers.
pub(super) fn measure(
    grid: &Grid,
    pose: &Pose,
    dims: impl Fn(StateId) -> bool,
    is_wanted: impl Fn(Chunk) -> bool,
) -> BTreeMap<Chunk, Box<Heights>> {
    let extent = |min| WorldBox::around(GridBox { min, max: min + BRICK.max }, pose);
    let mut bricks: Vec<_> = (grid.bricks().iter())
        .map(|brick| (brick, extent(brick.corner().as_vec3())))
        .filter(|&(brick, extent)| !brick.live().is_empty() && chunks_under(extent).any(&is_wanted))
        .collect();
    // From the top down, so that a column is not followed into bricks that cannot raise it.
    bricks.sort_unstable_by(|a, b| b.1.max.y.total_cmp(&a.1.max.y));

    let direction = pose.rotation.inverse() * DVec3::NEG_Y;
    let mut chunks = BTreeMap::new();
    for (brick, extent) in bricks {
        let masks = [brick.live() & brick.weighs(), brick.live_where(&dims)];
        let (first, last) = columns_under(extent);
        for chunk in chunks_under(extent).filter(|&chunk| is_wanted(chunk)) {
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
