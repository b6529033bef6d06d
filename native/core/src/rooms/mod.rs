//! The air that a hull keeps dry. Server and client find it alike, each from its own grid.
//!
//! A room is air that is sealed, or lies below its lowest way out while the grid is upright. Every
//! solid block is a wall.

mod bilge;
mod breaches;
mod caulk;
mod cut;
mod interior;
mod layer;
mod room;
mod search;
mod sills;
mod water;

use std::ops::Range;

pub use bilge::Bilge;
pub(crate) use cut::Plane;
use glam::{DVec3, IVec3};
pub use interior::Interior;
use layer::Span;
pub use room::Room;
pub use water::Water;

use crate::block::Kind;
use crate::grid::Block;

/// The rooms of a grid, numbered from 0.
#[derive(Clone, Debug, Default)]
pub struct Rooms {
    /// The height of the first layer.
    bottom: i32,
    /// Each by ascending z, then x.
    layers: Vec<Vec<Span>>,
    /// The room that each basin of the search has become.
    of_basin: Vec<usize>,
    rooms: Vec<Room>,
    sills: Vec<Opening>,
}

/// A row of a room's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "grid coordinates and a room's number")]
pub struct Run {
    pub x: Range<i32>,
    pub y: i32,
    pub z: i32,
    pub room: usize,
}

/// A way for water into a room, and out of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    /// The room on one side.
    pub room: usize,
    /// The room on the other. `None` for the outside.
    pub beyond: Option<usize>,
    /// The middle of its lower edge.
    pub at: DVec3,
    /// In blocks.
    pub width: f64,
    /// In blocks.
    pub height: f64,
}

/// Whether what a cell holds keeps water out.
pub fn is_wall(block: Option<Block>) -> bool {
    block.is_some_and(|block| block.kind == Kind::Solid)
}

impl Rooms {
    /// The rooms, by number.
    pub fn all(&self) -> &[Room] {
        &self.rooms
    }

    /// Whether there is no room.
    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty()
    }

    /// Where water runs over the rims of open rooms.
    pub fn sills(&self) -> &[Opening] {
        &self.sills
    }

    /// The room that has `cell` as air.
    pub fn at(&self, cell: IVec3) -> Option<usize> {
        layer::span_at(self.spans(cell.y), cell.x, cell.z).map(|span| self.of_basin[span.basin])
    }

    /// All rooms lie between these heights.
    pub fn heights(&self) -> Range<i32> {
        self.bottom..self.bottom + self.layers.len() as i32
    }

    /// The air of all rooms, by ascending y, z and x.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.heights().flat_map(|y| self.runs_at(y))
    }

    /// The air of all rooms in one layer.
    pub fn runs_at(&self, y: i32) -> impl Iterator<Item = Run> {
        self.spans(y).iter().map(move |&Span { z, from, to, basin }| Run {
            x: from..to,
            y,
            z,
            room: self.of_basin[basin],
        })
    }

    fn spans(&self, y: i32) -> &[Span] {
        if self.heights().contains(&y) { &self.layers[(y - self.bottom) as usize] } else { &[] }
    }
}
