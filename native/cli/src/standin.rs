//! Stands in for the game: numbers block states, and answers what a server or a client asks.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use glam::IVec3;
use zarith_core::StateId;
use zarith_formats::{BlockState, Structure};
use zarith_server::Server;

use crate::assets::{Assets, Baked};
use crate::progress;

/// A game of baked states under an open sky. States are numbered from 0 as they are first named.
pub struct StandIn {
    assets: Assets,
    ids: HashMap<BlockState, StateId>,
    baked: Vec<Baked>,
}

impl StandIn {
    /// Opens game jars and resource packs, or with no paths the built-in pack.
    pub fn open(assets: &[PathBuf]) -> Result<Self> {
        Ok(Self { assets: Assets::open(assets)?, ids: HashMap::new(), baked: Vec::new() })
    }

    /// The packs it bakes from.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The number of a state, which is baked if it is new.
    pub fn state(&mut self, state: &BlockState) -> Result<StateId> {
        if let Some(&id) = self.ids.get(state) {
            return Ok(id);
        }
        let id = StateId(self.baked.len().try_into()?);
        self.baked.push(self.assets.bake(state)?);
        self.ids.insert(state.clone(), id);
        Ok(id)
    }

    /// The numbers of several states.
    pub fn states(&mut self, states: &[BlockState]) -> Result<Vec<StateId>> {
        let bar = progress::bar(states.len() as u64, "Baking");
        bar.wrap_iter(states.iter()).map(|state| self.state(state)).collect()
    }

    /// A structure's blocks, as a server takes them.
    pub fn blocks(&mut self, structure: &Structure) -> Result<Vec<(IVec3, StateId)>> {
        let ids = self.states(&structure.palette)?;
        let blocks = structure.blocks.iter();
        Ok(blocks.map(|block| (block.position.into(), ids[block.state as usize])).collect())
    }

    /// What a state's number stands for.
    pub fn baked(&self, state: StateId) -> Option<&Baked> {
        self.baked.get(state.0 as usize)
    }

    /// Tells a server about every state so far.
    pub fn supply_facts(&self, server: &mut Server) {
        for (id, baked) in (0..).map(StateId).zip(&self.baked) {
            server.supply_facts(id, baked.facts.clone());
        }
    }
}
