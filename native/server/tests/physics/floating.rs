//! Water and lava. The surface is at −1/9, as the top block of a pool is 8/9 full.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::{Pose, StateId};
use zarith_server::Velocity;

use crate::level::*;

pub const SURFACE: f64 = -1.0 / 9.0;

pub fn sea(fluid: StateId) -> Level {
    Level::new(move |at| match at.y {
        ..-24 => STONE,
        -24..0 => fluid,
        _ => AIR,
    })
}

#[test]
fn a_raft_floats_at_the_depth_that_its_density_gives() {
    for (fluid, state, draught) in [(WATER, PLANKS, 0.5), (LAVA, STONE, 0.8), (WATER, LEAVES, 0.1)]
    {
        let mut level = sea(fluid);
        let id = level.add(cuboid([6, 1, 5], state), [0.3, 2.0, 0.3]);
        level.settle(600);
        assert_near(SURFACE - level.origin(id).y, draught, 0.02);
        assert_near(level.tilt(id), 0.0, 0.5);
    }
}

#[test]
fn single_blocks_float_or_sink_and_come_to_rest() {
    let mut level = sea(WATER);
    let [wood, carpet, stone] = [(PLANKS, 0.0), (CARPET, 4.0), (STONE, 8.0)]
        .map(|(state, x)| level.add_block(state, [x, 3.0, 0.0]));
    level.run(80);
    assert!(level.speed(stone).y > -5.0, "water hardly slows it: {}", level.speed(stone));
    level.settle(600);
    assert_near(level.centre(wood).y, SURFACE, 0.03);
    assert_near(level.centre(carpet).y, SURFACE, 0.25);
    assert_near(level.origin(stone).y, -24.0, 0.01);
}

#[test]
fn a_stone_barge_floats_on_its_air_until_it_is_holed() {
    let mut level = sea(WATER);
    let barge = shell([20, 8, 20], STONE, false);
    let draught = barge.len() as f64 * 2.4 / 400.0;
    let id = level.add(barge, [0.0, -4.0, 0.0]);
    level.settle(600);
    assert_near(SURFACE - level.origin(id).y, draught, 0.1);
    assert_near(level.tilt(id), 0.0, 0.5);

    level.mine(id, [10, 0, 10]);
    level.settle(6000);
    assert_near(level.origin(id).y, -24.0, 0.02);
}

#[test]
fn an_open_barge_is_swamped_under_water_but_a_sealed_one_rises() {
    let mut level = sea(WATER);
    let open = level.add(shell([20, 8, 20], STONE, false), [0.0, -14.0, 0.0]);
    let sealed = level.add(shell([20; 3], STONE, true), [40.0, -23.0, 0.0]);
    level.settle(1500);
    assert_near(level.origin(open).y, -24.0, 0.02);
    assert_near(SURFACE - level.origin(sealed).y, (8000.0 - 5832.0) * 2.4 / 400.0, 0.25);
}

#[test]
fn a_top_heavy_boat_rights_itself() {
    for heel in [0.5, 1.5, 2.8] {
        let mut level = sea(WATER);
        let mut boat = shell([15, 4, 7], PLANKS, true);
        boat.extend((4..16).map(|y| (IVec3::new(7, y, 3), STONE)));
        let id = level
            .add_at(boat, Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_x(heel) });
        level.settle(1200);
        assert_near(level.tilt(id), 0.0, 1.0);
    }
}

#[test]
fn water_slows_a_boat_and_lava_slows_it_more() {
    let [water, lava] = [WATER, LAVA].map(|fluid| {
        let mut level = sea(fluid);
        let id = level.add(cuboid([6, 1, 5], PLANKS), [0.0, -0.5, 0.0]);
        level.settle(400);
        level.server.set_velocity(id, Velocity::linear(DVec3::X * 5.0)).unwrap();
        level.settle(600);
        level.origin(id).x
    });
    assert!((5.0..15.0).contains(&water) && lava < water / 2.0, "{water} {lava}");
}

#[test]
fn a_sleeping_raft_follows_the_water_down_and_takes_cargo() {
    let mut level = sea(WATER);
    let raft = level.add(cuboid([5, 1, 5], PLANKS), [0.0, -0.6, 0.0]);
    level.settle(400);
    level.add_block(STONE, [2.0, 1.0, 2.0]);
    level.settle(600);
    let draught = 0.5 + 2.4 / 25.0;
    assert_near(SURFACE - level.origin(raft).y, draught, 0.02);
    cuboid([11, 1, 11], AIR)
        .into_iter()
        .for_each(|(at, air)| level.set_ground(at - IVec3::new(3, 1, 3), air));
    level.settle(600);
    assert_near(SURFACE - 1.0 - level.origin(raft).y, draught, 0.02);
}

#[test]
fn a_hull_of_a_hundred_rooms_floats_as_deep_as_its_weight_says() {
    let mut level = sea(WATER);
    let mut hull = shell([81, 12, 81], STONE, true);
    let is_bulkhead = |at: IVec3| (at.x % 8 == 0 || at.z % 8 == 0) && (1..11).contains(&at.y);
    let inside = cuboid([80, 12, 80], PLANKS).into_iter().filter(|it| it.0.min_element() > 0);
    hull.extend(inside.filter(|it| is_bulkhead(it.0)));
    let tonnes = hull.iter().map(|it| if it.1 == STONE { 2.4 } else { 0.5 }).sum::<f64>();
    let id = level.add(hull, [0.0, -7.0, 0.0]);
    level.settle(600);
    assert_eq!(level.client.group(id).unwrap().rooms().all().len(), 100);
    assert_near(SURFACE - level.origin(id).y, tonnes / (81.0 * 81.0), 0.35);
    assert_near(level.tilt(id), 0.0, 0.1);
}

#[test]
fn air_stops_a_weightless_group_and_limits_the_fall_of_a_light_one() {
    let mut level = Level::filled(AIR);
    let drifting = level.add(cuboid([3; 3], STONE), [0.0; 3]);
    level.server.set_gravity_scale(drifting, 0.0).unwrap();
    level.server.set_velocity(drifting, Velocity::linear(DVec3::X)).unwrap();
    level.settle(1000);
    assert_near(level.origin(drifting).x, 10.0, 0.5);

    let [stone, carpet] =
        [(STONE, 30.0), (CARPET, 40.0)].map(|(it, x)| level.add_block(it, [x, 0.0, 0.0]));
    level.run(100);
    assert_near(level.speed(stone).y, -49.0, 0.5);
    // 0.3 × v × (v − 25) is its weight of 61 N.
    assert_near(level.speed(carpet).y, -31.5, 0.5);
}
