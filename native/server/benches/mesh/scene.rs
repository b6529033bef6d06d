//! A build in the world's light, from the file that Java's `SceneFile` writes.

use std::iter;

use glam::{DQuat, IVec3};
use rustc_hash::FxHashMap;
use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::bytes::{DecodeError, Reader};
use zarith_core::client::{Client, Host};
use zarith_core::light::LightSection;
use zarith_core::mesh::Vertex;
use zarith_core::{GroupId, PlayerId, Pose, StateId};
use zarith_server::{GroupFlags, Server};

pub const GROUP: GroupId = GroupId(1);
const PLAYER: PlayerId = PlayerId(1);
const NO_LIMIT: usize = u32::MAX as usize;

pub struct Scene {
    pose: Pose,
    states: Vec<(BlockFacts, BlockModel)>,
    /// A byte for each pair of states.
    skipped_faces: Vec<u8>,
    blocks: Vec<(IVec3, StateId)>,
    light: FxHashMap<IVec3, LightSection>,
}

impl Scene {
    pub fn read(bytes: &[u8]) -> Result<Self, DecodeError> {
        let input = &mut Reader::new(bytes);
        let origin = input.dvec3("origin")?;
        let rotation = DQuat::from_vec4(input.dvec3("rotation")?.extend(input.f64("rotation")?));
        let states = input.list(NO_LIMIT, "states", |input| {
            Ok((BlockFacts::decode(input)?, BlockModel::decode(input)?))
        })?;
        let skipped_faces = input.take(states.len().pow(2), "skipped faces")?.to_vec();
        let blocks = input.list(NO_LIMIT, "blocks", |input| {
            Ok((input.ivec3("position")?, StateId(input.u32("state")?)))
        })?;
        let light = input.list(NO_LIMIT, "sections", |input| {
            let position = input.ivec3("section")?;
            let bytes = input.take(size_of::<LightSection>(), "light")?;
            Ok((position, bytemuck::pod_read_unaligned(bytes)))
        })?;
        input.finish()?;
        let (pose, light) = (Pose { origin, rotation }, light.into_iter().collect());
        Ok(Self { pose, states, skipped_faces, blocks, light })
    }

    pub fn opaque_cubes(&self) -> Vec<IVec3> {
        let is_cube: Vec<_> = self.states.iter().map(|(facts, _)| facts.is_opaque_cube()).collect();
        self.blocks.iter().filter(|(_, state)| is_cube[state.0 as usize]).map(|b| b.0).collect()
    }

    pub fn spawn_and_mesh(&mut self) -> crate::Result<(Server, Client, Vec<Vertex>)> {
        let (mut server, mut client) = (Server::new(), Client::new());
        for (state, (facts, _)) in (0..).map(StateId).zip(&self.states) {
            server.supply_facts(state, facts.clone());
        }
        server.spawn(GROUP, self.blocks.iter().copied(), self.pose, GroupFlags::empty())?;
        while let Some(greeting) = client.poll_outgoing() {
            server.receive(PLAYER, &greeting)?;
        }
        server.start_tracking(PLAYER, GROUP)?;
        for time in 0..1000 {
            server.tick(time);
            iter::from_fn(|| server.poll_outgoing())
                .try_for_each(|o| client.receive(&o.payload))?;
            if client.replica().group(GROUP).is_some() {
                break;
            }
        }
        let mut vertices = Vec::new();
        client.update(GROUP, self, &mut vertices)?;
        Ok((server, client, vertices))
    }
}

impl Host for Scene {
    fn state(&mut self, state: StateId) -> (BlockFacts, BlockModel) {
        self.states[state.0 as usize].clone()
    }

    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8 {
        self.skipped_faces[state.0 as usize * self.states.len() + neighbour.0 as usize]
    }

    /// Every colour costs the same.
    fn tint(&mut self, _state: StateId, _index: u8, _position: IVec3) -> u32 {
        0x91_bd59
    }

    fn light(&mut self, section: IVec3) -> LightSection {
        self.light[&section]
    }
}
