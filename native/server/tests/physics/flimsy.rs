//! Lily pads and ice in a ship's way.

use glam::{DVec3, IVec3};
use zarith_core::{GroupId, StateId};
use zarith_server::Velocity;

use crate::floating::{SURFACE, sea};
use crate::level::*;

/// Shoves a floating hull along x, and returns how far it got and what the host was told to break.
fn coast(level: &mut Level, id: GroupId) -> (f64, Vec<IVec3>) {
    level.server.set_velocity(id, Velocity::linear(DVec3::X * 5.0)).unwrap();
    let mut crushed = Vec::new();
    for _ in 0..90 {
        level.run(1);
        crushed.extend(level.server.crushed_blocks().into_iter().map(|(_, position)| position));
    }
    crushed.dedup();
    (level.origin(id).x, crushed)
}

fn boat_among(state: StateId, cells: &[IVec3]) -> (Level, GroupId) {
    let mut level = sea(WATER);
    let id = level.add(shell([9, 4, 5], PLANKS, false), [0.0, -1.5, 0.0]);
    level.settle(600);
    cells.iter().for_each(|&cell| level.set_ground(cell, state));
    (level, id)
}

#[test]
fn lily_pads_and_ice_hold_no_boat_whether_or_not_the_host_breaks_them() {
    let (mut open, id) = boat_among(AIR, &[]);
    let (free, _) = coast(&mut open, id);
    for (state, y) in [(LILY_PAD, 0), (ICE, -1)] {
        let [ahead, aside] = [2, 5].map(|z| IVec3::new(12, y, z));
        let (mut level, id) = boat_among(state, &[ahead, aside]);
        let (way, crushed) = coast(&mut level, id);
        assert_near(way, free, 0.05);
        assert_eq!(crushed, [ahead]);
    }
    let (mut level, id) = boat_among(STONE, &[IVec3::new(12, -1, 2)]);
    assert!(coast(&mut level, id).0 < 3.1);
}

#[test]
fn a_boat_that_is_frozen_in_and_through_floats_as_before_and_gets_away() {
    let sheet = cuboid([40, 1, 15], ICE).into_iter().map(|(at, _)| at - IVec3::new(5, 1, 5));
    let (mut level, id) = boat_among(ICE, &Vec::from_iter(sheet));
    let before = level.origin(id);
    level.settle(200);
    assert!(level.origin(id).distance(before) < 0.15, "{}", level.origin(id));
    let (way, crushed) = coast(&mut level, id);
    assert!(way > 6.0 && crushed.contains(&IVec3::new(4, -1, 2)), "{way}");
    assert!(crushed.iter().all(|at| (0..5).contains(&at.z)));
}

#[test]
fn ice_carries_what_stands_on_it_and_a_lily_pad_does_not() {
    let mut level = sea(WATER);
    level.set_ground(IVec3::NEG_Y, ICE);
    level.set_ground(IVec3::X * 8, LILY_PAD);
    let [on_ice, on_pad] = [0.0, 8.0].map(|x| level.add_block(PLANKS, [x, 1.0, 0.0]));
    level.settle(600);
    assert_near(level.origin(on_ice).y, 0.0, 0.01);
    assert_near(level.centre(on_pad).y, SURFACE, 0.03);
}

#[test]
fn stone_that_forms_in_a_floating_hull_lets_it_go_and_is_solid_afterwards() {
    let mut level = crate::garage::ocean();
    let ship = level.add(shell([9, 6, 15], PLANKS, false), [0.2, -2.0, 0.3]);
    level.settle(1200);
    let stones = [[0, -1, 4], [0, -1, 5], [8, -1, 9], [4, -1, 0], [4, -1, 7]];
    stones.into_iter().for_each(|at| level.set_ground(at.into(), STONE));
    let mut sail = |speed: f64, ticks| {
        for _ in 0..ticks {
            let velocity = zarith_server::Velocity::linear(glam::DVec3::Z * speed);
            level.server.set_velocity(ship, velocity).unwrap();
            level.run(1);
        }
        level.origin(ship).z
    };
    assert_near(sail(4.0, 100), 20.0, 1.5);
    assert_near(sail(-4.0, 70), 10.0, 1.5);
}
