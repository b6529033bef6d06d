//! Stands in for the game: numbers block states, and answers what a server or a client asks.

use std::collections::HashMap;
use std::iter;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use glam::IVec3;
use zarith_core::block::{BlockFacts, BlockModel, Layer};
use zarith_core::client::{Client, Host};
use zarith_core::light::LightSection;
use zarith_core::mesh::{DrawRange, Vertex};
use zarith_core::{GroupId, Pose, StateId};
use zarith_formats::{BlockState, Structure};
use zarith_server::{GroupFlags, PlayerId, Server};

use crate::assets::{Assets, Baked, Source};
use crate::progress;

/// A game of baked states under an open sky. States are numbered from 0 as they are first named.
pub struct StandIn {
    assets: Assets,
    ids: HashMap<BlockState, StateId>,
    baked: Vec<Baked>,
    draws_special_blocks: bool,
}

/// A group as a client draws it.
pub struct Meshed {
    /// The vertex buffer, which also has spare room between the ranges.
    pub vertices: Vec<Vertex>,
    /// The quads to draw.
    pub ranges: Vec<DrawRange>,
}

impl StandIn {
    /// Opens game jars and resource packs, or with no paths the built-in pack.
    pub fn open(assets: &[PathBuf]) -> Result<Self> {
        Assets::open(assets).map(Self::new)
    }

    /// Bakes from `assets`.
    pub fn new(assets: Assets) -> Self {
        Self { assets, ids: HashMap::new(), baked: Vec::new(), draws_special_blocks: true }
    }

    /// Keeps chests, beds and signs out of meshes, as the game does, instead of drawing boxes.
    pub fn without_special_blocks(self) -> Self {
        Self { draws_special_blocks: false, ..self }
    }

    /// The packs it bakes from.
    pub fn assets(&mut self) -> &mut Assets {
        &mut self.assets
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

    /// Sends blocks from a server to a client, which meshes and lights them at `pose`.
    pub fn mesh_blocks(
        &mut self,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
    ) -> Result<Meshed> {
        let (group, mut server) = (GroupId(1), Server::new());
        self.supply_facts(&mut server);
        server.spawn(group, blocks, pose, GroupFlags::empty())?;
        Ok(self.watch(&mut server, group)?.1)
    }

    /// Has a new client track a server's group, and mesh it.
    pub(crate) fn watch(
        &mut self,
        server: &mut Server,
        group: GroupId,
    ) -> Result<(Client, Meshed)> {
        let (player, mut client) = (PlayerId(1), Client::new());
        while let Some(greeting) = client.poll_outgoing() {
            server.receive(player, &greeting)?;
        }
        server.start_tracking(player, group)?;
        // A large group arrives a part each tick.
        let mut time = 0;
        while client.replica().group(group).is_none() {
            server.tick(time);
            time += 1;
            let payloads: Vec<_> = iter::from_fn(|| server.poll_outgoing()).collect();
            ensure!(!payloads.is_empty(), "the server sent only a part of the group");
            payloads.iter().try_for_each(|outgoing| client.receive(&outgoing.payload))?;
        }
        let mut vertices = Vec::new();
        client.update(group, self, &mut vertices)?;
        let ranges = client.draw_list(group, 0.0, None).ranges.clone();
        Ok((client, Meshed { vertices, ranges }))
    }
}

impl Host for StandIn {
    fn state(&mut self, state: StateId) -> (BlockFacts, BlockModel) {
        let Some(baked) = self.baked(state) else {
            log::warn!("{state} has not been baked, and is not drawn");
            return Default::default();
        };
        let special = baked.source == Source::StandIn && !self.draws_special_blocks;
        (baked.facts.clone(), BlockModel { special, ..baked.model.clone() })
    }

    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8 {
        let pair = self.baked(state).zip(self.baked(neighbour));
        pair.map_or(0, |(own, other)| own.skipped_faces(other))
    }

    fn tint(&mut self, state: StateId, index: u8, _position: IVec3) -> u32 {
        self.baked(state).map_or(0xFFFFFF, |baked| baked.tint(index))
    }

    fn light(&mut self, _section: IVec3) -> LightSection {
        LightSection::OPEN_SKY
    }
}

impl Meshed {
    /// How many quads there are to draw.
    pub fn quad_count(&self) -> usize {
        self.ranges.iter().map(|range| range.quads.len()).sum()
    }

    /// The quads of one pass.
    pub fn quads(&self, layer: Layer) -> impl Iterator<Item = &[Vertex; 4]> {
        let all = self.vertices.as_chunks().0;
        let ranges = self.ranges.iter().filter(move |range| range.layer == layer);
        ranges.flat_map(|range| &all[range.quads.start as usize..range.quads.end as usize])
    }
}
