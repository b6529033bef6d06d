//! Vehicles as part of their group: tracked, saved, split and landed.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3, IVec3, Vec3};
use zarith_core::replica::Replica;
use zarith_core::vehicle::{Controls, EngineSetting, Settings, Vehicle, WheelSetting};
use zarith_core::{Direction, GroupId, Pose};
use zarith_server::{PlayerId, Recipient, Save};

use crate::garage::{COAST, THROTTLE, car_on_stone};
use crate::level::{CARPET, Level, OBSIDIAN, PLANKS, PLAYER, STONE, assert_near, cuboid};

fn seen(client: &Replica, id: GroupId) -> Option<&Vehicle> {
    client.group(id)?.vehicle().map(|drawn| drawn.vehicle())
}

#[test]
fn a_late_tracker_gets_the_same_vehicle_standing_the_same_way() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, THROTTLE, 0, 10);
    level.drive(car, Controls { right: -1.0, handbrake: true, ..COAST }, 0, 1);
    level.settle(200);
    level.run(10);
    let payloads = level.payloads;
    level.run(10);
    assert_eq!(level.payloads, payloads, "a sleeping vehicle is silent");

    let mut late = Replica::new();
    level.server.start_tracking(PlayerId(2), car).unwrap();
    while let Some(outgoing) = level.server.poll_outgoing() {
        assert_eq!(outgoing.to, Recipient::Player(PlayerId(2)));
        late.receive(&outgoing.payload).unwrap();
    }
    assert_eq!(seen(&late, car), level.server.vehicle(car));
    let [early, late] = [&level.client, &late].map(|it| it.group(car).unwrap().vehicle().unwrap());
    assert_eq!((early.vehicle(), early.gauges()), (late.vehicle(), late.gauges()));
    assert_eq!(late.wheels(1.0).next().unwrap().state.steer, -0.6);
    for (early, late) in early.wheels(1.0).zip(late.wheels(1.0)) {
        assert!(early.blocks[0].abs_diff_eq(late.blocks[0], 1e-4), "{early:?} {late:?}");
    }
}

#[test]
fn wheels_are_drawn_as_far_as_they_have_rolled_in_slow_motion_and_stand_silent_in_a_pause() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, THROTTLE, 0, 60);
    // They fall all the while, and take most of a small budget.
    for x in [20.0, 22.0, 24.0] {
        level.add_block(STONE, [x, 200.0, 0.0]);
    }
    for budget in [512, 1, 512, 1, 512, 512] {
        level.server.set_awake_budget(budget);
        level.drive(car, THROTTLE, 0, 10);
        assert_eq!(level.server.physics_stats().pace < 1.0, budget == 1);
        level.server.set_paused(true);
        level.run(10);
        let payloads = level.payloads;
        level.run(10);
        assert_eq!(level.payloads, payloads);

        let drawn = level.client.group(car).unwrap().vehicle().unwrap().wheels(1.0).next().unwrap();
        let radius = level.server.vehicle(car).unwrap().wheels[0].get(WheelSetting::Radius);
        // A whole turn too many would be 3.5 blocks.
        assert_near(drawn.state.roll * f64::from(radius), level.origin(car).z, 1.0);
        level.server.set_paused(false);
    }
}

#[test]
fn taking_the_wheels_off_reaches_trackers_and_drops_the_body() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.server.set_vehicle(car, None).unwrap();
    level.settle(200);
    assert_eq!((seen(&level.client, car), level.server.driver(car)), (None, None));
    assert_near(level.origin(car).y, 0.0, 0.02);
    assert!(level.server.set_driver(car, Some(PLAYER)).is_err());
}

#[test]
fn a_vehicle_that_cannot_be_built_is_refused_and_the_old_one_stays() {
    let (mut level, car) = car_on_stone(PLANKS);
    let old = level.server.vehicle(car).unwrap().clone();
    type Spoil = fn(&mut Vehicle);
    let cases: [(Spoil, &str); 4] = [
        (|it| it.facing = Direction::Up, "cannot face up or down"),
        (|it| it.seat = Some(Vec3::NAN), "seat"),
        (|it| it.wheels = vec![Settings::default(); 86], "86, over the limit of 85"),
        (|it| it.wheels[0] = Settings::at(Vec3::X * 12.0).unwrap(), "more than 8 blocks"),
    ];
    for (spoil, cause) in cases {
        let mut vehicle = old.clone();
        spoil(&mut vehicle);
        let error = level.server.set_vehicle(car, Some(vehicle)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(level.server.vehicle(car), Some(&old));
    }
}

#[test]
fn a_saved_car_loads_parked_on_its_wheels_and_drives() {
    let (mut level, car) = car_on_stone(PLANKS);
    let (bytes, vehicle) = (level.save(car), level.server.vehicle(car).cloned());
    level.server.despawn(car);
    assert_eq!(level.server.vehicle(car), None);
    let car = level.load(&bytes);
    assert_eq!(level.save(car), bytes);
    level.run(5);
    assert_eq!((seen(&level.client, car), level.server.driver(car)), (vehicle.as_ref(), None));
    level.server.set_driver(car, Some(PLAYER)).unwrap();
    level.drive(car, THROTTLE, 0, 20);
    assert!(level.speed(car).z > 5.0);
}

#[test]
fn the_golden_save_of_a_vehicle_loads() {
    let mut level = Level::filled(STONE);
    let bytes = include_bytes!("golden-vehicle-v1.bin");
    let car = level.load(bytes);
    let mut expected = Vehicle::new(Some(Vec3::new(0.5, 1.0, 0.5)), Direction::East, OBSIDIAN);
    expected.engine = expected.engine.with(EngineSetting::Manual, 1.0).unwrap();
    let wheel = Settings::at(Vec3::new(0.5, -0.25, 1.0)).unwrap();
    expected.wheels = vec![wheel.with(WheelSetting::Radius, 0.75).unwrap()];
    assert_eq!(level.server.vehicle(car), Some(&expected));
    assert_eq!(level.server.vehicle_state(car).unwrap().wheels[0].suspension, 0.125);
    assert_eq!(level.save(car), bytes);
}

#[test]
fn a_wheel_block_that_the_game_lacks_is_saved_back_under_its_name() {
    let (mut level, car) = car_on_stone(PLANKS);
    let (bytes, id) = (level.save(car), level.new_id());
    let resolve = |name: &str| (name == "oak_planks").then_some(PLANKS);
    level.server.load(id, Save::decode(&bytes).unwrap(), STONE, resolve).unwrap();
    assert_eq!(level.server.vehicle(id).unwrap().wheel_state, STONE);
    assert_eq!(level.save(id), bytes);
}

#[test]
fn each_part_of_a_split_keeps_the_seat_and_the_wheels_that_are_on_it() {
    // The seat is at z = 2, so the first cut leaves it on the larger part and the second not.
    for (cut, driver) in [(4, Some(PLAYER)), (3, None)] {
        let mut level = Level::filled(STONE);
        let length = if driver.is_some() { 7 } else { 9 };
        let car = level.add(cuboid([3, 1, length], PLANKS), [0.0, 0.75, 0.0]);
        level.fit(car, Direction::South);
        level.server.set_driver(car, Some(PLAYER)).unwrap();
        let whole = level.server.vehicle(car).unwrap().clone();
        (0..3).for_each(|x| level.mine(car, [x, 0, cut]));
        let parts = [car, level.split()[0]];
        level.run(1);

        let mut wheels = 0;
        for part in parts {
            let vehicle = level.server.vehicle(part).unwrap();
            let is_rear = level.server.grid(part).unwrap().cell_at(IVec3::ZERO).is_some();
            assert_eq!(vehicle.seat, whole.seat.filter(|_| is_rear));
            assert!(vehicle.wheels.iter().all(|it| (it.hub().z < cut as f32) == is_rear));
            assert_eq!(seen(&level.client, part), Some(vehicle));
            wheels += vehicle.wheels.len();
        }
        assert_eq!((wheels, level.server.driver(car)), (whole.wheels.len(), driver));
        level.settle(400);
    }
}

#[test]
fn a_chip_with_no_wheel_leaves_the_vehicle_whole() {
    let (mut level, car) = car_on_stone(PLANKS);
    let whole = level.server.vehicle(car).cloned();
    for y in 2..4 {
        level.server.set_block(car, IVec3::new(1, y, 0), PLANKS).unwrap();
    }
    level.mine(car, [1, 2, 0]);
    let chip = level.split()[0];
    assert_eq!((level.server.vehicle(car), level.server.vehicle(chip)), (whole.as_ref(), None));
    assert_eq!(level.server.driver(car), Some(PLAYER));
}

#[test]
fn a_car_lands_on_the_ground_that_its_wheels_stood_on() {
    let (level, car) = car_on_stone(PLANKS);
    assert!(level.origin(car).abs_diff_eq(DVec3::Y * 0.75, 0.01), "{}", level.origin(car));
    assert_eq!(level.server.landing(car).unwrap().origin, IVec3::ZERO);
}

#[test]
fn an_overturned_car_does_not_land_in_the_ground() {
    let (mut level, car) = car_on_stone(PLANKS);
    let rotation = DQuat::from_rotation_z(FRAC_PI_2);
    level.server.teleport(car, Pose { origin: DVec3::ZERO, rotation }).unwrap();
    let landed = level.server.landing(car).unwrap().origin.y;
    level.server.set_vehicle(car, None).unwrap();
    assert_eq!(landed, level.server.landing(car).unwrap().origin.y);
}

#[test]
fn a_car_that_loses_most_of_its_weight_is_not_thrown_by_its_springs() {
    let (mut level, car) = car_on_stone(STONE);
    for (at, _) in cuboid([3, 1, 5], PLANKS) {
        level.server.set_block(car, at, CARPET).unwrap();
    }
    let back =
        (0..3).map(|x| level.server.grid(car).unwrap().cell_at(IVec3::new(x, 1, 0)).unwrap());
    level.server.remove_blocks(car, Vec::from_iter(back)).unwrap();
    level.run(1);
    assert_near(level.speed(car).y, 0.0, 0.3);
}
