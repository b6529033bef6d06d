//! A client with one group, driven by payloads.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DQuat, DVec3, DVec4, IVec3, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::client::Client;
use zarith_core::grid::{Block, Grid};
use zarith_core::mesh::Vertex;
use zarith_core::wire::{self, GroupFlags, PoseUpdate, ToClient};
use zarith_core::{Direction, GroupId, Pose, StateId};

use crate::blocks;
use crate::world::World;

pub const GROUP: GroupId = GroupId(7);
pub type Blocks = HashMap<IVec3, StateId>;
pub type Quad = [Vertex; 4];
pub type Random = Xoshiro256PlusPlus;

pub struct Scene {
    pub client: Client,
    pub world: World,
    pub vertices: Vec<Vertex>,
    time: i64,
}

impl Scene {
    pub fn new(blocks: &Blocks, pose: Pose, world: World) -> Self {
        Self::with_flags(blocks, pose, world, GroupFlags::SOLID)
    }

    pub fn in_daylight(blocks: &Blocks) -> Self {
        Self::new(blocks, Pose::default(), World::open_sky())
    }

    pub fn with_flags(blocks: &Blocks, pose: Pose, world: World, flags: GroupFlags) -> Self {
        let mut scene = Self { client: Client::new(), world, vertices: Vec::new(), time: 0 };
        scene.spawn(GROUP, blocks, pose, flags);
        scene.update();
        scene
    }

    pub fn spawn(&mut self, id: GroupId, blocks: &Blocks, pose: Pose, flags: GroupFlags) {
        let mut blocks: Vec<_> = blocks.iter().map(|(&at, &state)| (at, block(state))).collect();
        blocks.sort_by_key(|(at, _)| at.to_array());
        let grid = Grid::from_blocks(blocks).expect("the blocks fit a grid");
        for payload in
            wire::spawn_payloads(id, 1, self.time, &pose, flags, &grid, &Default::default())
        {
            self.client.receive(&payload).expect("the spawn is sound");
        }
    }

    /// Returns the quads that were written.
    pub fn update(&mut self) -> Vec<Range<u32>> {
        let written = self.client.update(GROUP, &mut self.world, &mut self.vertices);
        written.expect("the group has arrived").to_vec()
    }

    pub fn tick(&mut self) -> Vec<Range<u32>> {
        self.time += 1;
        self.client.tick();
        self.update()
    }

    /// Plays one tick in which the server has the group at `pose`.
    pub fn send_pose(&mut self, pose: Pose) {
        self.time += 1;
        let update = PoseUpdate { game_time: self.time, pose, solid: true, teleported: false };
        self.receive(&ToClient::Pose { group: GROUP, update });
        self.client.tick();
    }

    pub fn tick_at(&mut self, pose: Pose) -> Vec<Range<u32>> {
        self.send_pose(pose);
        self.update()
    }

    /// Moves the group, and waits for playback to catch up.
    pub fn move_to(&mut self, pose: Pose) {
        (0..10).for_each(|_| _ = self.tick_at(pose));
    }

    pub fn set(&mut self, position: IVec3, state: Option<StateId>) {
        let grid = self.client.replica().group(GROUP).expect("the group has arrived").grid();
        let packet = match (grid.cell_at(position), state.map(block)) {
            (Some(cell), Some(block)) => ToClient::State { group: GROUP, cell, block },
            (None, Some(block)) => ToClient::Placed { group: GROUP, position, block },
            (cell, None) => ToClient::Removed { group: GROUP, cells: cell.into_iter().collect() },
        };
        self.receive(&packet);
    }

    pub fn receive(&mut self, packet: &ToClient) {
        self.client.receive(&packet.encode()).expect("the packet is sound");
    }

    /// All quads, in drawing order.
    pub fn quads(&mut self) -> Vec<Quad> {
        let ranges = &self.client.draw_list(GROUP, 1.0, None).ranges;
        let quads = self.vertices.as_chunks::<4>().0;
        ranges.iter().flat_map(|range| range.quads.clone()).map(|i| quads[i as usize]).collect()
    }
}

fn block(state: StateId) -> Block {
    Block { state, kind: blocks::facts(state).kind() }
}

pub fn cuboid(corner: IVec3, size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.element_product())
        .map(move |i| corner + IVec3::new(i % size.x, i / size.x / size.z, i / size.x % size.z))
}

pub fn filled(size: [i32; 3], state: StateId) -> Blocks {
    cuboid(IVec3::ZERO, size.into()).map(|at| (at, state)).collect()
}

pub fn placed(blocks: &[([i32; 3], StateId)]) -> Blocks {
    blocks.iter().map(|&(at, state)| (at.into(), state)).collect()
}

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Blocks on both sides of zero, over 3×3×3 bricks.
pub fn random_blocks(random: &mut Random, states: &[StateId], density: f64) -> Blocks {
    let mut block = |at| {
        random.random_bool(density).then(|| (at, states[random.random_range(0..states.len())]))
    };
    cuboid(IVec3::splat(-3), IVec3::splat(14)).filter_map(&mut block).collect()
}

pub fn random_vector(random: &mut Random, reach: f64) -> DVec3 {
    DVec3::from([(); 3].map(|()| random.random_range(-reach..reach)))
}

pub fn random_pose(random: &mut Random) -> Pose {
    let parts = DVec4::from([(); 4].map(|()| random.random_range(-1.0..1.0)));
    Pose { origin: random_vector(random, 50.0), rotation: DQuat::from_vec4(parts.normalize()) }
}

pub fn corners(quad: &Quad) -> [Vec3; 4] {
    quad.map(|vertex| vertex.position.into())
}

pub fn normal(quad: &Quad) -> Vec3 {
    let [a, b, c, _] = corners(quad);
    (b - a).cross(c - a).normalize()
}

pub fn facing(quad: &Quad) -> Direction {
    Direction::nearest(normal(quad))
}

pub fn state_of(quad: &Quad) -> StateId {
    StateId(quad[0].uv[0] as u32)
}

/// The cell of the block that the quad belongs to.
pub fn cell_of(quad: &Quad) -> IVec3 {
    (corners(quad).iter().sum::<Vec3>() / 4.0 - normal(quad) * 0.01).floor().as_ivec3()
}

/// The quads' bytes, in an order that does not depend on how they were made.
pub fn sorted(quads: Vec<Quad>) -> Vec<[u32; 28]> {
    let mut words: Vec<_> = quads.into_iter().map(bytemuck::cast).collect();
    words.sort_unstable();
    words
}
