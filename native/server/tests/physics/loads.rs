//! Heavy loads, fast blows, and the inertia that meets them.

use glam::{DMat3, DQuat, DVec3};
use zarith_core::Pose;
use zarith_server::Velocity;

use crate::level::*;

#[test]
fn a_stone_slab_rests_on_the_planks_under_it() {
    for (planks, drop) in [(1, 0.0), (1, 0.5), (2, 0.0), (3, 0.0)] {
        let mut level = Level::filled(STONE);
        let top = f64::from(planks);
        let stack =
            Vec::from_iter((0..planks).map(|y| level.add_block(PLANKS, [5.0, y.into(), 5.0])));
        let slab = level.add(cuboid([11, 3, 11], STONE), [0.0, top + drop, 0.0]);
        level.run(30);
        assert_near(level.centre(slab).y, top + 1.5, 0.1);
        assert_near(level.centre(stack[0]).distance(DVec3::new(5.5, 0.5, 5.5)), 0.0, 0.1);
    }
}

#[test]
fn planks_that_have_borne_a_slab_are_as_light_as_before() {
    let mut level = Level::filled(STONE);
    let planks =
        [[1.0, 1.0], [9.0, 1.0], [5.0, 9.0]].map(|[x, z]| level.add_block(PLANKS, [x, 0.0, z]));
    let slab = level.add(cuboid([11, 3, 11], STONE), [0.0, 1.0, 0.0]);
    level.settle(200);
    assert_near(level.origin(slab).y, 1.0, 0.1);
    level.server.despawn(slab);
    level.run(5);
    let ram = level.add_block(PLANKS, [-0.2, 0.0, 1.0]);
    level.server.set_velocity(ram, Velocity::linear(DVec3::X * 10.0)).unwrap();
    level.run(2);
    assert_near(level.speed(planks[0]).x, 4.6, 0.5);
}

#[test]
fn a_driven_wall_at_sixty_takes_a_crate_along() {
    for trial in 0..10 {
        let mut level = Level::filled(STONE);
        let mut id = level.add_block(PLANKS, [13.0, 0.0, 4.0]);
        level.settle(40);
        if trial % 2 == 1 {
            let save = level.save(id);
            level = Level::filled(STONE);
            id = level.load(&save);
        }
        let pose = |tick: i32| {
            Pose::at(DVec3::new(f64::from(trial) * 0.3 + f64::from(tick) * 3.0, 0.0, -3.0))
        };
        let wall = level.add_driven(cuboid([1, 8, 16], STONE), pose(0));
        level.run(1);
        for tick in 1..12 {
            level.server.set_pose(wall, pose(tick)).unwrap();
            level.run(1);
        }
        assert!(level.centre(id).x > level.origin(wall).x + 1.0, "{trial}: {}", level.centre(id));
    }
}

/// A free body keeps its angular momentum, here taken from the textbook's inertia of a box.
#[test]
fn square_walls_turn_with_the_inertia_of_their_shape() {
    for size in [[1, 8, 8], [8, 1, 8], [8, 8, 1], [8, 1, 1], [1, 8, 1], [1, 1, 8], [2, 24, 24]] {
        let squares = DVec3::from(size.map(f64::from)).powf(2.0);
        let mass = 500.0 * f64::from(size.iter().product::<i32>());
        let inertia = DMat3::from_diagonal((squares.element_sum() - squares) * mass / 12.0);
        let mut level = Level::filled(AIR);
        let id = level
            .add_at(cuboid(size, PLANKS), Pose { origin: DVec3::ZERO, rotation: DQuat::IDENTITY });
        level.server.set_gravity_scale(id, 0.0).unwrap();
        let (lever, push) = (DVec3::new(0.3, -0.4, 0.2), DVec3::new(0.02, 0.03, 0.05) * mass);
        let expected = inertia.inverse() * lever.cross(push);

        // A blow is worked out by the server, and a force by Rapier.
        level.server.apply_impulse(id, push, Some(level.centre(id) + lever)).unwrap();
        let spin = |level: &Level| level.server.velocity(id).unwrap().angular;
        assert!(spin(&level).abs_diff_eq(expected, 1e-9), "{size:?}: {}", spin(&level));
        level.server.set_velocity(id, Velocity::default()).unwrap();
        level.server.apply_force(id, push * 20.0, Some(level.centre(id) + lever)).unwrap();
        level.run(1);
        assert!(
            spin(&level).distance(expected) < 0.02 * expected.length(),
            "{size:?}: {}",
            spin(&level)
        );
    }
}
