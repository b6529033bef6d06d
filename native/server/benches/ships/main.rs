//! What large ships cost a tick while they are inside each other, are mined, or collapse.
//!
//! Prints one JSON object, with the keys named as arguments or all. `docs/dev/performance.md` has
//! the method.

mod terrace;
mod warship;

use std::hint::black_box;
use std::time::Instant;

use glam::{DQuat, DVec3, IVec3};
use warship::{Stuff, Warship};
use zarith_core::block::{BlockFacts, BlockFlags, Fluid, GridBox};
use zarith_core::{Direction, GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Mode, PlayerId, Server, ServerError, ServerEvent, Velocity};

type Result<T = ()> = std::result::Result<T, ServerError>;
type Blocks = Vec<(IVec3, StateId)>;
type Figures = Vec<(&'static str, f64)>;

const ROUNDS: usize = 5;
const TICKS: usize = 200;
const AIR: StateId = StateId(10);
const WATER: StateId = StateId(11);
const STONE: StateId = StateId(12);
const PLAYER: PlayerId = PlayerId(0);

/// An open sea, with all that a host does each tick for one tracking player.
struct Sea {
    server: Server,
    /// What lies below y = 0.
    floor: StateId,
    time: i64,

    last_id: u32,
}

fn main() -> Result {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_chosen = |key: &str| chosen.is_empty() || chosen.iter().any(|word| word == key);
    let mut figures = Figures::new();
    if is_chosen("overlap_over_apart") {
        let [together, apart] = [two_ships(0.37)?[TICKS / 2], two_ships(100.0)?[TICKS / 2]];
        figures.extend([("overlap_tick_ms", together), ("apart_tick_ms", apart)]);
        figures.push(("overlap_over_apart", together / apart));
    }
    if is_chosen("mine_afloat_10x") {
        let [large, huge] = [mining(Warship::LARGE)?[TICKS - 1], mining(Warship::HUGE)?[TICKS - 1]];
        figures.extend([("mine_afloat_1x_ms", large), ("mine_afloat_10x_ms", huge)]);
        figures.push(("mine_afloat_10x", huge / large));
    }
    if is_chosen("collapse_10x") {
        let worst = |ship, is_afloat| terrace::collapse(ship, is_afloat).map(|it| it[TICKS - 1]);
        let afloat = [worst(Warship::LARGE, true)?, worst(Warship::HUGE, true)?];
        let ashore = [worst(Warship::LARGE, false)?, worst(Warship::HUGE, false)?];
        figures
            .extend([("collapse_afloat_1x_ms", afloat[0]), ("collapse_afloat_10x_ms", afloat[1])]);
        figures
            .extend([("collapse_ashore_1x_ms", ashore[0]), ("collapse_ashore_10x_ms", ashore[1])]);
        figures.push(("collapse_10x", (afloat[1] / afloat[0]).max(ashore[1] / ashore[0])));
    }
    let fields: Vec<_> = figures.iter().map(|(name, x)| format!("\"{name}\": {x:.4}")).collect();
    println!("{{{}}}", fields.join(", "));
    Ok(())
}

/// Both are pushed on in every tick, after one has been put `distance` abeam of the other.
fn two_ships(distance: f64) -> Result<Vec<f64>> {
    sorted_ticks(|| {
        let mut sea = Sea::new();
        let ships = [sea.launch(Warship::LARGE, 0.0)?, sea.launch(Warship::LARGE, 200.0)?];
        let first = sea.server.pose(ships[0]).unwrap_or_default();
        let rotation = first.rotation * DQuat::from_rotation_y(0.02);
        sea.server
            .teleport(ships[1], Pose { origin: first.origin + DVec3::Z * distance, rotation })?;
        let mut sail = move |_| {
            let ahead = Velocity::linear(DVec3::X * 3.0);
            ships.iter().try_for_each(|&ship| sea.server.set_velocity(ship, ahead))?;
            sea.tick()
        };
        (0..40).try_for_each(&mut sail)?;
        Ok(sail)
    })
}

/// Every fifth tick takes a block: of the deck, the rail, a bulkhead, the side under water, or a
/// mast, whose top then falls.
fn mining(ship: Warship) -> Result<Vec<f64>> {
    sorted_ticks(|| {
        let mut sea = Sea::new();
        let id = sea.launch(ship, 0.0)?;
        Ok(move |tick: usize| {
            let (bay, deck) = (ship.length / 32 * 16 + (tick as i32 / 25 - 4) * 16, ship.height);
            let side = |y| {
                let row = (0..ship.beam).rev().map(move |z| IVec3::new(bay + 3, y, z));
                row.into_iter()
                    .find(|&at| sea.server.grid(id).is_some_and(|it| it.cell_at(at).is_some()))
            };
            let at = match tick % 25 {
                0 => Some(IVec3::new(bay + 2, deck, 3)),
                5 => side(deck + 1),
                10 => Some(IVec3::new(bay + 8, deck - 2, 1)),
                15 => side(2),
                20 => Some(IVec3::new(bay + 8, deck + 9, 0)),
                _ => None,
            };
            if let Some(at) = at {
                let cell = sea.server.grid(id).and_then(|grid| grid.cell_at(at));
                sea.server.commit_mine(PLAYER, id, cell.ok_or(ServerError::NoBlockAt(id, at))?)?;
            }
            sea.tick()
        })
    })
}

/// The milliseconds of each tick, ascending. Rounds repeat exactly, so a tick counts with its
/// fastest, which leaves out what else the machine was doing.
fn sorted_ticks<T: FnMut(usize) -> Result>(set_up: impl Fn() -> Result<T>) -> Result<Vec<f64>> {
    let mut fastest = vec![f64::INFINITY; TICKS];
    for _ in 0..ROUNDS {
        let mut tick = set_up()?;
        for (number, time) in fastest.iter_mut().enumerate() {
            let start = Instant::now();
            tick(number)?;
            *time = time.min(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    fastest.sort_by(f64::total_cmp);
    Ok(fastest)
}

impl Sea {
    fn new() -> Self {
        let mut server = Server::new();
        let cube = BlockFacts::cube("minecraft:oak_planks");
        let lower = GridBox::in_sixteenths([0.0; 3], [16.0, 8.0, 16.0]);
        let step = GridBox::in_sixteenths([8.0, 8.0, 0.0], [16.0; 3]);
        for (stuff, boxes) in [(Stuff::Slab, vec![lower]), (Stuff::Stair, vec![lower, step])] {
            let mut facts = cube.clone();
            facts.collision.0 = boxes;
            server.supply_facts(StateId(stuff as u32), facts);
        }
        server.supply_facts(StateId(Stuff::Plank as u32), cube);
        let (mut cloth, mut water) =
            (BlockFacts::cube("minecraft:white_wool"), BlockFacts::default());
        (cloth.flags, water.fluid) = (cloth.flags | BlockFlags::ENVELOPE, Fluid::WATER);
        server.supply_facts(StateId(Stuff::Cloth as u32), cloth);
        server.supply_facts(WATER, water);
        server.supply_facts(AIR, BlockFacts::default());
        server.supply_facts(STONE, BlockFacts::cube("minecraft:stone"));
        Self { server, floor: WATER, time: 0, last_id: 0 }
    }

    fn spawn(&mut self, ship: Warship, more: Blocks, origin: DVec3) -> Result<GroupId> {
        let id = self.new_id();
        let blocks = ship.blocks().into_iter().map(|(at, stuff)| (at, StateId(stuff as u32)));
        let pose = Pose { origin, rotation: DQuat::from_rotation_y(0.1) };
        self.server.spawn(id, blocks.chain(more), pose, GroupFlags::SOLID)?;
        self.server.set_mode(id, Mode::Simulated)?;
        self.server.start_tracking(PLAYER, id)?;
        Ok(id)
    }

    /// Turns the sea to stone, and lets a hull with `more` blocks stand on it for 5 s.
    fn set_down(&mut self, ship: Warship, more: Blocks) -> Result<GroupId> {
        self.floor = STONE;
        let id = self.spawn(ship, more, DVec3::ZERO)?;
        (0..100).try_for_each(|_| self.tick())?;
        Ok(id)
    }

    fn launch(&mut self, ship: Warship, z: f64) -> Result<GroupId> {
        self.launch_with(ship, Vec::new(), z)
    }

    /// With `more` blocks and a helm, trimmed, and afloat for 5 s.
    fn launch_with(&mut self, ship: Warship, more: Blocks, z: f64) -> Result<GroupId> {
        let draught = f64::from(ship.height) / 2.0;
        let id = self.spawn(ship, more, DVec3::new(0.0, -draught, z))?;

        let helm = IVec3::new(4, ship.height, 0);
        self.server.fit_helm(id, helm, Direction::East)?;
        self.server.trim(id, helm, Some(draught))?;
        (0..100).try_for_each(|_| self.tick())?;
        Ok(id)
    }

    fn new_id(&mut self) -> GroupId {
        self.last_id += 1;
        GroupId(self.last_id)
    }

    fn tick(&mut self) -> Result {
        while let Some(split) = self.server.poll_split() {
            let ids: Vec<_> = split.pieces.iter().map(|_| self.new_id()).collect();
            self.server.commit_split(split.group, &ids)?;
        }
        for section in self.server.terrain_needs() {
            self.server.supply_terrain(
                section,
                &[if section.y < 0 { self.floor } else { AIR }],
                &[],
            )?;
        }
        self.time += 1;
        self.server.tick(self.time);
        for event in self.server.drain_events() {
            if let ServerEvent::Overloaded(collapse) = event {
                self.server.settle_collapse(collapse.group, true);
            }
        }
        while black_box(self.server.poll_outgoing()).is_some() {}
        Ok(())
    }
}
