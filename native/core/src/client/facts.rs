//! The client's one table of block facts, which picking, collision, fire and shade all read.

use rustc_hash::FxHashMap;

use crate::block::BlockFacts;
use crate::fire::Fuels;
use crate::{Direction, StateId};

#[derive(Debug, Default)]
pub(crate) struct FactsTable {
    entries: FxHashMap<StateId, Entry>,
    pub(super) fuels: Fuels,
}

/// The facts of a state, and what is too slow to derive from them for each block.
#[derive(Debug)]
struct Entry {
    facts: BlockFacts,
    dims_sky: bool,
}

impl FactsTable {
    /// Returns the facts as they are kept, with safe shapes.
    pub(super) fn insert(&mut self, state: StateId, facts: BlockFacts) -> &BlockFacts {
        let facts = facts.confined();
        // Slabs and stairs dampen nothing; the game stops light at their shape.
        let is_closed = |side| facts.occlusion.face(side).is_full();
        let dims_sky = facts.light_dampening > 0 || Direction::ALL.into_iter().any(is_closed);
        self.fuels.supply(state, &facts);
        &self.entries.entry(state).insert_entry(Entry { dims_sky, facts }).into_mut().facts
    }

    pub(crate) fn get(&self, state: StateId) -> Option<&BlockFacts> {
        self.entries.get(&state).map(|entry| &entry.facts)
    }

    pub(crate) fn dims_sky(&self, state: StateId) -> bool {
        self.entries.get(&state).is_some_and(|entry| entry.dims_sky)
    }
}
