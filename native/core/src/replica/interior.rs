//! A group's rooms as its client has them. The server says which cells are breaches.

use glam::IVec3;

use crate::bytes::Reader;
use crate::grid::Grid;
use crate::rooms::{Interior, Water};

/// A search waits this many ticks after an edit, for the breaches that follow the edit...
const PATIENCE: u8 = 4;
/// ...but no longer than this after the first of many.
const LONGEST_WAIT: u8 = 40;
const ENTRY_BYTES: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct ReplicaInterior {
    pub(super) interior: Interior,
    pub(super) revision: u64,
    water: Water,
    /// The ticks until a search may start, and those that it has waited.
    wait: (u8, u8),
}

impl ReplicaInterior {
    /// The rooms of a group that has arrived. Damaged water leaves them dry.
    pub(super) fn new(grid: &Grid, section: Option<&Vec<u8>>) -> Self {
        let mut rooms = Self::default();
        match section.map(|bytes| Water::decode(&mut Reader::new(bytes), Water::MOST_SENT)) {
            Some(Ok(water)) => rooms.set_water(grid, water),
            Some(Err(error)) => log::warn!("the water in a group is unreadable: {error}"),
            None => {}
        }
        rooms
    }

    /// What is reckoned for the server's lists, and for what is made of them.
    pub(super) fn bytes(&self) -> usize {
        ENTRY_BYTES
            * (self.interior.listed_cells() + self.water.breaches.len() + self.water.levels.len())
    }

    pub(super) fn note(&mut self, cell: IVec3, is_solid: bool) {
        self.interior.note(cell, is_solid);
        self.wait.0 = PATIENCE;
    }

    pub(super) fn set_water(&mut self, grid: &Grid, water: Water) {
        if water.breaches != self.water.breaches {
            self.interior.outdate();
        }
        self.interior.restore(grid, &water);
        // The interior keeps the caulk, and drops it where a block is placed.
        self.water = Water { caulk: Vec::new(), ..water };
        self.revision += 1;
    }

    /// `unconfirmed` are the cells that the player has broken, of which the server knows nothing yet.
    pub(super) fn tick(&mut self, grid: &Grid, unconfirmed: impl Iterator<Item = IVec3>) {
        if !self.interior.is_outdated() || !self.interior.is_found() {
            return;
        }
        self.wait = (self.wait.0.saturating_sub(1), self.wait.1.saturating_add(1));
        if self.wait.0 > 0 && self.wait.1 < LONGEST_WAIT {
            return;
        }
        let breaches =
            |_: &Interior| self.water.breaches.iter().copied().chain(unconfirmed).collect();
        if self.interior.advance(grid, Interior::STEP, breaches).is_some() {
            self.interior.restore(grid, &self.water);
            self.wait.1 = 0;
            self.revision += 1;
        }
    }
}
