//! Shade on a client and shelter on the server, which get there by different routes.

use std::collections::BTreeMap;

use glam::{DQuat, DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::Shape;
use zarith_core::client::Client;
use zarith_core::shade::{ShadeChange, ShadeTile, ShadeUpdate};
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{Aim, Mode, PlayerId, PlayerView};

use crate::level::*;

/// Stands for glass here: it has a shape, and lets the light through.
const GLASS: StateId = OBSIDIAN;

struct Sky {
    level: Level,
    client: Client,
    tiles: BTreeMap<[i32; 2], Box<ShadeTile>>,
}

impl Sky {
    fn new() -> Self {
        Self { level: Level::filled(AIR), client: Client::new(), tiles: BTreeMap::new() }
    }

    fn with_roof(size: i32, origin: [f64; 3]) -> (Self, GroupId) {
        let mut sky = Self::new();
        let id = sky.level.add_driven(cuboid([size, 1, size], STONE), Pose::at(origin.into()));
        (sky, id)
    }

    fn tick(&mut self) -> Vec<ShadeChange> {
        let needs = self.level.server.terrain_needs();
        self.level.supply(needs);
        self.level.time += 1;
        self.level.server.tick(self.level.time);
        while let Some(outgoing) = self.level.server.poll_outgoing() {
            self.client.receive(&outgoing.payload).unwrap();
        }
        self.client.tick();
        let changes = loop {
            match self.client.update_shade() {
                ShadeUpdate::Done(changes) => break changes,
                ShadeUpdate::Needs(states) => states.into_iter().for_each(|it| self.supply(it)),
            }
        };
        for ShadeChange { chunk, tile, .. } in &changes {
            match tile {
                Some(tile) => self.tiles.insert(chunk.to_array(), tile.clone()),
                None => self.tiles.remove(&chunk.to_array()),
            };
        }
        changes
    }

    fn run(&mut self, ticks: usize) -> Vec<ShadeChange> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }

    fn supply(&mut self, state: StateId) {
        let mut facts = facts(state);
        match state {
            GLASS | TORCH => (facts.light_dampening, facts.occlusion) = (0, Shape::default()),
            SLAB => (facts.light_dampening, facts.occlusion) = (0, facts.collision.clone()),
            _ => {}
        }
        self.client.supply_facts(state, facts);
    }

    fn column(&self, cell: IVec3) -> Option<(&ShadeTile, usize)> {
        let tile = self.tiles.get(&[cell.x >> 4, cell.z >> 4])?;
        Some((tile, ((cell.x & 15) + (cell.z & 15) * 16) as usize))
    }

    fn lost(&self, cell: impl Into<IVec3>) -> usize {
        let cell = cell.into();
        let steps = self.column(cell).map(|(tile, column)| tile.steps[column]);
        steps.into_iter().flatten().filter(|&height| cell.y < height.into()).count()
    }

    fn is_dry(&self, cell: IVec3) -> bool {
        self.column(cell).is_some_and(|(tile, column)| cell.y < tile.rain[column].into())
    }
}

fn cells(min: [i32; 3], size: [i32; 3]) -> impl Iterator<Item = IVec3> {
    cuboid(size, AIR).into_iter().map(move |(at, _)| at + IVec3::from(min))
}

#[test]
fn shade_starts_on_the_twentieth_still_tick_and_ends_with_the_first_move() {
    let (mut sky, id) = Sky::with_roof(5, [0.0, 10.0, 0.0]);
    let beneath = IVec3::new(2, 0, 2);
    let mut rests = 0;
    let mut server_still = 0;
    for tick in 0..120 {
        // The second nudge alone is under a millimetre; with the third it adds up.
        let nudge = [(30, 0.25), (60, 0.0006), (70, 0.0006)].iter().find(|at| at.0 == tick);
        if let Some(&(_, by)) = nudge {
            let origin = sky.level.origin(id) + DVec3::X * by;
            sky.level.server.set_pose(id, Pose::at(origin)).unwrap();
        }
        let changes = sky.tick();
        server_still = if tick == 30 || tick == 70 { 0 } else { server_still + 1 };
        assert_eq!(sky.level.server.is_sheltered(beneath), server_still >= 20, "tick {tick}");
        let still = sky.client.replica().group(id).unwrap().still_ticks();
        assert_eq!(sky.lost(beneath), if still >= 20 { 3 } else { 0 }, "tick {tick}");
        assert!(changes.is_empty() || still == 0 || still == 20, "tick {tick}");
        assert!(tick > 19 || changes.is_empty() == (tick < 19));
        rests += usize::from(still == 20);
    }
    assert_eq!(rests, 3);
}

#[test]
fn a_held_group_casts_no_shade_for_anyone_who_sees_it() {
    let (mut sky, id) = Sky::with_roof(1, [0.0, 2.0, 0.0]);
    let (server, holder) = (&mut sky.level.server, PlayerId(2));
    server.set_mode(id, Mode::Simulated).unwrap();
    server.set_gravity_scale(id, 0.0).unwrap();
    let view = PlayerView { eye: DVec3::new(0.5, 2.5, -4.0), reach: 4.5 };
    server.update_player(holder, view).unwrap();
    server.update_aim(holder, Aim { look: DVec3::Z, is_sneaking: false }).unwrap();
    server.set_drag_mode(holder, true);
    let covers = |sky: &Sky| (sky.lost([0; 3]), sky.level.server.is_sheltered(IVec3::ZERO));
    sky.run(25);
    assert_eq!(covers(&sky), (1, true));

    assert!(sky.level.server.pick_up(holder, id));
    sky.run(25);
    assert!(sky.client.replica().group(id).unwrap().is_at_rest());
    assert_eq!(covers(&sky), (0, false));
    (sky.client, sky.tiles) = Default::default();
    sky.level.server.start_tracking(PLAYER, id).unwrap();
    sky.run(25);
    assert_eq!(covers(&sky), (0, false));

    sky.level.server.set_drag_mode(holder, false);
    sky.tick();
    assert_eq!(covers(&sky), (1, true));
}

#[test]
fn glass_stops_only_rain_and_water_only_light() {
    let mut sky = Sky::new();
    let row = [STONE, GLASS, TORCH, WATER, SLAB, LEAVES];
    sky.level.add_driven((0..).map(|x| IVec3::X * x).zip(row).collect(), Pose::at(DVec3::Y * 9.0));
    sky.run(20);
    let ground = || cells([0; 3], [6, 1, 1]);
    assert_eq!(Vec::from_iter(ground().map(|at| sky.lost(at))), [1, 0, 0, 1, 1, 1]);
    let dry = [true, true, false, false, true, true];
    assert_eq!(Vec::from_iter(ground().map(|at| sky.is_dry(at))), dry);
    assert_eq!(Vec::from_iter(ground().map(|at| sky.level.server.is_sheltered(at))), dry);
    assert_eq!((sky.lost([0, 9, 0]), sky.lost([0, 10, 0])), (1, 0));
}

#[test]
fn a_cell_loses_a_level_for_each_step_to_one_that_the_server_finds_open() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut depths = [0; 9];
    for round in 0..6 {
        let mut sky = Sky::new();
        let far = IVec3::new(-29_000_000, 0, 29_000_000) * (round % 2);
        let mut ids = Vec::new();
        for size in [[22, 2, 22], [12, 9, 5]] {
            let axis = DVec3::from_array(std::array::from_fn(|_| random.random_range(-1.0..1.0)));
            let rotation = DQuat::from_scaled_axis(axis * f64::from(round) * 0.4);
            let centre = far.as_dvec3() + axis * 4.0;
            let origin = centre - rotation * IVec3::from(size).as_dvec3() / 2.0;
            ids.push(sky.level.add_driven(cuboid(size, STONE), Pose { origin, rotation }));
        }
        sky.run(21);
        // Edits after the shade has begun must arrive at what a fresh look gives.
        sky.level.mine(ids[0], [1, 0, 1]);
        sky.level.mine(ids[0], [1, 1, 1]);
        sky.level.server.set_block(ids[1], IVec3::new(20, 3, 9), STONE).unwrap();
        sky.tick();

        for y in [-30, -3, 0, 2] {
            let area = || cells([far.x - 30, y, far.z - 30], [60, 1, 60]);
            let open: Vec<_> = area().filter(|&at| !sky.level.server.is_sheltered(at)).collect();
            for cell in area() {
                assert_eq!(sky.is_dry(cell), sky.level.server.is_sheltered(cell), "{cell}");
                let nearest = || open.iter().map(|at| at.manhattan_distance(cell)).min().unwrap();
                let expected = if sky.is_dry(cell) { nearest().min(8) as usize } else { 0 };
                assert_eq!(sky.lost(cell), expected, "round {round}, {cell}");
                depths[expected] += 1;
            }
        }
    }
    assert!(!depths.contains(&0), "{depths:?}");
}

#[test]
fn a_change_names_exactly_the_box_of_the_cells_that_it_relights() {
    let (mut sky, id) = Sky::with_roof(48, [0.0, 10.0, 0.0]);
    assert_eq!(sky.run(30).len(), 9);
    let relit = |changes: Vec<ShadeChange>| -> Vec<_> {
        let boxes = changes.into_iter().filter_map(|change| change.relit);
        boxes.map(|(min, max)| (min.max(IVec3::ZERO).to_array(), max.to_array())).collect()
    };

    sky.level.server.set_block(id, IVec3::new(20, -1, 20), STONE).unwrap();
    assert_eq!(sky.tick(), []);
    sky.level.server.set_block(id, IVec3::new(20, 1, 20), STONE).unwrap();
    assert_eq!(relit(sky.tick()), [([20, 11, 20], [20, 11, 20])]);
    sky.level.mine(id, [25, 0, 24]);
    let expected = [([18, 0, 17], [31, 10, 31]), ([32, 0, 24], [32, 10, 24])];
    assert_eq!(relit(sky.tick()), expected);
    assert_eq!([25, 26, 32, 33].map(|x| sky.lost([x, 0, 24])), [0, 1, 7, 8]);

    sky.level.server.despawn(id);
    assert_eq!(sky.tick().len(), 9);
    assert!(sky.tiles.is_empty() && !sky.level.server.is_sheltered(IVec3::ZERO));
}
