//! Impulses, forces, and groups that code drives.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::Pose;
use zarith_server::{Mode, PhysicsError, Velocity};

use crate::level::*;

#[test]
fn a_force_acts_for_one_tick_and_forces_add_up() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(PLANKS, [8.0; 3]);
    level.server.apply_force(id, DVec3::X * 4000.0, None).unwrap();
    level.server.apply_force(id, DVec3::X * 6000.0, None).unwrap();
    level.run(5);
    assert_near(level.speed(id).x, 10_000.0 * 0.05 / 500.0, 1e-9);
}

#[test]
fn numbers_that_are_not_finite_are_refused() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(PLANKS, [8.0; 3]);
    for number in [f64::NAN, f64::INFINITY] {
        let (server, bad) = (&mut level.server, DVec3::Y * number);
        assert_eq!(
            server.apply_impulse(id, bad, None),
            Err(PhysicsError::NotFinite("impulse").into())
        );
        assert!(server.apply_impulse(id, DVec3::X, Some(bad)).is_err());
        assert!(server.apply_force(id, bad, None).is_err());
        assert!(server.apply_force(id, DVec3::X, Some(bad)).is_err());
        assert!(server.set_velocity(id, Velocity::linear(bad)).is_err());
        assert!(server.set_velocity(id, Velocity { linear: DVec3::X, angular: bad }).is_err());
        assert!(
            server.set_gravity_scale(id, number).is_err()
                && server.set_friction(id, number).is_err()
        );
    }
    assert_eq!(level.server.velocity(id), Some(Velocity::default()));
}

#[test]
fn huge_numbers_are_clamped() {
    let mut level = Level::filled(AIR);
    let huge = DVec3::new(f64::MAX, f64::MAX, -f64::MAX);
    let [struck, pulled, set] =
        [0.0, 40.0, 80.0].map(|x| level.add(cuboid([3, 1, 2], PLANKS), [x, 0.0, 0.0]));
    level.server.apply_impulse(struck, huge, Some(-huge)).unwrap();
    level.server.apply_force(pulled, huge, Some(huge.with_x(0.0))).unwrap();
    level.server.set_velocity(set, Velocity { linear: huge, angular: huge }).unwrap();
    level.run(1);
    for id in [struck, pulled, set] {
        let Velocity { linear, angular } = level.server.velocity(id).unwrap();
        assert_near(linear.distance(DVec3::new(1.0, 1.0, -1.0).normalize() * 80.0), 0.0, 1.0);
        assert!(angular.length() <= 20.0 + 1e-9 && level.origin(id).is_finite());
    }
}

#[test]
fn a_spawned_group_is_driven_until_handed_over_and_then_flies_on() {
    let mut level = Level::filled(AIR);
    let id = level.add_driven(cuboid([1; 3], STONE), Pose::default());
    let refusal = level.server.apply_impulse(id, DVec3::X, None);
    assert_eq!(refusal, Err(PhysicsError::NotSimulated(id).into()));
    for step in 1..=5 {
        level.server.set_pose(id, Pose::at(DVec3::X * 0.1 * f64::from(step))).unwrap();
        level.run(1);
    }
    assert_eq!(level.origin(id), DVec3::X * 0.5);
    level.server.set_mode(id, Mode::Simulated).unwrap();
    level.run(20);
    assert_near(level.speed(id).distance(DVec3::new(2.0, -9.81, 0.0)), 0.0, 1e-6);

    level.server.set_mode(id, Mode::Driven).unwrap();
    let pose = level.pose(id);
    level.run(20);
    assert_eq!((level.pose(id), level.server.mode(id)), (pose, Some(Mode::Driven)));
}

#[test]
fn a_driven_platform_carries_a_simulated_group_and_drops_it() {
    let mut level = Level::filled(STONE);
    let platform = level.add_driven(cuboid([5, 1, 5], PLANKS), Pose::at(DVec3::Y * 4.0));
    let cargo = level.add_block(STONE, [2.0, 5.5, 2.0]);
    level.settle(60);
    for step in 1..=100 {
        let origin = DVec3::Y * 4.0 + DVec3::new(0.05, 0.02, 0.0) * f64::from(step);
        level.server.set_pose(platform, Pose::at(origin)).unwrap();
        level.run(1);
    }
    assert_near(level.origin(cargo).distance(DVec3::new(7.0, 7.0, 2.0)), 0.0, 0.15);
    level.settle(60);
    level.server.teleport(platform, Pose::at(DVec3::Y * 50.0)).unwrap();
    level.settle(100);
    assert_near(level.centre(cargo).y, 0.5, 0.01);
}

#[test]
fn a_group_taken_back_from_the_simulation_is_still_an_obstacle() {
    let mut level = Level::filled(STONE);
    let shelf = level.add(cuboid([3, 1, 3], PLANKS), [0.0, 5.0, 0.0]);
    let cargo = level.add_block(STONE, [1.0, 7.0, 1.0]);
    level.server.set_mode(shelf, Mode::Driven).unwrap();
    level.settle(60);
    assert_near(level.origin(cargo).y, 6.0, 0.01);
    level.server.set_mode(shelf, Mode::Simulated).unwrap();
    level.settle(100);
    assert_near(level.origin(cargo).y, 1.0, 0.02);
}

#[test]
fn code_can_move_a_sleeper_and_put_a_faller_to_sleep() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [0.0; 3]);
    level.settle(40);
    let pose = Pose { origin: DVec3::new(100.0, 9.0, 0.0), rotation: DQuat::from_rotation_y(1.0) };
    level.server.teleport(id, pose).unwrap();
    assert!(!level.server.is_asleep(id));
    level.run(10);
    level.server.sleep(id).unwrap();
    let hanging = level.origin(id);
    level.run(30);
    assert!(level.server.is_asleep(id) && level.origin(id) == hanging && hanging.y > 7.0);
    level.server.wake(id).unwrap();
    level.settle(100);
    assert_near(level.origin(id).distance(DVec3::X * 100.0), 0.0, 0.02);
}

#[test]
fn a_group_too_wide_to_simulate_is_refused_and_one_stretched_that_far_waits() {
    let mut level = Level::filled(AIR);
    let wide =
        level.add_driven(vec![(IVec3::ZERO, STONE), (IVec3::X * 512, STONE)], Pose::default());
    let refusal = level.server.set_mode(wide, Mode::Simulated);
    assert_eq!(refusal, Err(PhysicsError::TooWide(wide, 513.0).into()));

    let stretched = level.add_block(STONE, [0.0, 9.0, 0.0]);
    level.server.set_block(stretched, IVec3::splat(4000), STONE).unwrap();
    level.run(3);
    assert_eq!((level.server.physics_stats().waiting, level.supplied), (1, 0));
}
