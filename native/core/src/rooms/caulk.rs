//! Finds the chinks that a builder has left in a hull, where the game's water stays out anyway.

use glam::IVec3;

use super::interior::{Cells, Place};
use super::{Interior, Room, Water, is_wall};
use crate::Direction;
use crate::grid::{Block, Grid};

/// A chink is at most this many cells wide.
const WIDEST: i32 = 2;
/// Chinks are left open unless closing them gives this many times the air.
const LEAST_GAIN: f64 = 1.25;

impl Interior {
    /// The cells below the height `deck` that must count as walls for the hull to hold its air.
    /// `is_dam` names the blocks that keep the game's water out, as signs and open gates do.
    pub fn chinks(&self, grid: &Grid, deck: i32, is_dam: impl Fn(Block) -> bool) -> Vec<IVec3> {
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
        let mut chinks = &narrows(grid, deck, is_dam) - &self.gaps;
        let stuffed = with(&chinks);
        chinks.retain(|cell| touches(&stuffed, cell, false));
        let sealed = with(&chinks);
        chinks.retain(|cell| touches(&sealed, cell, true));
        let is_worth = air(&sealed) >= LEAST_GAIN * air(self)
            && chinks.len() + self.caulk.len() <= Water::MOST_SENT;
        chinks.into_iter().filter(|_| is_worth).map(IVec3::from).collect()
    }
}

/// The cells below `deck` that hold a dam which is no wall, or lie in a short gap between two dams.
fn narrows(grid: &Grid, deck: i32, is_dam: impl Fn(Block) -> bool) -> Cells {
    let stops = |block: Block| is_wall(Some(block)) || is_dam(block);
    let mut cells = Vec::new();
    for (_, at, block) in grid.blocks().filter(|&(_, at, block)| at.y < deck && stops(block)) {
        cells.extend((!is_wall(Some(block))).then_some(at));
        for step in IVec3::AXES {
            let next =
                (1..=WIDEST + 1).find(|&far| grid.block_at(at + step * far).is_some_and(stops));
            let gap = (1..next.unwrap_or(0)).map(|far| at + step * far);
            cells.extend(gap.filter(|cell| cell.y < deck));
        }
    }
    cells.into_iter().map(Into::into).collect()
}
