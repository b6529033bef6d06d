//! Airships from a helm.

use std::f64::consts::TAU;

use glam::{DVec3, IVec3};
use zarith_core::Direction::South;
use zarith_core::GroupId;
use zarith_core::vehicle::{Condition, Controls, Drive};

use crate::garage::{CLIMB, COAST, SINK, THROTTLE, balloon, ocean};
use crate::level::*;

/// The top of the envelope of `balloon([5, 4, 7])`.
const CROWN: IVec3 = IVec3::new(2, 9, 3);
const BURNER: IVec3 = IVec3::new(2, 1, 3);

fn aloft(size: [i32; 3]) -> (Level, GroupId) {
    let mut level = Level::filled(STONE);
    let ship = level.add(balloon(size), [0.0; 3]);
    assert_eq!(level.helm(ship, [0; 3], South).drive, Drive::Airship);
    level.drive(ship, CLIMB, 0, 120);
    level.drive(ship, COAST, 0, 1);
    level.settle(200);
    (level, ship)
}

#[test]
fn an_envelope_the_size_of_its_gondola_climbs_flies_turns_and_sinks() {
    for size in [[5, 4, 7], [5, 3, 7], [5, 5, 5], [11, 6, 30]] {
        let (mut level, ship) = aloft(size);
        let height = level.origin(ship).y;
        assert_near(height, 17.0, 1.0);
        level.drive(ship, THROTTLE, 0, 160);
        assert!(level.speed(ship).z > 8.5, "{size:?}: {}", level.speed(ship));
        let mut turned = 0.0;
        level.drive_until(ship, Controls { right: -1.0, ..THROTTLE }, 300, |level| {
            turned += level.server.velocity(ship).unwrap().angular.y / 20.0;
            assert!(level.tilt(ship) < 1.0, "{size:?}: {}", level.tilt(ship));
            assert_near(level.origin(ship).y, height, 0.1);
            turned > TAU
        });
        level.drive(ship, SINK, 0, 160);
        assert_near(level.origin(ship).y, 0.0, 0.05);
    }
}

#[test]
fn left_alone_it_stops_and_holds_its_height_under_cargo_and_after_loading_but_a_push_moves_it() {
    let (mut level, ship) = aloft([5, 4, 7]);
    let height = level.origin(ship).y;
    level.drive(ship, THROTTLE, 0, 60);
    level.server.set_driver(ship, None).unwrap();
    level.settle(300);
    let bytes = level.save(ship);
    level.server.despawn(ship);
    let ship = level.load(&bytes);
    let (start, mass) = (level.origin(ship), level.server.mass(ship).unwrap().kilograms);
    level.server.apply_impulse(ship, DVec3::Z * mass * 2.0, None).unwrap();
    level.settle(300);
    assert!(level.origin(ship).z > start.z + 1.5);
    level.add_block(PLANKS, (level.origin(ship) + DVec3::new(2.0, 10.1, 3.0)).into());
    level.settle(300);
    assert_near(level.origin(ship).y, height, 0.1);
}

#[test]
fn holed_or_with_its_fire_out_it_comes_down_slowly_and_mended_it_climbs_again() {
    let side = IVec3::new(0, 7, 3);
    for (at, broken, whole) in [(CROWN, AIR, WOOL), (side, AIR, WOOL), (BURNER, ASHES, CAMPFIRE)] {
        let (mut level, ship) = aloft([5, 4, 7]);
        match broken {
            AIR => level.mine(ship, at.into()),
            _ => _ = level.server.set_block(ship, at, broken).unwrap(),
        }
        level.drive_until(ship, CLIMB, 400, |level| {
            assert!(level.speed(ship).y > -2.0 && level.tilt(ship) < 2.0, "{}", level.speed(ship));
            level.origin(ship).y < 0.05
        });
        assert_eq!(level.gauges(ship).condition, Condition::Holed);
        level.server.set_block(ship, at, whole).unwrap();
        level.drive(ship, CLIMB, 0, 60);
        assert!(level.origin(ship).y > 4.0, "{at}: {}", level.origin(ship));
    }
}

#[test]
fn overloaded_it_sinks() {
    let (mut level, ship) = aloft([5, 4, 7]);
    for (at, stone) in cuboid([5, 1, 7], STONE) {
        level.server.set_block(ship, at, stone).unwrap();
    }
    level.drive(ship, CLIMB, 0, 40);
    assert_near(level.speed(ship).y, -1.5, 0.2);
    assert_eq!(level.gauges(ship).condition, Condition::Overloaded);
}

#[test]
fn without_its_helm_it_stays_up_and_without_its_envelope_it_is_no_airship() {
    let (mut level, ship) = aloft([5, 4, 7]);
    let height = level.origin(ship).y;
    level.mine(ship, [0; 3]);
    assert_eq!((level.server.driver(ship), level.server.vehicle(ship).unwrap().seat), (None, None));
    level.settle(200);
    assert_near(level.origin(ship).y, height, 0.1);

    level.helm(ship, [1, 0, 0], South);
    level.mine(ship, [0, 5, 0]);
    let envelope = level.split()[0];
    level.run(1);
    let parts = [ship, envelope].map(|it| level.server.vehicle(it).map(|it| it.drive()));
    assert_eq!(parts, [Some(Drive::Boat), None]);
}

#[test]
fn on_water_it_is_a_boat_and_takes_off_again() {
    let mut level = ocean();
    let ship = level.add(balloon([7, 4, 9]), [0.0, 3.0, 0.0]);
    level.helm(ship, [0; 3], South);
    level.drive(ship, SINK, 0, 100);
    level.drive(ship, THROTTLE, 0, 100);
    assert!(level.origin(ship).y < -0.5 && level.speed(ship).z > 4.0, "{}", level.speed(ship));
    assert_eq!(level.gauges(ship).condition, Condition::Afloat);
    level.drive(ship, CLIMB, 0, 80);
    assert!(level.origin(ship).y > 6.0);
}
