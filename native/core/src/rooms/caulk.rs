//! Finds the chinks that a builder has left in a hull, where the game's water stays out anyway.

use glam::IVec3;

use super::interior::{Cells, Place};
use super::{Interior, Room, Water, is_wall};
use crate::Direction;
use crate::grid::{Grid, Mask, offset_of};

/// A chink is at most this many cells wide.
const WIDEST: i32 = 2;
/// Chinks are left open unless closing them gives this many times the air.
const LEAST_GAIN: f64 = 1.25;

impl Interior {
    /// The cells below the height `deck` that must count as walls for the hull to hold its air.
    pub fn chinks(&self, grid: &Grid, deck: i32) -> Vec<IVec3> {
        let with = |chinks: &Cells| {
            let mut sealed = Self::default();
            (sealed.gaps, sealed.caulk) = (self.gaps.clone(), &self.caulk | chinks);
            sealed
        };
        let air = |it: &Self| it.rooms(grid).all().iter().map(Room::volume).sum::<f64>();
        let touches = |it: &Self, cell: &[i32; 3], is_room: bool| {
            let around =
                Direction::ALL.map(|side| it.place(grid, IVec3::from(*cell) + side.offset()));
            around.into_iter().any(|it| matches!(it, Place::Air(room) if room.is_some() == is_room))
        };
        // Holes that were mined are leaks, and stay so.
        let mut chinks = &narrows(grid, deck) - &self.gaps;
        let stuffed = with(&chinks);
        chinks.retain(|cell| touches(&stuffed, cell, false));
        let sealed = with(&chinks);
        chinks.retain(|cell| touches(&sealed, cell, true));
        let is_worth = air(&sealed) >= LEAST_GAIN * air(self)
            && chinks.len() + self.caulk.len() <= Water::MOST_SENT;
        chinks.into_iter().filter(|_| is_worth).map(IVec3::from).collect()
    }
}

/// The cells below `deck` that lie in a short gap between two walls, along any axis.
fn narrows(grid: &Grid, deck: i32) -> Cells {
    let mut cells = Vec::new();
    for brick in grid.bricks().iter().filter(|brick| brick.corner().y < deck) {
        let walls = brick.live() & brick.collides();
        for side in [Direction::East, Direction::Up, Direction::South] {
            for place in (walls & !walls.beside(side, Mask::EMPTY)).places() {
                let along = |far| brick.corner() + offset_of(place) + side.offset() * far;
                let next = (1..=WIDEST + 1).find(|&far| is_wall(grid.block_at(along(far))));
                cells.extend((1..next.unwrap_or(0)).map(along).filter(|cell| cell.y < deck));
            }
        }
    }
    cells.into_iter().map(Into::into).collect()
}
