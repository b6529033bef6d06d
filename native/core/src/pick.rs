//! Finds the block that a ray hits.

use glam::{DVec3, IVec3};

use crate::block::{GridBox, Shape};
use crate::grid::Grid;
use crate::{CellId, Direction, Pose, StateId};

/// A ray gives up after crossing this many cells of a group's bounds.
pub(crate) const CELLS_PER_RAY: usize = 256;

/// A line of sight in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: DVec3,
    /// Where it heads. Any length but zero.
    pub direction: DVec3,
    /// How far it goes, in blocks.
    pub reach: f64,
}

/// Where a ray met a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The block's cell.
    pub cell: CellId,
    /// What the block is.
    pub state: StateId,
    /// The block's position in the grid.
    pub position: IVec3,
    /// The side that the ray came through, in the grid's frame.
    pub side: Direction,
    /// The point in the grid's frame.
    pub local_point: DVec3,
    /// The point in the world.
    pub point: DVec3,
    /// How far along the ray it is: 0 if the ray starts inside the block.
    pub distance: f64,
    /// The fire spot, if that is what the ray met. The block is then one that holds the fire, and
    /// the side is the one on which the fire is.
    pub fire: Option<IVec3>,
}

/// The first block of `grid` whose outline `ray` meets. `bounds` holds the grid's blocks. A state
/// with no known `outline` fills its cell. A ray that is not finite hits nothing.
pub fn cast<'a>(
    grid: &Grid,
    bounds: GridBox,
    pose: &Pose,
    ray: &Ray,
    outline: impl Fn(StateId) -> Option<&'a Shape>,
) -> Option<Hit> {
    cast_across(CELLS_PER_RAY, grid, bounds, pose, ray, outline)
}

/// As [`cast`], for a ray that gives up after crossing so many `cells` of the bounds.
pub fn cast_across<'a>(
    cells: usize,
    grid: &Grid,
    bounds: GridBox,
    pose: &Pose,
    ray: &Ray,
    outline: impl Fn(StateId) -> Option<&'a Shape>,
) -> Option<Hit> {
    let line = Line::new(pose, ray)?;
    let within_reach = |&(distance, _): &(f64, Direction)| distance <= ray.reach;
    let (entry, _) = line.enters(bounds, IVec3::ZERO).filter(within_reach)?;

    line.cells(entry, ray.reach, bounds).take(cells).find_map(|position| {
        let cell = grid.cell_at(position)?;
        let state = grid.block(cell)?.state;
        let boxes = outline(state).map_or(&[GridBox::UNIT][..], |shape| &shape.0);
        let entries = boxes.iter().filter_map(|&part| line.enters(part, position));
        let (distance, side) = entries.filter(within_reach).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let local_point = line.at(distance);
        let point = pose.to_world(local_point);
        Some(Hit { cell, state, position, side, local_point, point, distance, fire: None })
    })
}

/// The first of `spots` that `ray` meets. A fire fills its cell, if it has a side of `support`.
pub(crate) fn cast_at_fire(
    grid: &Grid,
    spots: &[IVec3],
    pose: &Pose,
    ray: &Ray,
    support: impl Fn(IVec3) -> Option<Direction>,
) -> Option<Hit> {
    let line = Line::new(pose, ray)?;
    let hit = |&spot: &IVec3| {
        let (distance, _) =
            line.enters(GridBox::UNIT, spot).filter(|entry| entry.0 <= ray.reach)?;
        let side = support(spot)?.opposite();
        let position = spot - side.offset();
        let cell = grid.cell_at(position)?;
        let (state, local_point) = (grid.block(cell)?.state, line.at(distance));
        let point = pose.to_world(local_point);
        Some(Hit { cell, state, position, side, local_point, point, distance, fire: Some(spot) })
    };
    spots.iter().filter_map(hit).min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// A ray in a grid's frame, with a unit direction.
pub(crate) struct Line {
    pub(crate) start: DVec3,
    pub(crate) direction: DVec3,
}

impl Line {
    fn new(pose: &Pose, ray: &Ray) -> Option<Self> {
        let direction = pose.rotation.inverse() * ray.direction.try_normalize()?;
        Some(Self {
            start: Some(pose.to_local(ray.origin)).filter(|at| at.is_finite())?,
            direction,
        })
    }

    fn at(&self, distance: f64) -> DVec3 {
        self.start + self.direction * distance
    }

    /// How far away, and through which side, it enters `part` moved by `offset`.
    pub(crate) fn enters(&self, part: GridBox, offset: IVec3) -> Option<(f64, Direction)> {
        let start = self.start - offset.as_dvec3();
        let (min, max) = (part.min.as_dvec3() - start, part.max.as_dvec3() - start);
        let (mut entry, mut exit) = (0.0, f64::INFINITY);
        let mut side = Direction::nearest(-self.direction.as_vec3());
        for axis in 0..3 {
            let speed = self.direction[axis];
            if speed == 0.0 {
                if min[axis] > 0.0 || max[axis] < 0.0 {
                    return None;
                }
                continue;
            }
            let (a, b) = (min[axis] / speed, max[axis] / speed);
            if a.min(b) > entry {
                (entry, side) = (a.min(b), Direction::along(axis, speed < 0.0));
            }
            exit = exit.min(a.max(b));
        }
        (entry <= exit && exit > 0.0).then_some((entry, side))
    }

    /// The cells of `bounds` that it crosses between two distances, in order.
    pub(crate) fn cells(&self, from: f64, to: f64, bounds: GridBox) -> impl Iterator<Item = IVec3> {
        let (min, max) = (bounds.min.as_ivec3(), bounds.max.as_ivec3() - 1);
        let first = self.at(from).floor().as_ivec3().min(max).max(min);
        std::iter::successors(Some(first), move |&cell| {
            let leaves_at = DVec3::from(std::array::from_fn(|axis| {
                let speed = self.direction[axis];
                let wall = f64::from(cell[axis] + i32::from(speed > 0.0));
                if speed == 0.0 { f64::INFINITY } else { (wall - self.start[axis]) / speed }
            }));
            let axis = leaves_at.min_position();
            let next = cell + Direction::along(axis, self.direction[axis] > 0.0).offset();
            (leaves_at[axis] <= to && (min[axis]..=max[axis]).contains(&next[axis])).then_some(next)
        })
    }
}
