//! Each stock vehicle on a course, by keys alone. All start out facing +z, so their right is −x.

use glam::DVec3;
use zarith_core::vehicle::{Condition, Controls, Drive};
use zarith_core::{GroupId, StateId};
use zarith_server::stock_blocks;

use crate::garage::{BRAKE, CLIMB, COAST, RIGHT, SINK, THROTTLE};
use crate::level::*;

fn stock(drive: Drive, ground: StateId) -> (Level, GroupId) {
    let state = |name: &str| match name {
        "campfire" => CAMPFIRE,
        "oak_slab" | "oak_fence" => SLAB,
        _ if name.ends_with("wool") => WOOL,
        _ => PLANKS,
    };
    let mut level = Level::filled(ground);
    let blocks = stock_blocks(drive).into_iter().map(|(at, name)| (at, state(name)));
    let id = level.add(blocks.collect(), [0.0; 3]);
    level.server.fit_stock(id, drive, COAL).unwrap();
    assert_eq!(level.server.vehicle(id).unwrap().drive(), drive);
    level.server.set_driver(id, Some(PLAYER)).unwrap();
    level.settle(400);
    assert!(ground == WATER || level.tilt(id) < 1.0, "{drive:?}: {}", level.tilt(id));
    (level, id)
}

/// How far its top points to its right, in degrees.
fn lean(level: &Level, id: GroupId) -> f64 {
    (level.pose(id).rotation * DVec3::X).y.asin().to_degrees()
}

/// Presses left or right until it heads for a gate, and passes within `within` of that.
#[track_caller]
fn pass(level: &mut Level, id: GroupId, [x, z]: [f64; 2], speed: f64, within: f64) {
    let to_gate = |level: &Level| (DVec3::new(x, 0.0, z) - level.centre(id)).with_y(0.0);
    for _ in 0..600 {
        if to_gate(level).length() < within {
            return;
        }
        let off = to_gate(level).normalize().dot(level.forward(id).cross(DVec3::Y));
        let right = f32::from(off > 0.05) - f32::from(off < -0.05);
        let accelerate = f32::from(level.speed(id).length() < speed);
        level.drive(id, Controls { accelerate, right, ..COAST }, 0, 1);
    }
    panic!("it missed the gate at {x}, {z} by {}", to_gate(level));
}

#[test]
fn a_motorcycle_leans_into_each_turn_of_a_slalom_and_stands_when_left() {
    let (mut level, bike) = stock(Drive::Motorcycle, STONE);
    for gate in [[0.0, 30.0], [-8.0, 55.0], [8.0, 85.0], [-8.0, 115.0]] {
        pass(&mut level, bike, gate, 12.0, 1.5);
    }
    for side in [1.0, -1.0] {
        level.drive(bike, Controls { right: side, ..THROTTLE }, 0, 20);
        let turn = -level.server.velocity(bike).unwrap().angular.y * f64::from(side);
        assert!(
            turn > 0.2 && lean(&level, bike) * f64::from(side) > 25.0,
            "{}",
            lean(&level, bike)
        );
        assert!(level.speed(bike).length() > 12.0);
    }
    level.server.set_driver(bike, None).unwrap();
    level.settle(200);
    assert!(level.tilt(bike) < 1.0);
}

#[test]
fn a_plane_takes_off_turns_stalls_recovers_and_lands() {
    let (mut level, plane) = stock(Drive::Plane, STONE);
    let (height, climb) = (|it: &Level| it.origin(plane).y, Controls { lift: 1.0, ..THROTTLE });
    level.drive_until(plane, climb, 100, |level| height(level) > 2.0);
    assert!(level.speed(plane).z > 12.0 && level.origin(plane).z < 50.0, "{}", level.origin(plane));
    level.drive_until(plane, climb, 300, |level| height(level) > 50.0);
    level.drive(plane, THROTTLE, 0, 40);
    let cruise = height(&level);
    level.drive(plane, Controls { right: 1.0, ..THROTTLE }, 0, 40);
    assert!(lean(&level, plane) > 40.0 && level.speed(plane).x < -5.0, "{}", level.speed(plane));
    pass(&mut level, plane, [-300.0, 100.0], 30.0, 8.0);
    assert_near(height(&level), cruise, 5.0);

    let is_stalled = |level: &Level| level.gauges(plane).condition == Condition::Stalled;
    level.drive_until(plane, CLIMB, 200, is_stalled);
    assert!(level.speed(plane).length() < 12.5);
    level.drive_until(plane, CLIMB, 60, |level| level.speed(plane).y < -4.0);
    assert!(level.forward(plane).y < 0.0, "its nose drops, whatever the driver does");
    level.drive_until(plane, THROTTLE, 60, |level| !is_stalled(level));

    level.drive_until(plane, SINK, 400, |level| height(level) < 8.0);
    while height(&level) > 1.0 {
        let (speed, is_level) = (level.speed(plane), level.speed(plane).y > -1.5);
        let accelerate =
            if speed.length() > 16.0 { -1.0 } else { f32::from(speed.length() < 14.0) };
        level.drive(plane, Controls { accelerate, lift: -f32::from(is_level), ..COAST }, 0, 1);
        assert!(level.time < 2500);
    }
    assert!(level.speed(plane).y > -3.0 && level.speed(plane).length() > 12.0);
    level.drive_until(plane, BRAKE, 80, |level| level.speed(plane).length() < 0.1);
    level.drive(plane, COAST, 0, 1);
    level.settle(100);
    assert!(level.tilt(plane) < 1.0);
}

#[test]
fn a_helicopter_hovers_tilts_to_a_pad_and_lands_on_it() {
    let (mut level, id) = stock(Drive::Helicopter, STONE);
    level.drive(id, CLIMB, 0, 60);
    level.drive(id, COAST, 0, 60);
    let hovering = level.centre(id);
    level.drive(id, RIGHT, 0, 100);
    assert!(hovering.y > 12.0 && level.centre(id).distance(hovering) < 0.2, "{}", level.centre(id));
    level.drive(id, COAST, 0, 20);
    level.drive(id, THROTTLE, 0, 30);
    assert!(level.forward(id).y < -0.25, "{}", level.forward(id));
    pass(&mut level, id, [60.0, 60.0], 10.0, 14.0);
    level.drive(id, COAST, 0, 100);
    assert_near(level.centre(id).y, hovering.y, 0.2);
    level.drive(id, SINK, 0, 100);
    level.drive(id, COAST, 0, 1);
    level.settle(100);
    assert!(level.origin(id).y.abs() < 0.05 && level.tilt(id) < 1.0);
    assert!(level.centre(id).distance(DVec3::new(60.0, 0.0, 60.0)) < 6.0, "{}", level.centre(id));
}

#[test]
fn a_rocket_burns_its_fuel_keeps_what_is_left_in_a_save_falls_and_refuels() {
    let (mut level, id) = stock(Drive::Rocket, STONE);
    level.drive(id, CLIMB, 0, 100);
    assert!(level.origin(id).y > 80.0 && level.origin(id).x.abs() < 0.1, "{}", level.origin(id));
    level.drive(id, Controls { right: 1.0, ..CLIMB }, 0, 50);
    assert!(level.speed(id).x < -5.0, "{}", level.speed(id));
    let bytes = level.save(id);
    level.server.despawn(id);
    let id = level.load(&bytes);
    level.server.set_driver(id, Some(PLAYER)).unwrap();
    level.drive(id, CLIMB, 0, 2);
    assert_near(level.gauges(id).supply, 0.5, 0.02);
    level.drive(id, CLIMB, 0, 160);
    assert_eq!((level.gauges(id).supply, level.gauges(id).throttle), (0.0, 0.0));
    level.drive_until(id, CLIMB, 800, |level| level.origin(id).y < 1.0);
    level.drive(id, COAST, 0, 1);
    level.settle(700);
    assert_eq!(level.gauges(id).supply, 1.0);
}

#[test]
fn a_hovering_vehicle_holds_its_height_through_gates() {
    let (mut level, id) = stock(Drive::Hover, STONE);
    level.drive(id, CLIMB, 0, 40);
    level.drive(id, COAST, 0, 40);
    let height = level.centre(id).y;
    for gate in [[0.0, 20.0], [-25.0, 40.0], [-25.0, 0.0]] {
        pass(&mut level, id, gate, 8.0, 2.0);
    }
    assert!(height > 7.0 && (level.centre(id).y - height).abs() < 0.1, "{}", level.centre(id));
}

#[test]
fn left_alone_aircraft_come_down_and_sleep_but_an_airship_stays_up() {
    for drive in Drive::ALL.into_iter().filter(|drive| drive.flies()) {
        let (mut level, id) = stock(drive, STONE);
        let climb = Controls { accelerate: f32::from(drive == Drive::Plane), ..CLIMB };
        level.drive_until(id, climb, 300, |level| level.origin(id).y > 15.0);
        level.server.set_driver(id, None).unwrap();
        level.settle(600);
        assert_eq!(
            level.origin(id).y > 1.0,
            drive == Drive::Airship,
            "{drive:?}: {}",
            level.origin(id)
        );
        assert!(level.tilt(id) < 1.0, "{drive:?}");
    }
}

#[test]
fn the_stock_boat_sails_and_the_stock_car_floats_and_drives_as_one() {
    for (drive, speed) in [(Drive::Boat, 7.0), (Drive::Car, 4.0)] {
        let (mut level, id) = stock(drive, WATER);
        level.drive(id, THROTTLE, 0, 100);
        assert!(level.speed(id).z > speed, "{drive:?}: {}", level.speed(id));
    }
}
