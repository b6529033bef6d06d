//! Mass, falling and colliding.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::block::BlockFacts;
use zarith_core::{Pose, StateId};
use zarith_server::Velocity;

use crate::level::*;

#[test]
fn free_fall_matches_g() {
    let mut level = Level::filled(AIR);
    let groups = [
        level.add_block(STONE, [0.0; 3]),
        level.add(shell([9; 3], PLANKS, true), [20.0, 0.0, 0.0]),
    ];
    level.run(60);
    for id in groups {
        assert_near(-level.speed(id).y / 3.0, 9.81, 0.0981);
        assert_near(-level.origin(id).y * 2.0 / 9.0, 9.81, 0.0981);
    }
}

#[test]
fn mass_and_centre_follow_density_and_shape() {
    let mut level = Level::filled(AIR);
    let row =
        [STONE, SLAB, LEAVES, TORCH].into_iter().zip(0..).map(|(state, x)| (IVec3::X * x, state));
    let id = level.add(row.collect(), [0.0; 3]);
    let mass = level.server.mass(id).unwrap();
    assert_near(mass.kilograms, 2400.0 + 250.0 + 100.0, 1e-9);
    let moment = DVec3::new(1200.0 + 375.0 + 250.0, 1200.0 + 62.5 + 50.0, 1375.0);
    assert_near(mass.centre.distance(moment / 2750.0), 0.0, 1e-9);

    level.mine(id, [0, 0, 0]);
    assert_near(level.server.mass(id).unwrap().kilograms, 350.0, 1e-9);
    level.run(1);
    assert_near(level.server.mass(id).unwrap().kilograms, 350.0, 1e-9);
}

#[test]
fn densities_come_from_names_with_a_default_for_other_mods() {
    for (name, density) in [
        ("minecraft:deepslate_gold_ore", 3000.0),
        ("minecraft:waxed_cut_copper", 7000.0),
        ("minecraft:crimson_nylium", 1600.0),
        ("minecraft:crimson_slab", 500.0),
        ("minecraft:pale_oak_leaves", 100.0),
        ("minecraft:sandstone", 2400.0),
        ("trees:maple_planks", 500.0),
        ("machines:floater", 800.0),
    ] {
        let mut level = Level::filled(AIR);
        level.server.supply_facts(StateId(99), BlockFacts::cube(name));
        let id = level.add_block(StateId(99), [0.0; 3]);
        assert_eq!(level.server.mass(id).unwrap().kilograms.round(), density, "{name}");
    }
}

#[test]
fn a_blow_at_the_end_of_a_beam_spins_it_by_its_inertia() {
    let mut level = Level::filled(AIR);
    let far_out = cuboid([6, 1, 1], PLANKS).into_iter().map(|(at, state)| (at + 4000, state));
    let id = level.add(far_out.collect(), [-4000.0; 3]);
    level.server.set_gravity_scale(id, 0.0).unwrap();
    level.server.apply_impulse(id, DVec3::Z * 900.0, Some(DVec3::new(6.0, 0.5, 0.5))).unwrap();
    let velocity = level.server.velocity(id).unwrap();
    let spin = -900.0 * 3.0 / (3000.0 * (36.0 + 1.0) / 12.0);
    assert_near(velocity.linear.distance(DVec3::Z * 0.3), 0.0, 1e-6);
    assert_near(velocity.angular.distance(DVec3::Y * spin), 0.0, 1e-6);
    level.run(20);
    let way = 0.3 * (1.0 - coasting(1.0)) / 0.1;
    assert_near(level.centre(id).distance(DVec3::new(3.0, 0.5, 0.5 + way)), 0.0, 1e-3);
}

#[test]
fn a_stack_of_five_sleeps_and_stays() {
    let mut level = Level::filled(STONE);
    let stack = [0.0, 1.0, 2.0, 3.0, 4.0].map(|y| (y, level.add_block(STONE, [3.0, y * 1.1, 3.0])));
    level.settle(100);
    let rested = stack.map(|(_, id)| level.pose(id));
    level.run(400);
    for ((y, id), pose) in stack.into_iter().zip(rested) {
        assert!(level.server.is_asleep(id) && level.pose(id) == pose);
        assert_near(pose.origin.distance(DVec3::new(3.0, y, 3.0)), 0.0, 0.02);
    }
}

#[test]
fn nothing_at_the_speed_cap_passes_a_floor_of_one_block() {
    let mut level = Level::new(|at| if at.y == -1 { STONE } else { AIR });
    let shapes = [cuboid([1; 3], STONE), cuboid([1; 3], CARPET), cuboid([17, 1, 17], PLANKS)];
    for (shape, start) in shapes.iter().flat_map(|shape| (0..12).map(move |start| (shape, start))) {
        let id = level.add(shape.clone(), [2.3, 9.0 + f64::from(start) * 0.037, 2.3]);
        level.server.set_velocity(id, Velocity::linear(DVec3::NEG_Y * 500.0)).unwrap();
        assert_near(level.speed(id).y, -80.0, 1e-9);
        level.settle(200);
        assert!((0.0..0.6).contains(&level.centre(id).y), "{start}: {}", level.centre(id));
        level.server.despawn(id);
    }
}

#[test]
fn a_long_fall_stops_gaining_at_the_speed_cap() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [8.0; 3]);
    level.run(220);
    let before = level.origin(id).y;
    level.run(1);
    assert_near(level.speed(id).y, -80.0, 1e-6);
    assert_near(before - level.origin(id).y, 4.0, 0.01);
}

#[test]
fn groups_rest_on_slabs_and_on_their_own_real_shapes() {
    let mut level = Level::new(|at| if at.y == 0 { SLAB } else { AIR });
    let mut stairs_on_end = Pose::at(DVec3::new(30.0, 3.0, 0.0));
    stairs_on_end.rotation = DQuat::from_rotation_x(std::f64::consts::PI);
    let block = level.add_block(STONE, [0.0, 2.0, 0.0]);
    let large = level.add(cuboid([12, 2, 12], PLANKS), [8.0, 2.0, 8.0]);
    // Upside down, slabs hang half a block clear of their cells' lower side.
    let flipped = level.add_at(cuboid([17, 1, 17], SLAB), stairs_on_end);
    let stairs = level.add(cuboid([1, 1, 3], STAIRS), [-9.0, 1.0, 0.0]);
    let on_the_step = level.add_block(CARPET, [-8.75, 2.0, 1.0]);
    level.settle(100);
    for (id, y) in [(block, 0.5), (large, 0.5), (flipped, 1.0), (stairs, 0.5), (on_the_step, 1.5)] {
        assert_near(level.origin(id).y, y, 0.01);
    }
}

#[test]
fn soft_blocks_only_weigh_unless_there_is_nothing_firmer() {
    let mut level = Level::filled(STONE);
    let mut tree = cuboid([3, 1, 3], PLANKS);
    tree.push((IVec3::new(1, -1, 1), LEAVES));
    let tree = level.add(tree, [0.0, 3.0, 0.0]);
    let (leaves, torch) =
        (level.add_block(LEAVES, [8.0, 2.0, 0.0]), level.add_block(TORCH, [12.0, 2.0, 0.0]));
    level.settle(100);
    [tree, leaves, torch].into_iter().for_each(|id| assert_near(level.origin(id).y, 0.0, 0.01));
}

#[test]
fn edits_reshape_small_and_large_groups_in_place() {
    // One collider, one for each brick, and one that changes from the second to the first.
    for size in [[11, 1, 11], [20, 1, 20], [16, 1, 16]] {
        let mut level = Level::filled(STONE);
        let (x, z) = (size[0] - 1, size[2] - 1);
        let corners = [[0, 0], [x, 0], [0, z], [x, z]];
        let id = level.add(cuboid(size, PLANKS), [0.0, 1.5, 0.0]);
        for ([x, z], state) in corners.into_iter().zip([PLANKS, STAIRS, PLANKS, SLAB]) {
            level.server.set_block(id, IVec3::new(x, -1, z), state).unwrap();
        }
        level.settle(100);
        assert_near(level.origin(id).y, 1.0, 0.01);
        level.mine(id, [x, -1, z]);
        corners[..3].iter().for_each(|&[x, z]| level.mine(id, [x, -1, z]));
        corners.into_iter().for_each(|[x, z]| level.mine(id, [x, 0, z]));
        level.settle(100);
        assert_near(level.origin(id).y, 0.0, 0.01);
    }
}

#[test]
fn cargo_slides_across_a_deck_without_catching() {
    for (state, height) in [(PLANKS, 1.0), (SLAB, 0.5)] {
        for speed in [0.7, 1.3, 4.0] {
            let mut level = Level::filled(STONE);
            let turned = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_y(0.4) };
            level.add_at(cuboid([40, 1, 10], state), turned);
            let origin = turned.to_world(DVec3::new(1.3, height, 7.5));
            let cargo = level.add_at(cuboid([1; 3], STONE), Pose { origin, ..turned });
            level.server.set_friction(cargo, 0.0).unwrap();
            level.run(5);
            let heading = turned.rotation * DVec3::X * speed;
            level.server.set_velocity(cargo, Velocity::linear(heading)).unwrap();
            level.run((30.0 * 20.0 / speed) as u32);
            assert_near(level.speed(cargo).distance(heading), 0.0, 0.02 * speed);
        }
    }
}

#[test]
fn a_flat_landing_does_not_skid_wherever_the_seams_are() {
    let mut level = Level::filled(STONE);
    // In one section, across two, and across four.
    let places =
        [DVec3::new(20.0, 0.0, 20.0), DVec3::new(-2.0, 0.0, 20.0), DVec3::new(-2.0, 0.0, -1.0)];
    let groups = places.map(|at| level.add(cuboid([5, 2, 3], STONE), at.with_y(8.0).into()));
    level.settle(100);
    for (id, place) in groups.into_iter().zip(places) {
        assert_near(level.origin(id).distance(place), 0.0, 0.003);
    }
}

#[test]
fn a_drop_and_a_slow_glide_are_the_same_at_the_edge_of_the_world() {
    const FAR: f64 = 29_999_000.0;
    let mut level = Level::filled(STONE);
    let tilted = DQuat::from_rotation_z(0.3) * DQuat::from_rotation_x(0.2);
    let [near, far] = [0.0, FAR].map(|x| {
        let pose = Pose { origin: DVec3::new(x + 2.0, 5.0, 4.0), rotation: tilted };
        let dropped = level.add_at(cuboid([3, 1, 2], PLANKS), pose);
        let glider = level.add_block(STONE, [x, 8.0, 24.0]);
        level.server.set_gravity_scale(glider, 0.0).unwrap();
        level.server.set_velocity(glider, Velocity::linear(DVec3::X * 0.1)).unwrap();
        [dropped, glider]
    });
    for _ in 0..200 {
        level.run(1);
        for (near, far) in near.into_iter().zip(far) {
            assert_near(level.origin(near).distance(level.origin(far) - DVec3::X * FAR), 0.0, 1e-3);
        }
    }
    assert!(level.server.is_asleep(far[0]) && level.origin(far[0]).y < 0.01);
    assert_near(level.origin(far[1]).x - FAR, 1.0 - coasting(10.0), 1e-3);
}
