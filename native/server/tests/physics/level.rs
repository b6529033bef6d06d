//! A host that keeps the calling order, with a world and a watching client.

use std::collections::{BTreeMap, HashMap};

use glam::{DVec3, IVec3};
use zarith_core::block::{BlockFacts, BlockFlags, Fluid, GridBox, Shape};
use zarith_core::replica::Replica;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Mode, PlayerId, Save, Server};

pub const AIR: StateId = StateId(0);
pub const STONE: StateId = StateId(1);
pub const PLANKS: StateId = StateId(2);
pub const SLAB: StateId = StateId(3);
pub const STAIRS: StateId = StateId(4);
pub const LEAVES: StateId = StateId(5);
pub const TORCH: StateId = StateId(6);
pub const WATER: StateId = StateId(7);
pub const LAVA: StateId = StateId(8);
pub const OBSIDIAN: StateId = StateId(9);
pub const CARPET: StateId = StateId(10);
pub const WOOL: StateId = StateId(11);
pub const CAMPFIRE: StateId = StateId(12);
/// A campfire that is out.
pub const ASHES: StateId = StateId(13);
pub const COAL: StateId = StateId(14);
pub const ICE: StateId = StateId(15);
pub const LILY_PAD: StateId = StateId(16);
const NAMES: [&str; 17] = [
    "air",
    "stone",
    "oak_planks",
    "oak_slab",
    "oak_stairs",
    "oak_leaves",
    "torch",
    "water",
    "lava",
    "obsidian",
    "red_carpet",
    "white_wool",
    "campfire",
    "soul_campfire",
    "coal_block",
    "ice",
    "lily_pad",
];
pub const PLAYER: PlayerId = PlayerId(1);

pub type Blocks = Vec<(IVec3, StateId)>;

pub struct Level {
    pub server: Server,
    pub client: Replica,
    /// While false, every section is answered as unloaded.
    pub is_loaded: bool,
    /// How many payloads the client has had, and how many sections the server.
    pub payloads: usize,
    pub supplied: usize,
    ground: Box<dyn Fn(IVec3) -> StateId>,
    changes: HashMap<IVec3, StateId>,
    last_id: u32,
    pub time: i64,
}

pub fn facts(state: StateId) -> BlockFacts {
    let mut facts = BlockFacts::cube(&format!("minecraft:{}", NAMES[state.0 as usize]));
    let up_to = |height| GridBox::in_sixteenths([0.0; 3], [16.0, height, 16.0]);
    let step = GridBox::in_sixteenths([8.0, 8.0, 0.0], [16.0; 3]);
    (facts.collision.0, facts.blast_resistance) = match state {
        AIR | TORCH => (vec![], 0.0),
        WATER | LAVA => (vec![], 100.0),
        SLAB => (vec![up_to(8.0)], 3.0),
        STAIRS => (vec![up_to(8.0), step], 3.0),
        CARPET | LILY_PAD => (vec![up_to(1.0)], 0.1),
        LEAVES => (Shape::full().0, 0.2),
        PLANKS => (Shape::full().0, 3.0),
        OBSIDIAN => (Shape::full().0, 1200.0),
        _ => (Shape::full().0, 6.0),
    };
    facts.flags.set(BlockFlags::SOFT, state == LEAVES);
    facts.flags.set(BlockFlags::ENVELOPE, state == WOOL);
    facts.flags.set(BlockFlags::BURNER, [CAMPFIRE, ASHES].contains(&state));
    facts.flags.set(BlockFlags::WHEEL, state == COAL);
    facts.light_emission = if state == CAMPFIRE { 15 } else { 0 };
    facts.flags.set(BlockFlags::FROZEN, state == ICE);
    facts.flags.set(BlockFlags::FLIMSY, state == LILY_PAD);
    facts.fluid = match state {
        WATER => Fluid::WATER,
        LAVA => Fluid::LAVA,
        _ => Fluid::NONE,
    };
    facts
}

pub fn cuboid(size: [i32; 3], state: StateId) -> Blocks {
    let [x, y, z] = size;
    (0..x * y * z).map(|at| (IVec3::new(at % x, at / x / z, at / x % z), state)).collect()
}

/// A box with a floor and walls, and a roof if `is_closed`.
pub fn shell(size: [i32; 3], state: StateId, is_closed: bool) -> Blocks {
    let last = IVec3::from(size) - IVec3::new(1, i32::from(is_closed), 1);
    let is_wall = |at: IVec3| at.cmpeq(IVec3::ZERO).any() || at.cmpeq(last).any();
    cuboid(size, state).into_iter().filter(|block| is_wall(block.0)).collect()
}

/// The share of its speed that air leaves a slow, weightless group after so many seconds.
pub fn coasting(seconds: f64) -> f64 {
    (1.0 + 0.1 / 60.0_f64).powf(-60.0 * seconds)
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, within: f64) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}

impl Level {
    pub fn new(ground: impl Fn(IVec3) -> StateId + 'static) -> Self {
        let mut server = Server::new();
        (0..NAMES.len() as u32).map(StateId).for_each(|id| server.supply_facts(id, facts(id)));
        let (client, ground, changes) = (Replica::new(), Box::new(ground), HashMap::new());
        Self {
            server,
            client,
            is_loaded: true,
            payloads: 0,
            supplied: 0,
            ground,
            changes,
            last_id: 0,
            time: 0,
        }
    }

    /// `state` below y = 0, and air from there up.
    pub fn filled(state: StateId) -> Self {
        Self::new(move |at| if at.y < 0 { state } else { AIR })
    }

    pub fn new_id(&mut self) -> GroupId {
        self.last_id += 1;
        GroupId(self.last_id)
    }

    pub fn add_driven(&mut self, blocks: Blocks, pose: Pose) -> GroupId {
        let id = self.new_id();
        self.server.spawn(id, blocks, pose, GroupFlags::SOLID).unwrap();
        self.server.start_tracking(PLAYER, id).unwrap();
        id
    }

    pub fn add_at(&mut self, blocks: Blocks, pose: Pose) -> GroupId {
        let id = self.add_driven(blocks, pose);
        self.server.set_mode(id, Mode::Simulated).unwrap();
        id
    }

    pub fn add(&mut self, blocks: Blocks, origin: [f64; 3]) -> GroupId {
        self.add_at(blocks, Pose::at(origin.into()))
    }

    pub fn add_block(&mut self, state: StateId, origin: [f64; 3]) -> GroupId {
        self.add(vec![(IVec3::ZERO, state)], origin)
    }

    pub fn set_ground(&mut self, position: IVec3, state: StateId) {
        self.changes.insert(position, state);
        self.server.set_terrain_block(position, state);
    }

    pub fn mine(&mut self, id: GroupId, position: [i32; 3]) {
        let cell = self.server.grid(id).unwrap().cell_at(position.into()).unwrap();
        self.server.commit_mine(PLAYER, id, cell).unwrap();
    }

    /// Commits every split on offer, and returns the new groups.
    pub fn split(&mut self) -> Vec<GroupId> {
        let mut all = Vec::new();
        while let Some(split) = self.server.poll_split() {
            let ids: Vec<_> = split.pieces.iter().map(|_| self.new_id()).collect();
            self.server.commit_split(split.group, &ids).unwrap();
            ids.iter().for_each(|&id| self.server.start_tracking(PLAYER, id).unwrap());
            all.extend(ids);
        }
        all
    }

    pub fn supply(&mut self, sections: Vec<IVec3>) {
        for section in sections {
            if !self.is_loaded {
                self.server.terrain_unloaded(section);
                continue;
            }
            let state = |at| self.changes.get(&at).copied().unwrap_or_else(|| (self.ground)(at));
            let cells = cuboid([16; 3], AIR).into_iter().map(|(at, _)| section * 16 + at);
            let mut palette: Vec<_> = (0..NAMES.len() as u32).map(StateId).collect();
            let mut index_of = |state| {
                palette.iter().position(|&it| it == state).unwrap_or_else(|| {
                    palette.push(state);
                    palette.len() - 1
                })
            };
            let indices: Vec<_> = cells.map(|at| index_of(state(at)) as u16).collect();
            self.server.supply_terrain(section, &palette, &indices).unwrap();
            self.supplied += 1;
        }
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            while let Some(payload) = self.client.poll_outgoing() {
                self.server.receive(PLAYER, &payload).unwrap();
            }
            self.split();
            let needs = self.server.terrain_needs();
            self.supply(needs);
            self.time += 1;
            self.server.tick(self.time);
            while let Some(outgoing) = self.server.poll_outgoing() {
                self.client.receive(&outgoing.payload).unwrap();
                self.payloads += 1;
            }
            self.client.tick();
        }
    }

    /// Runs until every group sleeps, which must be within `ticks`.
    #[track_caller]
    pub fn settle(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.run(1);
            let stats = self.server.physics_stats();
            if stats.awake + stats.waiting == 0 {
                return;
            }
        }
        let awake = self.server.groups().filter(|&id| !self.server.is_asleep(id));
        let awake: Vec<_> =
            awake.map(|id| (id, self.centre(id), self.server.velocity(id))).collect();
        panic!("awake after {ticks} ticks: {awake:?}");
    }

    pub fn pose(&self, id: GroupId) -> Pose {
        self.server.pose(id).unwrap()
    }

    pub fn origin(&self, id: GroupId) -> DVec3 {
        self.pose(id).origin
    }

    /// The centre of mass in the world.
    pub fn centre(&self, id: GroupId) -> DVec3 {
        self.pose(id).to_world(self.server.mass(id).unwrap().centre)
    }

    pub fn speed(&self, id: GroupId) -> DVec3 {
        self.server.velocity(id).unwrap().linear
    }

    /// The degrees between the grid's up and the world's.
    pub fn tilt(&self, id: GroupId) -> f64 {
        (self.pose(id).rotation * DVec3::Y).angle_between(DVec3::Y).to_degrees()
    }

    pub fn count(&self, id: GroupId) -> usize {
        self.server.grid(id).unwrap().len()
    }

    pub fn save(&self, id: GroupId) -> Vec<u8> {
        let names: BTreeMap<_, _> = (0..).map(StateId).zip(NAMES).collect();
        self.server.save(id, 1, DVec3::ZERO, &names).unwrap().encode()
    }

    pub fn load(&mut self, bytes: &[u8]) -> GroupId {
        let id = self.new_id();
        let resolve =
            |name: &str| (0..).map(StateId).zip(NAMES).find(|at| at.1 == name).map(|at| at.0);
        self.server.load(id, Save::decode(bytes).unwrap(), STONE, resolve).unwrap();
        self.server.start_tracking(PLAYER, id).unwrap();
        id
    }

    #[track_caller]
    pub fn assert_client_agrees(&self) {
        let seen: Vec<_> = self.client.groups().map(|(id, _)| id).collect();
        assert_eq!(seen, Vec::from_iter(self.server.groups()));
        for (id, group) in self.client.groups() {
            assert!(Some(group.grid()) == self.server.grid(id), "the grids of {id} differ");
        }
    }
}
