//! Real ships, with their real block shapes, in the server's water.

use std::f64::consts::TAU;
use std::path::PathBuf;

use glam::{DQuat, DVec3, IVec3};
use zarith_cli::standin::StandIn;
use zarith_core::block::{BlockFacts, Fluid};
use zarith_core::vehicle::Controls;
use zarith_core::{Direction, GroupId, PlayerId, Pose, StateId};
use zarith_formats::Structure;
use zarith_server::{GroupFlags, Mode, PlayerView, Server};

use crate::{real_assets, shared};

const SHIP: GroupId = GroupId(1);
const AIR: StateId = StateId(100_000);
const WATER: StateId = StateId(100_001);

/// A ship in bottomless water below y = 0.
struct Sea {
    server: Server,
    time: i64,
}

impl Sea {
    fn new(ship: &Structure, assets: &[PathBuf], pose: Pose) -> Self {
        let (mut game, mut server) = (StandIn::open(assets).unwrap(), Server::new());
        let blocks = game.blocks(ship).unwrap();
        game.supply_facts(&mut server);
        server.supply_facts(AIR, BlockFacts::default());
        server.supply_facts(WATER, BlockFacts { fluid: Fluid::WATER, ..BlockFacts::default() });
        server.spawn(SHIP, blocks, pose, GroupFlags::SOLID).unwrap();
        server.set_mode(SHIP, Mode::Simulated).unwrap();
        Self { server, time: 0 }
    }

    fn tick(&mut self) {
        for section in self.server.terrain_needs() {
            let state = if section.y < 0 { WATER } else { AIR };
            self.server.supply_terrain(section, &[state], &[]).unwrap();
        }
        self.time += 1;
        self.server.tick(self.time);
    }

    #[track_caller]
    fn settle(&mut self) {
        let settles = (0..1200).any(|_| {
            self.tick();
            self.server.is_asleep(SHIP)
        });
        assert!(settles, "after a minute it is at {:?}", self.pose());
    }

    fn pose(&self) -> Pose {
        self.server.pose(SHIP).unwrap()
    }

    /// In degrees.
    fn lean(&self) -> f64 {
        (self.pose().rotation * DVec3::Y).angle_between(DVec3::Y).to_degrees()
    }
}

fn reference(name: &str) -> Option<Structure> {
    let file = shared(&format!("structures/{name}"))?;
    Some(zarith_formats::read(&std::fs::read(file).unwrap()).unwrap())
}

/// Trims a ship with no waterline to go by, and steers it round a circle. The helm is on the block
/// `deck` of its lowest open deck.
fn sails_level_and_dry(ship: Option<Structure>, deck: [i32; 3], bow: Direction) {
    let Some((ship, assets)) = ship.zip(real_assets()) else { return };
    let (deck, driver) = (IVec3::from(deck), PlayerId(1));
    let pose = Pose {
        origin: DVec3::NEG_Y * f64::from(deck.y / 2),
        rotation: DQuat::from_rotation_y(0.5),
    };
    let mut sea = Sea::new(&ship, &[assets], pose);
    let helm = deck + IVec3::Y;
    let state = sea.server.grid(SHIP).unwrap().block_at(deck).unwrap().state;
    sea.server.set_block(SHIP, helm, state).unwrap();
    sea.server.fit_helm(SHIP, helm, bow).unwrap();
    assert!(sea.server.trim(SHIP, helm, None).unwrap());
    let check = |sea: &Sea| {
        let freeboard = sea.pose().to_world(helm.as_dvec3()).y;
        assert!(sea.lean() < 3.0 && freeboard > 0.25, "{}°, {freeboard} dry", sea.lean());
    };
    sea.settle();
    check(&sea);
    let at_rest = sea.pose().to_world(helm.as_dvec3()).y;

    sea.server.set_driver(SHIP, Some(driver)).unwrap();
    let mut turned = 0.0;
    let circles = (0..4000).any(|tick| {
        let controls =
            Controls { accelerate: 1.0, right: u8::from(tick > 100).into(), ..Controls::default() };
        let view = PlayerView { eye: sea.pose().to_world(helm.as_dvec3()), reach: 4.5 };
        sea.server.update_player(driver, view).unwrap();
        assert!(sea.server.drive(driver, SHIP, controls, 0));
        sea.tick();
        check(&sea);
        turned -= sea.server.velocity(SHIP).unwrap().angular.y / 20.0;
        turned > TAU
    });
    let speed = sea.server.velocity(SHIP).unwrap().linear.length();
    assert!(circles && speed > 4.0, "{turned} rad, at {speed} m/s");
    assert!((sea.pose().to_world(helm.as_dvec3()).y - at_rest).abs() < 0.1);
}

#[test]
fn ship3_floats_upright_with_her_deck_dry() {
    let Some((ship, assets)) = reference("ship3.nbt").zip(real_assets()) else { return };
    let rotation = DQuat::from_rotation_x(0.3) * DQuat::from_rotation_z(0.3);
    let mut sea = Sea::new(&ship, &[assets], Pose { origin: DVec3::Y * 3.0, rotation });
    sea.settle();
    let draught = -sea.pose().to_world(sea.server.mass(SHIP).unwrap().centre.with_y(0.0)).y;
    assert!((2.0..6.0).contains(&draught) && sea.lean() < 3.0, "{draught} deep, {}°", sea.lean());
}

#[test]
fn trimmed_ship2_sails_level_and_dry() {
    sails_level_and_dry(reference("ship2.nbt"), [4, 1, 14], Direction::North);
}

#[test]
fn trimmed_ship3_sails_level_and_dry() {
    sails_level_and_dry(reference("ship3.nbt"), [9, 6, 21], Direction::North);
}

#[test]
fn the_trimmed_battleship_sails_level_and_dry() {
    sails_level_and_dry(reference("uss-texas.schem"), [122, 16, 8], Direction::East);
}

#[test]
fn the_trimmed_demo_ship_sails_level_and_dry() {
    sails_level_and_dry(Some(zarith_cli::builtin::ship()), [15, 7, 8], Direction::East);
}
