//! Flowing water, splashes and the weight of riders.

use glam::{DVec3, IVec3};
use zarith_core::block::{BlockFacts, Fluid};
use zarith_core::{GroupId, StateId};
use zarith_server::{RiderWeight, ServerEvent};

use crate::floating::{SURFACE, sea};
use crate::level::*;

/// Water or lava at one of the game's levels.
fn flowing(level: i32, fluid: StateId) -> StateId {
    if level == 0 { fluid } else { StateId(100 + 10 * fluid.0 + level as u32) }
}

fn with_flow(ground: impl Fn(IVec3) -> StateId + 'static) -> Level {
    let mut level = Level::new(ground);
    for (state, fluid) in [(WATER, Fluid::WATER), (LAVA, Fluid::LAVA)] {
        for fluid_level in 1..=8 {
            let facts = BlockFacts { fluid, fluid_level, ..facts(state) };
            level.server.supply_facts(flowing(fluid_level.into(), state), facts);
        }
    }
    level
}

/// Its level falls by one with each block along `way`, and starts again after seven.
pub fn river(way: IVec3, fluid: StateId) -> Level {
    with_flow(move |at| match at.y {
        ..-8 => STONE,
        -8..0 => flowing(1 + at.dot(way).rem_euclid(7), fluid),
        _ => AIR,
    })
}

#[test]
fn a_raft_drifts_the_way_that_the_level_falls() {
    // Five cells in seven flow forward, and the two at each rise flow back.
    for (way, fluid, speed) in
        [(IVec3::X, WATER, 2.0), (IVec3::NEG_Z, WATER, 2.0), (IVec3::Z, LAVA, 0.5)]
    {
        let mut level = river(way, fluid);
        let raft = level.add(cuboid([7, 1, 7], PLANKS), [0.0, -0.5, 0.0]);
        level.run(300);
        let expected = way.as_dvec3() * speed * 3.0 / 7.0;
        assert!(level.speed(raft).abs_diff_eq(expected, 0.03), "{}", level.speed(raft));
        level.server.set_currents(false);
        level.settle(400);
        level.server.set_currents(true);
        level.run(20);
        assert!(level.speed(raft).dot(expected) > 0.0);
    }
}

#[test]
fn water_that_starts_to_flow_wakes_a_plank_and_takes_it_over_a_fall() {
    // A ditch from a spring at x = 0 to a cliff at x = 6.
    let mut level = with_flow(|at| match (at.x, at.y) {
        (..6, ..-1) | (_, ..-12) => STONE,
        (..6, -1) => {
            if at.x < 0 || at.z.abs() > 1 {
                STONE
            } else {
                WATER
            }
        }
        _ => AIR,
    });
    let plank = level.add(cuboid([1, 1, 2], SLAB), [1.0, -0.3, -0.5]);
    level.settle(300);
    assert_near(level.centre(plank).x, 1.5, 0.05);
    for z in -1..=1 {
        (1..=6).for_each(|x| level.set_ground(IVec3::new(x, -1, z), flowing(x, WATER)));
        (-12..-1).for_each(|y| level.set_ground(IVec3::new(6, y, z), flowing(8, WATER)));
    }
    level.run(300);
    assert!(
        level.centre(plank).x > 6.0 && level.centre(plank).y < -10.0,
        "{}",
        level.centre(plank)
    );
}

#[test]
fn a_stream_under_one_end_turns_a_raft() {
    let mut level = with_flow(|at| match at.y {
        ..0 if at.z >= 6 => flowing(1 + at.x.rem_euclid(7), WATER),
        ..0 if at.z == 5 => ICE,
        ..0 => WATER,
        _ => AIR,
    });
    let raft = level.add(cuboid([7, 1, 11], PLANKS), [0.0, -0.6, 0.0]);
    level.run(30);
    assert!((level.pose(raft).rotation * DVec3::Z).x > 0.01, "{:?}", level.pose(raft));
}

/// The place, width and speed of each, with its tick.
fn splashes(level: &mut Level, ticks: u32) -> Vec<(u32, DVec3, f64, f64)> {
    let mut all = Vec::new();
    for tick in 0..ticks {
        level.run(1);
        for event in level.server.drain_events() {
            if let ServerEvent::Splashed { place, width, speed } = event {
                all.push((tick, place, width, speed));
            }
        }
    }
    all
}

#[test]
fn a_splash_is_where_a_group_goes_in_and_as_wide_and_fast() {
    for (side, state, height) in [(1, STONE, 30.0), (8, PLANKS, 5.0), (3, STONE, 1.0)] {
        let mut level = sea(WATER);
        level.add(cuboid([side, 1, side], state), [10.0, height, 20.0]);
        let [(_, place, width, speed)] = splashes(&mut level, 200)[..] else { panic!("{side}") };
        let half = f64::from(side) / 2.0;
        assert!(place.abs_diff_eq(DVec3::new(10.0 + half, SURFACE, 20.0 + half), 0.05), "{place}");
        assert_near(width, side.into(), 0.1);
        assert_near(speed, (2.0 * 9.81 * (height - SURFACE)).sqrt(), 0.6);
    }
}

#[test]
fn nothing_splashes_that_slips_in_or_sinks_or_lands_on_ice_or_lava() {
    for (mut level, state, height) in [
        (sea(WATER), PLANKS, -0.1),
        (sea(WATER), STONE, -6.0),
        (sea(LAVA), STONE, 5.0),
        (Level::new(|at| [WATER, ICE, AIR][(at.y + 2).clamp(0, 2) as usize]), SLAB, 5.0),
    ] {
        level.add(cuboid([2, 1, 2], state), [0.0, height, 0.0]);
        assert_eq!(splashes(&mut level, 60), [], "{state:?} from {height}");
    }
}

#[test]
fn of_many_splashes_at_once_only_the_two_largest_are_reported() {
    let mut level = sea(WATER);
    for (index, side) in (0..).zip([1, 4, 2, 5, 1, 3]) {
        level.add(cuboid([side, 1, side], PLANKS), [f64::from(index) * 7.0, 3.0, 0.0]);
    }
    let widths = Vec::from_iter(splashes(&mut level, 60).iter().map(|it| it.2.round()));
    assert_eq!(widths, [5.0, 4.0]);
}

fn stand(level: &mut Level, group: GroupId, spot: [f64; 3]) {
    level.server.weigh_riders(&[RiderWeight { group, spot: spot.into(), kilograms: 80.0 }]);
}

#[test]
fn a_rider_tips_a_raft_as_theory_has_it_and_it_sleeps_so() {
    let mut level = sea(WATER);
    let raft = level.add(cuboid([4, 1, 4], PLANKS), [0.0, -0.6, 0.0]);
    level.settle(400);
    stand(&mut level, raft, [4.0, 1.0, 2.0]);
    level.settle(400);
    // The moment of the waterline's area, less what the raft and the rider lose by standing high.
    let stiffness = 1000.0 * (4.0 * 64.0 / 12.0 - 8.0 * 0.25) - 80.0 * 0.5;
    let theory = f64::to_degrees(80.0 * 2.0 / stiffness);
    assert_near(level.tilt(raft), theory, 0.2 * theory);
    assert!((level.pose(raft).rotation * DVec3::X).y < 0.0);
    level.server.weigh_riders(&[]);
    level.settle(400);
    assert_near(level.tilt(raft), 0.0, 0.2 * theory);
}

#[test]
fn a_rider_neither_wakes_a_ship_nor_speeds_a_fall() {
    let mut level = sea(WATER);
    let ship = level.add(shell([12, 3, 6], PLANKS, false), [0.0, -1.0, 0.0]);
    let [laden, bare] = [20.0, 30.0].map(|x| level.add_block(WOOL, [x, 3000.0, 0.0]));
    level.run(300);
    for x in 0..12 {
        stand(&mut level, ship, [x.into(), 1.0, 1.0]);
        assert!(level.server.is_asleep(ship));
    }
    stand(&mut level, laden, [1.0; 3]);
    level.run(20);
    assert_near(level.origin(laden).y, level.origin(bare).y, 1e-6);
}

#[test]
fn a_rider_brings_down_the_raised_end_of_a_seesaw() {
    let mut level = Level::new(|at| if at.y < 0 || at.y == 0 && at.x == 0 { STONE } else { AIR });
    let plank = level.add(cuboid([7, 1, 1], WOOL), [-2.7, 1.0, 0.0]);
    level.settle(200);
    assert_near(level.tilt(plank), 0.0, 0.1);
    stand(&mut level, plank, [6.8, 1.0, 0.5]);
    level.settle(200);
    assert!(level.tilt(plank) > 10.0);
}
