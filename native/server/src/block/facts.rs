//! What the host has told the server about block states.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use zarith_core::StateId;
use zarith_core::block::{BlockFacts, Shape};
use zarith_core::grid::Block;

use crate::{Server, ServerError};

#[derive(Debug, Default)]
pub(crate) struct Facts(FxHashMap<StateId, BlockFacts>);

impl Facts {
    pub(crate) fn get(&self, state: StateId) -> Option<&BlockFacts> {
        self.0.get(&state)
    }

    pub(crate) fn outline(&self, state: StateId) -> Option<&Shape> {
        self.0.get(&state).map(|facts| &facts.outline)
    }

    pub(crate) fn block(&self, state: StateId) -> Result<Block, ServerError> {
        let facts = self.0.get(&state).ok_or(ServerError::MissingFacts(state))?;
        Ok(Block { state, kind: facts.kind() })
    }
}

impl Server {
    /// Says what `state` is. A state must be supplied before a block of it enters a group.
    pub fn supply_facts(&mut self, state: StateId, facts: BlockFacts) {
        let facts = facts.confined();
        self.physics.materials.supply(state, &facts);
        self.tracking.vanilla.supply(state, &facts);
        self.fire.fuels.supply(state, &facts);
        self.facts.0.insert(state, facts);
    }

    /// Forgets all facts, as after a data pack reload. Blocks already in groups keep their kind.
    pub fn forget_facts(&mut self) {
        self.facts.0.clear();
    }

    /// Those of `states` that have not been supplied: ascending, each once.
    pub fn missing_facts(&self, states: impl IntoIterator<Item = StateId>) -> Vec<StateId> {
        let missing = states.into_iter().filter(|state| !self.facts.0.contains_key(state));
        missing.collect::<BTreeSet<_>>().into_iter().collect()
    }
}
