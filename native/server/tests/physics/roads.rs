//! Cars on steps, on hills, on their roofs, in water and on decks.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DQuat, DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::Direction::{East, South};
use zarith_core::vehicle::{Condition, Controls};
use zarith_core::{GroupId, Pose};

use crate::garage::{BRAKE, COAST, THROTTLE, cart};
use crate::level::*;

const CARS: [&str; 5] = ["stock", "cart", "lopsided", "truck", "barrow"];

/// One of [`CARS`] at the origin, turned by `yaw` from +z, with the player at the wheel.
fn add(level: &mut Level, name: &str, yaw: f64) -> GroupId {
    let wheels =
        |all: &[[i32; 2]]| Vec::from_iter(all.iter().map(|&[x, z]| ([x, 0, z].into(), COAL)));
    let tower = cuboid([1, 5, 2], STONE).into_iter().map(|(at, it)| (at + IVec3::Y, it)).collect();
    let (blocks, facing) = match name {
        "stock" | "cart" => (cart(), South),
        "lopsided" => ([cart(), tower].concat(), South),
        "truck" => {
            ([cuboid([11, 3, 5], STONE), wheels(&[[1, 0], [1, 4], [8, 0], [8, 4]])].concat(), East)
        }
        _ => ([cuboid([2, 1, 4], PLANKS), wheels(&[[0, 3]])].concat(), South),
    };
    let car = match name {
        "stock" => level.add_car(PLANKS, [0.0; 3]),
        _ => level.add(blocks, [0.0; 3]),
    };
    let rotation = DQuat::from_rotation_y(yaw - if facing == East { FRAC_PI_2 } else { 0.0 });
    level.server.teleport(car, Pose { origin: DVec3::ZERO, rotation }).unwrap();
    if name != "stock" {
        level.helm(car, [1, 0, 1], facing);
    }
    level.server.set_driver(car, Some(PLAYER)).unwrap();
    level.settle(200);
    car
}

fn land(height: impl Fn(IVec3) -> i32 + 'static) -> Level {
    Level::new(move |at| if at.y < height(at) { STONE } else { AIR })
}

/// Level to z = 24, then up and down over 16 blocks or more, with a step every 4 to 8.
fn hills(seed: u64) -> Level {
    let (mut random, mut heights) = (Xoshiro256PlusPlus::seed_from_u64(seed), vec![0; 25]);
    while heights.len() < 500 {
        let top: i32 = random.random_range(16..=20);
        for step in 1..=2 * top {
            heights.extend(vec![top - (top - step).abs(); random.random_range(4..=8)]);
        }
    }
    land(move |at| heights[at.z.max(0) as usize])
}

#[test]
fn cars_climb_a_one_block_step_from_2_to_24_metres_a_second_and_lose_little_speed() {
    for name in CARS {
        for (speed, yaw) in
            [(2.0, 0.0), (2.0, 0.7), (6.0, -0.3), (12.0, 0.5), (24.0, 0.0), (24.0, 0.3)]
        {
            let edge = 16.0 + speed * speed / 4.5;
            let mut level = land(move |at| i32::from(f64::from(at.z) >= edge));
            let car = add(&mut level, name, yaw);
            let (ahead, height) = (level.forward(car), level.centre(car).y);
            let mut slowest = f64::MAX;
            while level.centre(car).z < edge + 10.0 + speed {
                let now = level.speed(car).dot(ahead);
                if level.centre(car).z > edge - 8.0 {
                    slowest = slowest.min(now);
                }
                level.drive(car, if now < speed { THROTTLE } else { COAST }, 0, 1);
                assert!(
                    level.time < 700 && level.tilt(car) < 20.0,
                    "{name} at {speed}: {}",
                    level.tilt(car)
                );
            }
            assert!(slowest > 0.85 * speed, "{name} at {speed} and {yaw} slowed to {slowest}");
            assert!(level.forward(car).dot(ahead) > 0.98, "{name} at {speed} and {yaw} swerved");
            assert_near(level.centre(car).y, height + 1.0, 0.2);
        }
    }
}

#[test]
fn from_rest_against_a_step_a_car_climbs_it_forward_and_backward_but_not_a_wall() {
    for name in ["stock", "cart"] {
        for (controls, height) in [(THROTTLE, 1), (BRAKE, 1), (THROTTLE, 2)] {
            let is_beyond = move |z| if controls == BRAKE { z < 0 } else { z >= 5 };
            let mut level = land(move |at| if is_beyond(at.z) { height } else { 0 });
            let car = add(&mut level, name, 0.0);
            level.drive(car, controls, 0, 60);
            assert_eq!(
                level.origin(car).z.abs() > 8.0,
                height == 1,
                "{name}: {}",
                level.origin(car)
            );
            assert_eq!(level.origin(car).y > 1.0, height == 1, "{name}: {}", level.origin(car));
        }
    }
}

#[test]
fn at_full_throttle_cars_cross_300_blocks_of_hills_on_every_seed() {
    for (name, seeds) in CARS.into_iter().zip([10, 10, 2, 2, 2]) {
        for seed in 0..seeds {
            let mut level = hills(seed);
            let car = add(&mut level, name, [0.0, 0.2][seed as usize % 2]);
            level.drive_until(car, THROTTLE, 500, |level| {
                assert!(level.tilt(car) < 30.0, "{name} on {seed}: {:?}", level.pose(car));
                let is_slow = level.centre(car).z > 25.0 && level.speed(car).z < 10.0;
                assert!(!is_slow, "{name} on {seed} crashed at {}", level.centre(car));
                level.centre(car).z > 325.0
            });
        }
    }
}

#[test]
fn a_driver_rights_a_car_from_its_roof_or_side() {
    for name in CARS {
        for roll in [PI, FRAC_PI_2] {
            let mut level = Level::filled(STONE);
            let car = add(&mut level, name, 0.0);
            level.server.set_driver(car, None).unwrap();
            let rotation = DQuat::from_rotation_z(roll) * level.pose(car).rotation;
            level.server.teleport(car, Pose { origin: DVec3::Y * 6.0, rotation }).unwrap();
            level.settle(400);
            level.server.set_driver(car, Some(PLAYER)).unwrap();
            level.drive(car, COAST, 0, 5);
            assert_eq!(level.gauges(car).condition, Condition::Overturned, "{name} {roll}");
            level.drive(car, Controls { handbrake: true, ..COAST }, 0, 2);
            level.drive(car, COAST, 0, 1);
            level.settle(200);
            assert!(level.tilt(car) < 1.0, "{name} {roll}: {}", level.tilt(car));
        }
    }
}

#[test]
fn a_cart_steers_and_one_that_floats_crosses_a_river() {
    let mut level = Level::new(|at| match at.y {
        -6..0 if (12..50).contains(&at.z) => WATER,
        ..0 => STONE,
        _ => AIR,
    });
    let wheels = [[0, 0], [4, 0], [0, 6], [4, 6]].map(|[x, z]| (IVec3::new(x, 0, z), COAL));
    let car = level.add([cuboid([5, 1, 7], PLANKS), wheels.into()].concat(), [0.0; 3]);
    level.helm(car, [2, 0, 3], South);
    level.drive_until(car, THROTTLE, 200, |level| level.centre(car).z > 38.0);
    assert_eq!(level.gauges(car).condition, Condition::Afloat);
    assert_near(level.speed(car).z, 4.5, 0.4);
    level.drive_until(car, THROTTLE, 200, |level| level.centre(car).z > 70.0);
    level.drive_until(car, BRAKE, 60, |level| level.speed(car).z < 8.0);
    level.drive_until(car, Controls { right: 1.0, ..THROTTLE }, 60, |it| it.forward(car).x < -0.7);
    assert!(level.speed(car).normalize().dot(level.forward(car)) > 0.95);
}

#[test]
fn a_parked_car_stays_on_a_deck_that_lists_rises_or_is_driven_sideways_and_then_sleeps() {
    let list = |axis| DQuat::from_axis_angle(axis, 7_f64.to_radians());
    let decks = [
        (list(DVec3::Z), DVec3::ZERO, 0.0),
        (list(DVec3::X), DVec3::ZERO, 0.0),
        (DQuat::IDENTITY, DVec3::Y * 4.0, 0.0),
        (DQuat::IDENTITY, DVec3::X * 4.0, 0.0),
        (list(DVec3::Z), DVec3::new(-3.0, 0.0, 3.0), 0.3),
    ];
    for (name, driver) in [("stock", None), ("cart", None), ("stock", Some(PLAYER))] {
        for (rotation, velocity, turn) in decks {
            let mut level = Level::filled(STONE);
            let car = add(&mut level, name, 0.0);
            level.server.set_driver(car, driver).unwrap();
            let mut pose = Pose { origin: DVec3::Y * 10.0, rotation };
            let deck = level.add_driven(cuboid([11, 1, 11], PLANKS), pose);
            let origin = pose.to_world(DVec3::new(4.0, 1.7, 3.0));
            level.server.teleport(car, Pose { origin, rotation }).unwrap();
            level.settle(200);
            let aboard = |level: &Level| level.pose(deck).to_local(level.origin(car));
            let start = aboard(&level);
            assert!((start - DVec3::new(4.0, start.y, 3.0)).length() < 0.15, "{name}: {start}");
            for _ in 0..100 {
                pose.origin += velocity / 20.0;
                pose.rotation = DQuat::from_rotation_y(turn / 20.0) * pose.rotation;
                level.server.set_pose(deck, pose).unwrap();
                level.run(1);
                let off = aboard(&level) - start;
                assert!(off.with_y(0.0).length() < 0.5, "{name} at {velocity}: {off}");
                assert!(aboard(&level).y > 1.02 || name == "cart", "{name} bottoms out: {off}");
            }
            assert_near(aboard(&level).y, start.y, 0.03);
            level.settle(200);
            assert!(
                aboard(&level).distance(start) < 0.5,
                "{name} at {velocity}: {}",
                aboard(&level)
            );
        }
    }
}

#[test]
fn a_parked_car_rides_a_ferry() {
    let mut level = crate::garage::ocean();
    let ferry = level.add(cuboid([11, 2, 11], PLANKS), [0.0, -1.1, 0.0]);
    let car = level.add_car(PLANKS, [4.0, 1.7, 3.0]);
    level.helm(ferry, [0; 3], East);
    level.settle(400);
    let aboard = |level: &Level| level.pose(ferry).to_local(level.origin(car));
    let start = aboard(&level);
    level.drive(ferry, Controls { right: 0.5, ..THROTTLE }, 0, 200);
    level.server.set_driver(ferry, None).unwrap();
    level.settle(400);
    assert!(
        level.centre(ferry).length() > 15.0 && aboard(&level).distance(start) < 0.3,
        "{}",
        aboard(&level)
    );
}
