//! Keeps a grid's rooms current through edits, and knows how high the water stands in them.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::IVec3;

use super::search::Search;
use super::{Rooms, Water, is_wall};
use crate::Direction;

use crate::grid::Grid;

/// A solid cell looks for its room this far up and down, as a ladder in a shaft must.
const LONGEST_SHAFT: i32 = 16;

pub(super) type Cells = BTreeSet<[i32; 3]>;

/// The rooms of a grid and their water. They are found at once on first use, and after edits by a
/// search of some ticks, during which the old ones stand.
#[derive(Clone, Debug, Default)]
pub struct Interior {
    rooms: OnceLock<Rooms>,
    /// The cells that the rooms take for walls, though they hold no solid block now.
    pub(super) gaps: Cells,
    /// The cells that count as whole walls until a block is put there.
    pub(super) caulk: Cells,
    /// With the gaps that it takes for air.
    search: Option<Box<(Search, Cells)>>,
    is_stale: bool,
    /// The grid height of the water in each room. The rooms past the end are dry.
    pub levels: Vec<f64>,
}

/// What a cell is to the rooms.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Wall,
    Gap,
    /// Of a room, or outside.
    Air(Option<usize>),
}

impl Interior {
    /// The work of one tick's search, in bricks and rows of air.
    pub const STEP: usize = 1024;

    /// The rooms.
    pub fn rooms(&self, grid: &Grid) -> &Rooms {
        self.rooms.get_or_init(|| {
            let mut search =
                Search::new(grid, self.gaps.union(&self.caulk).map(|&cell| cell.into()));
            search.advance(usize::MAX).expect("the budget has no end")
        })
    }

    /// Whether the rooms have been asked for yet.
    pub fn is_found(&self) -> bool {
        self.rooms.get().is_some()
    }

    /// Whether [`advance`](Self::advance) has work to do.
    pub fn is_outdated(&self) -> bool {
        self.is_stale || self.search.is_some()
    }

    /// Says that a cell has become a wall, or has ceased to be one.
    pub fn note(&mut self, cell: IVec3, is_solid: bool) {
        let cell = cell.to_array();
        _ = if is_solid { self.gaps.remove(&cell) } else { self.gaps.insert(cell) };
        self.caulk.remove(&cell);
        self.search.iter_mut().for_each(|search| _ = search.1.remove(&cell));
        self.is_stale = true;
    }

    /// Has the rooms be found again.
    pub fn outdate(&mut self) {
        self.is_stale = true;
    }

    /// Searches on for about `budget`. If that ends the search, returns the interior as it was.
    /// `breaches` lists the cells that are to stay walls.
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        breaches: impl FnOnce(&Self) -> Vec<IVec3>,
    ) -> Option<Self> {
        if self.search.is_none() && std::mem::take(&mut self.is_stale) {
            // Only rooms tell breaches from other gaps, so the first search keeps them all.
            self.is_stale = !self.is_found() && !self.gaps.is_empty();
            let kept = match self.is_found() {
                true => breaches(self).into_iter().map(Into::into).collect(),
                false => self.gaps.clone(),
            };
            let search = Search::new(grid, kept.union(&self.caulk).map(|&cell| cell.into()));
            self.search = Some(Box::new((search, &self.gaps - &kept)));
        }
        let rooms = self.search.as_mut()?.0.advance(budget)?;
        let gaps = &self.gaps - &self.search.take()?.1;
        let (caulk, is_stale) = (std::mem::take(&mut self.caulk), self.is_stale);
        let next = Self { rooms: rooms.into(), gaps, caulk, is_stale, ..Self::default() };
        Some(std::mem::replace(self, next))
    }

    /// The grid height of a room's water: minus infinity if it is dry.
    pub fn level(&self, room: usize) -> f64 {
        self.levels.get(room).copied().unwrap_or(f64::NEG_INFINITY)
    }

    /// Whether a cell was a wall when the rooms were found.
    pub fn is_gap(&self, cell: IVec3) -> bool {
        self.gaps.contains(&cell.to_array())
    }

    /// The cells that [`chinks`](Self::chinks) gave and that are still empty.
    pub fn caulk(&self) -> Vec<IVec3> {
        self.caulk.iter().map(|&cell| cell.into()).collect()
    }

    /// Makes whole walls of these cells.
    pub fn add_caulk(&mut self, grid: &Grid, cells: &[IVec3]) {
        for &cell in cells.iter().filter(|&&cell| !is_wall(grid.block_at(cell))) {
            self.is_stale |= self.caulk.insert(cell.into());
        }
    }

    pub(crate) fn listed_cells(&self) -> usize {
        self.gaps.len() + self.caulk.len()
    }

    /// The room that a cell is in. Carpets, doors and the like count as the room around them.
    pub fn room_of(&self, grid: &Grid, cell: IVec3) -> Option<usize> {
        if self.rooms(grid).is_empty() || !Grid::reaches(cell) {
            return None;
        }
        let air = |cell| match self.place(grid, cell) {
            Place::Air(room) => Some(room),
            _ => None,
        };
        match (self.place(grid, cell), air(cell + IVec3::Y)) {
            (Place::Air(room), _) => return room,
            (Place::Wall, Some(Some(room))) => return Some(room),
            _ => {}
        }
        // The outside is less than any room.
        let beside = Direction::ALL.into_iter().filter_map(|side| air(cell + side.offset())).min();
        let shaft = |step: IVec3| (2..=LONGEST_SHAFT).find_map(|far| air(cell + step * far));
        beside.unwrap_or_else(|| shaft(IVec3::NEG_Y).flatten().or_else(|| shaft(IVec3::Y)?))
    }

    /// The level in the room that a cell is in, if it is in one.
    pub fn water_level(&self, grid: &Grid, cell: IVec3) -> Option<f32> {
        let room = self.room_of(grid, cell)?;
        Some(self.level(room) as f32)
    }

    /// Takes on what a save or a packet says.
    pub fn restore(&mut self, grid: &Grid, water: &Water) {
        self.add_caulk(grid, &water.caulk);
        for &cell in water.breaches.iter().filter(|&&cell| !is_wall(grid.block_at(cell))) {
            if !self.is_gap(cell) {
                self.note(cell, false);
            }
        }
        self.levels.clear();
        for &(cell, level) in &water.levels {
            let rooms = self.rooms(grid);
            if let (Some(room), count) = (rooms.at(cell), rooms.all().len()) {
                self.levels.resize(count, f64::NEG_INFINITY);
                self.levels[room] = level.into();
            }
        }
    }

    pub(super) fn place(&self, grid: &Grid, cell: IVec3) -> Place {
        if is_wall(grid.block_at(cell)) || self.caulk.contains(&cell.to_array()) {
            Place::Wall
        } else if self.is_gap(cell) {
            Place::Gap
        } else {
            Place::Air(self.rooms(grid).at(cell))
        }
    }
}
