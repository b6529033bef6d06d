//! A scene in the server, with all that a host does each tick for one tracking player.

use std::hint::black_box;

use zarith_core::block::BlockFacts;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Mode, PlayerId, Server, ServerError};

use crate::WARM_UP_TICKS;
use crate::scene::{self, Scene};

const AIR: StateId = StateId(0);
const STONE: StateId = StateId(1);
const PLANKS: StateId = StateId(2);

pub struct Hosted<'a> {
    scene: &'a Scene,
    server: Server,
    time: i64,
}

impl<'a> Hosted<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let mut server = Server::new();
        server.supply_facts(AIR, BlockFacts::default());
        server.supply_facts(STONE, BlockFacts::cube("minecraft:stone"));
        server.supply_facts(PLANKS, BlockFacts::cube("minecraft:oak_planks"));
        server.set_awake_budget(u32::MAX);
        let add = |(id, &origin)| -> Result<(), ServerError> {
            let blocks = scene.cells.iter().map(|&cell| (cell, PLANKS));
            server.spawn(id, blocks, Pose::at(origin), GroupFlags::SOLID)?;
            server.set_mode(id, Mode::Simulated)?;
            server.start_tracking(PlayerId(0), id)
        };
        (0..).map(GroupId).zip(&scene.origins).try_for_each(add).expect("the scene is valid");
        Self { scene, server, time: 0 }
    }

    /// With every group fallen asleep by itself, and so with its terrain still mirrored.
    pub fn asleep(scene: &'a Scene) -> Self {
        let mut hosted = Self::new(scene);
        let is_settled = (0..2000).any(|_| {
            hosted.tick();
            hosted.server.physics_stats().asleep == scene.origins.len()
        });
        assert!(is_settled, "{:?}", hosted.server.physics_stats());
        hosted
    }

    pub fn tick_awake(&mut self, tick: u32) {
        for (index, velocity) in self.scene.tosses(tick) {
            self.server.set_velocity(GroupId(index as u32), velocity).expect("it is simulated");
        }
        self.tick();
        let is_full = self.server.physics_stats().awake == self.scene.origins.len();
        assert!(is_full || tick < WARM_UP_TICKS);
    }

    pub fn tick_asleep(&mut self) {
        self.tick();
        assert_eq!(self.server.physics_stats().asleep, self.scene.origins.len());
    }

    fn tick(&mut self) {
        black_box(self.server.poll_split());
        for section in self.server.terrain_needs() {
            let cells = scene::cube(16).map(|cell| scene::is_ground(section * 16 + cell).into());
            let supplied =
                self.server.supply_terrain(section, &[AIR, STONE], &Vec::from_iter(cells));
            supplied.expect("the section is whole");
        }
        self.time += 1;
        self.server.tick(self.time);
        while black_box(self.server.poll_outgoing()).is_some() {}
    }
}
