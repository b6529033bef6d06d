//! Groups that are put inside each other.

use glam::{DQuat, DVec3};
use zarith_core::{GroupId, Pose};
use zarith_server::Velocity;

use crate::budget::logged;
use crate::garage::{THROTTLE, ocean};
use crate::large::{CUTTER, launch};
use crate::level::*;

fn work(level: &Level) -> f64 {
    level.server.costliest(9).iter().map(|it| it.work).sum()
}

/// Two ships afloat, of which the second has been put into the first. Also what they cost before.
fn tangled() -> (Level, [GroupId; 2], f64) {
    let mut level = ocean();
    let ships = [0.0, 60.0].map(|z| launch(&mut level, CUTTER, z));
    level.run(3);
    let apart = work(&level);
    let origin = level.origin(ships[0]) + DVec3::new(0.4, 0.1, 0.3);
    level
        .server
        .teleport(ships[1], Pose { origin, rotation: DQuat::from_rotation_y(0.03) })
        .unwrap();
    (level, ships, apart)
}

#[test]
fn of_two_ships_in_one_place_one_stands_still_until_the_other_has_left() {
    let (mut level, [first, second], apart) = tangled();
    let pose = level.pose(second);
    let lines = logged(|| {
        for _ in 0..40 {
            level.server.set_velocity(first, Velocity::linear(DVec3::Z * 2.0)).unwrap();
            level.run(1);
            assert!(work(&level) < 2.0 * apart, "{} against {apart}", work(&level));
        }
    });
    assert_eq!(level.pose(second), pose);
    assert!(lines.len() == 1 && lines[0].contains(&format!("inside {first}")), "{lines:?}");

    for _ in 0..60 {
        level.server.set_velocity(first, Velocity::linear(DVec3::Z * 5.0)).unwrap();
        level.run(1);
    }
    assert_ne!(level.pose(second), pose);
    // They collide again.
    for _ in 0..60 {
        level.server.set_velocity(first, Velocity::linear(DVec3::Z * -5.0)).unwrap();
        level.run(1);
    }
    assert!(level.centre(first).z - level.centre(second).z > 11.0);
}

#[test]
fn the_ship_that_stands_still_can_be_steered_out() {
    let (mut level, [first, second], _) = tangled();
    level.run(5);
    level.helm(second, [4, CUTTER.height, 0], zarith_core::Direction::East);
    level.drive(second, THROTTLE, 0, 100);
    assert!(level.centre(second).x - level.centre(first).x > 5.0);
}

#[test]
fn tangled_ships_sleep_and_are_found_again_after_loading() {
    let (mut level, ships, apart) = tangled();
    level.settle(600);
    let saves = ships.map(|id| level.save(id));
    let mut level = ocean();
    for save in saves {
        let id = level.load(&save);
        level.server.wake(id).unwrap();
    }
    level.run(2);
    assert!(work(&level) < 2.0 * apart);
    level.settle(600);
}

#[test]
fn small_groups_that_are_caught_in_each_other_come_to_rest() {
    let cage = || shell([5, 5, 5], PLANKS, true);
    for (inner, origin) in
        [(cage(), [2.3, 0.2, 2.4]), (cuboid([9, 1, 1], STAIRS), [-2.0, 2.0, 2.0])]
    {
        let mut level = Level::filled(STONE);
        let ids = [level.add(cage(), [0.0; 3]), level.add(inner, origin)];
        level.settle(300);
        assert!(ids.iter().all(|&id| level.centre(id).length() < 15.0));
    }
}

#[test]
fn a_slab_that_is_put_into_a_driven_floor_comes_out_on_top() {
    let mut level = Level::filled(AIR);
    level.add_driven(cuboid([24, 3, 24], STONE), Pose::default());
    let slab = level.add(cuboid([17, 1, 17], PLANKS), [3.0, 1.0, 3.0]);
    level.settle(100);
    assert_near(level.origin(slab).distance(DVec3::splat(3.0)), 0.0, 0.02);
}
