//! What the host has told the server about block states.

use std::sync::{Arc, LazyLock};

use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::StateId;
use zarith_core::block::BlockFacts;
use zarith_core::fire::Fuels;
use zarith_core::grid::Block;
use zarith_vanilla::Look;

use super::density::Densities;
use super::material::Material;
use crate::ServerError;
use crate::error::Result;

/// The one table of block states. All that is derived from a state's facts belongs here.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    entries: FxHashMap<StateId, Entry>,
    /// A column in the form that clients share.
    fuels: Fuels,
    densities: Densities,
}

/// What is derived outlasts forgetting, since nobody supplies again the blocks that groups have.
#[derive(Debug)]
struct Entry {
    facts: Option<BlockFacts>,
    material: Arc<Material>,
    look: Look,
}

impl Facts {
    pub(crate) fn supply(&mut self, state: StateId, facts: BlockFacts) {
        let facts = facts.confined();
        let (material, look) = (Arc::new(Material::new(&facts, &self.densities)), Look::of(&facts));
        self.fuels.supply(state, &facts);
        self.entries.insert(state, Entry { facts: Some(facts), material, look });
    }

    /// Returns the known states whose density has changed.
    pub(crate) fn set_densities(&mut self, densities: Densities) -> FxHashSet<StateId> {
        let mut changed = FxHashSet::default();
        for (&state, entry) in &mut self.entries {
            let Some(facts) = &entry.facts else { continue };
            if densities.of(&facts.name) != entry.material.density {
                entry.material = Arc::new(Material::new(facts, &densities));
                changed.insert(state);
            }
        }
        self.densities = densities;
        changed
    }

    pub(crate) fn forget(&mut self) {
        self.entries.values_mut().for_each(|entry| entry.facts = None);
    }

    pub(crate) fn get(&self, state: StateId) -> Option<&BlockFacts> {
        self.entries.get(&state)?.facts.as_ref()
    }

    pub(crate) fn block(&self, state: StateId) -> Result<Block> {
        let facts = self.get(state).ok_or(ServerError::MissingFacts(state))?;
        Ok(Block { state, kind: facts.kind() })
    }

    pub(crate) fn find_material(&self, state: StateId) -> Option<&Arc<Material>> {
        self.entries.get(&state).map(|entry| &entry.material)
    }

    /// A state that was never supplied counts as a plain cube.
    pub(crate) fn material(&self, state: StateId) -> &Material {
        static UNKNOWN: LazyLock<Material> = LazyLock::new(|| {
            Material::new(&BlockFacts::cube("unknown:block"), &Densities::default())
        });
        self.find_material(state).map_or_else(|| &*UNKNOWN, Arc::as_ref)
    }

    pub(crate) fn look(&self, state: StateId) -> Look {
        self.entries.get(&state).map_or(Look::CUBE, |entry| entry.look)
    }

    pub(crate) fn fuels(&self) -> &Fuels {
        &self.fuels
    }
}
