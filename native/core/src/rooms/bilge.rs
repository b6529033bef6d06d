//! Whether the world's water reaches an entity, or only that of the room it is in.

use glam::{DVec3, IVec3};

use super::Interior;
use super::interior::Place;
use crate::Pose;
use crate::grid::Grid;

/// An entity is in the room that it has this far above its feet, which may dip into a heeled floor.
const ANKLE: f64 = 0.25;
/// Above any entity's head.
const OVERHEAD: f64 = 1024.0;

/// How an entity stands in a room. Heights are from its feet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bilge {
    /// Of the room's water; 0 where it is dry.
    pub depth: f64,
    /// Whether that water is over its eyes.
    pub covers_eyes: bool,
    /// The world's fluids count from here...
    pub sea_from: f64,
    /// ...to here, and not at all if that is no higher.
    pub sea_to: f64,
}

impl Interior {
    /// The room that a point of the grid is in. Of a slab or a stair in the hull, each half belongs
    /// to the air that it faces.
    pub fn room_at(&self, grid: &Grid, point: DVec3) -> Option<usize> {
        let cell = point.floor().as_ivec3();
        if self.rooms(grid).is_empty() || !Grid::reaches(cell) {
            return None;
        }
        let faced = |axis: usize| {
            let step = if point[axis] - f64::from(cell[axis]) < 0.5 { -1 } else { 1 };
            self.rooms(grid).at(cell + IVec3::AXES[axis] * step)
        };
        let is_wall = || self.place(grid, cell) == Place::Wall;
        self.room_of(grid, cell).or_else(|| (0..3).find_map(faced).filter(|_| is_wall()))
    }

    /// Whether a room is flooded to its top, and so keeps nothing out.
    pub fn is_full(&self, grid: &Grid, room: usize) -> bool {
        self.level(room) >= self.rooms(grid).all()[room].top()
    }

    /// Nothing if neither an entity's feet nor its eyes are in a room of the grid at `pose`.
    pub fn bilge(&self, grid: &Grid, pose: &Pose, feet: DVec3, eye_height: f64) -> Option<Bilge> {
        let at = |height: f64| pose.to_local(feet + DVec3::Y * height);
        let low = self.room_at(grid, at(ANKLE.min(eye_height)));
        let high = self.room_at(grid, at(eye_height));
        let under = |room: Option<usize>, height| {
            room.map_or(0.0, |room| (self.level(room) - at(height).y).max(0.0))
        };
        let shelters = |room: Option<usize>| room.is_some_and(|room| !self.is_full(grid, room));
        let (sea_from, sea_to) = match (shelters(low), shelters(high)) {
            (true, true) => (0.0, 0.0),
            (true, false) => (eye_height, OVERHEAD),
            // The game reads whole cells, and must not read that of the eyes.
            (false, true) => (0.0, eye_height - 1.0),
            (false, false) => (0.0, OVERHEAD),
        };
        let over_eyes = under(high, eye_height);
        let covers_eyes = over_eyes > 0.0;
        let depth = if covers_eyes { eye_height + over_eyes } else { under(low, 0.0) };
        low.or(high).map(|_| Bilge { depth, covers_eyes, sea_from, sea_to })
    }
}
