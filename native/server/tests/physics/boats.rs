//! Boats from a helm.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3, IVec3};
use zarith_core::Direction::{self, East, North, South, West};
use zarith_core::vehicle::{Condition, Controls, Drive};
use zarith_core::{GroupId, Pose};

use crate::garage::{BRAKE, COAST, RIGHT, THROTTLE, ocean};
use crate::level::*;

/// A hull that is afloat and at rest, with the player at a helm in its corner.
fn afloat(hull: Blocks, facing: Direction) -> (Level, GroupId) {
    let mut level = ocean();
    let depth = hull.iter().map(|it| it.0.y).max().unwrap() / 2;
    let origin = DVec3::NEG_Y * f64::from(depth);
    let boat = level.add_at(hull, Pose { origin, rotation: DQuat::from_rotation_y(0.4) });
    assert_eq!(level.helm(boat, [0; 3], facing).drive, Drive::Boat);
    level.settle(1200);
    (level, boat)
}

fn hulls() -> Vec<(Blocks, Direction)> {
    let mut lopsided = shell([7, 4, 15], PLANKS, false);
    lopsided.extend((1..6).map(|z| (IVec3::new(1, 1, z), STONE)));
    vec![
        (cuboid([2, 1, 2], PLANKS), East),
        (cuboid([3, 1, 5], PLANKS), South),
        (lopsided, North),
        (shell([41, 8, 15], STONE, false), West),
        // It goes with its broad side first.
        (shell([5, 3, 12], PLANKS, false), East),
    ]
}

#[test]
fn any_hull_makes_four_metres_a_second_turns_a_circle_and_stops_when_left_alone() {
    for (hull, facing) in hulls() {
        let (mut level, boat) = afloat(hull, facing);
        let (ahead, list) = (level.forward(boat).with_y(0.0).normalize(), level.tilt(boat));
        level.drive(boat, THROTTLE, 0, 80);
        let start = level.centre(boat);
        level.run(40);
        let way = (level.centre(boat) - start) / 2.0;
        assert!(way.dot(ahead) > 4.0 && way.cross(ahead).length() < 0.1, "{facing:?}: {way}");

        let mut turned = 0.0;
        level.drive_until(boat, Controls { right: 1.0, ..THROTTLE }, 500, |level| {
            turned -= level.server.velocity(boat).unwrap().angular.y / 20.0;
            assert!(level.tilt(boat) < list + 2.0, "{facing:?}: {}", level.tilt(boat));
            assert!(level.speed(boat).length() > 4.0, "{facing:?}: {}", level.speed(boat));
            turned > TAU
        });
        let left_at = level.centre(boat);
        level.server.set_driver(boat, None).unwrap();
        level.settle(300);
        assert!(level.centre(boat).distance(left_at) < 6.0);
    }
}

#[test]
fn it_turns_on_the_spot_backs_and_brakes() {
    let (mut level, boat) = afloat(shell([5, 3, 12], PLANKS, false), South);
    let (start, ahead) = (level.centre(boat), level.forward(boat));
    level.drive(boat, RIGHT, 0, 60);
    assert!(level.forward(boat).dot(ahead.cross(DVec3::Y)) > 0.8);
    assert!(level.centre(boat).distance(start) < 0.1);
    level.drive(boat, BRAKE, 0, 60);
    assert_near(level.speed(boat).dot(level.forward(boat)), -2.7, 0.1);
    level.drive(boat, Controls { handbrake: true, ..COAST }, 0, 40);
    assert!(level.speed(boat).length() < 0.2, "{}", level.speed(boat));
}

#[test]
fn sails_that_are_added_under_way_raise_its_speed_toward_twelve() {
    let (mut level, boat) = afloat(shell([13, 4, 13], PLANKS, false), South);
    let speeds = [0, 2, 8].map(|layers| {
        for (at, wool) in cuboid([13, 3, layers], WOOL) {
            level.server.set_block(boat, at + IVec3::new(0, 4, 6 - layers / 2), wool).unwrap();
        }
        level.drive(boat, THROTTLE, 0, 120);
        level.speed(boat).length()
    });
    assert!(speeds[0] < 5.0 && speeds[1] > 7.5 && (10.0..12.0).contains(&speeds[2]), "{speeds:?}");
    assert_eq!(level.server.driver(boat), Some(PLAYER));
}

#[test]
fn the_same_force_gives_at_most_a_quarter_of_the_speed_sideways() {
    for (hull, facing) in hulls().into_iter().take(3) {
        let (mut level, boat) = afloat(hull, facing);
        level.server.set_driver(boat, None).unwrap();
        let (ahead, mass) = (level.forward(boat), level.server.mass(boat).unwrap().kilograms);
        let ahead = ahead.with_y(0.0).normalize();
        for pull in [0.5, 10.0] {
            let [sideways, forward] = [ahead.cross(DVec3::Y), ahead].map(|way| {
                for _ in 0..100 {
                    level.server.apply_force(boat, way * pull * mass, None).unwrap();
                    level.run(1);
                }
                level.speed(boat).dot(way)
            });
            assert!(sideways > 0.0 && sideways < forward / 4.0, "{pull}: {sideways} {forward}");
        }
    }
}

#[test]
fn aground_it_backs_off() {
    for (hull, depth) in [(cuboid([3, 1, 5], PLANKS), 1), (shell([15, 8, 21], STONE, false), 2)] {
        let mut level = Level::new(move |at| match at.y {
            0.. => AIR,
            _ if at.y < -24 || at.z >= 0 && at.y < 1 - depth => STONE,
            _ => WATER,
        });
        let boat = level.add(hull, [0.0, 1.0 - f64::from(depth), 1.0]);
        level.helm(boat, [0; 3], South);
        level.settle(200);
        assert_eq!(level.gauges(boat).condition, Condition::Aground);
        level.drive_until(boat, BRAKE, 600, |level| level.origin(boat).z < -25.0);
        assert_eq!(level.gauges(boat).condition, Condition::Normal);
    }
}
