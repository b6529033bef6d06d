//! A real ship, with its real block shapes, in the server's water.

use std::path::PathBuf;

use glam::{DQuat, DVec3};
use zarith_cli::standin::StandIn;
use zarith_core::block::{BlockFacts, Fluid};
use zarith_core::{GroupId, Pose, StateId};
use zarith_formats::Structure;
use zarith_server::{GroupFlags, Mode, Server};

use crate::{real_assets, shared};

const SHIP: GroupId = GroupId(1);
const AIR: StateId = StateId(100_000);
const WATER: StateId = StateId(100_001);

/// Drops a ship, leaning, into bottomless water below y = 0. Once it sleeps, returns how deep its
/// keel is amidships and how many degrees it leans.
fn launch(ship: &Structure, assets: &[PathBuf]) -> (f64, f64) {
    let (mut game, mut server) = (StandIn::open(assets).unwrap(), Server::new());
    let blocks = game.blocks(ship).unwrap();
    game.supply_facts(&mut server);
    server.supply_facts(AIR, BlockFacts::default());
    server.supply_facts(WATER, BlockFacts { fluid: Fluid::WATER, ..BlockFacts::default() });
    let rotation = DQuat::from_rotation_x(0.3) * DQuat::from_rotation_z(0.3);
    server
        .spawn(SHIP, blocks, Pose { origin: DVec3::Y * 3.0, rotation }, GroupFlags::SOLID)
        .unwrap();
    server.set_mode(SHIP, Mode::Simulated).unwrap();
    let settles = (0..1200).any(|time| {
        for section in server.terrain_needs() {
            server
                .supply_terrain(section, &[if section.y < 0 { WATER } else { AIR }], &[])
                .unwrap();
        }
        server.tick(time);
        server.is_asleep(SHIP)
    });
    assert!(settles, "after a minute it is at {:?}", server.pose(SHIP));
    let (pose, centre) = (server.pose(SHIP).unwrap(), server.mass(SHIP).unwrap().centre);
    let lean = (pose.rotation * DVec3::Y).angle_between(DVec3::Y).to_degrees();
    (-pose.to_world(centre.with_y(0.0)).y, lean)
}

#[test]
fn ship3_floats_upright_with_her_deck_dry() {
    let Some((file, assets)) = shared("structures/ship3.nbt").zip(real_assets()) else { return };
    let ship = zarith_formats::read(&std::fs::read(file).unwrap()).unwrap();
    let (draught, lean) = launch(&ship, &[assets]);
    assert!((2.0..6.0).contains(&draught) && lean < 3.0, "{draught} deep, {lean}°");
}
