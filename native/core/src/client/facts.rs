//! The client's one table of block facts, which picking, collision, fire and shade all read.

use rustc_hash::FxHashMap;

use crate::block::BlockFacts;
use crate::fire::{Fuel, FuelSource};
use crate::{Direction, StateId};

#[derive(Debug, Default)]
pub(crate) struct FactsTable(FxHashMap<StateId, Entry>);

/// The facts of a state, and what is too slow to derive from them for each block.
#[derive(Debug)]
struct Entry {
    facts: BlockFacts,
    fuel: Fuel,
    dims_sky: bool,
}

impl FactsTable {
    /// Returns the facts as they are kept, with safe shapes.
    pub(super) fn insert(&mut self, state: StateId, facts: BlockFacts) -> &BlockFacts {
        let facts = facts.confined();
        // Slabs and stairs dampen nothing; the game stops light at their shape.
        let is_closed = |side| facts.occlusion.face(side).is_full();
        let dims_sky = facts.light_dampening > 0 || Direction::ALL.into_iter().any(is_closed);
        let entry = Entry { fuel: Fuel::of(&facts), dims_sky, facts };
        &self.0.entry(state).insert_entry(entry).into_mut().facts
    }

    pub(crate) fn get(&self, state: StateId) -> Option<&BlockFacts> {
        self.0.get(&state).map(|entry| &entry.facts)
    }

    pub(crate) fn dims_sky(&self, state: StateId) -> bool {
        self.0.get(&state).is_some_and(|entry| entry.dims_sky)
    }
}

impl FuelSource for FactsTable {
    fn fuel(&self, state: StateId) -> Option<Fuel> {
        self.0.get(&state).map(|entry| entry.fuel)
    }
}
