//! How vehicles drive. The stock car faces +z, so its right is −x.

use glam::{DVec3, IVec3};
use zarith_core::Direction;
use zarith_core::vehicle::{Controls, EngineSetting, HandlingSetting, Settings};
use zarith_core::wire::ToServer;
use zarith_server::{PlayerId, PlayerView};

use crate::garage::{BRAKE, COAST, THROTTLE, car_on_stone};
use crate::level::{AIR, Level, PLANKS, PLAYER, SLAB, STONE, assert_near, cuboid};

#[test]
fn a_car_accelerates_through_its_gears_in_a_straight_line() {
    let (mut level, car) = car_on_stone(PLANKS);
    let mut gears = Vec::new();
    for _ in 0..400 {
        level.drive(car, THROTTLE, 0, 1);
        gears.push(level.gauges(car).gear);
        assert!((900.0..=6500.0).contains(&level.gauges(car).rpm));
        assert!(level.tilt(car) < 3.0, "{}", level.tilt(car));
    }
    gears.dedup();
    assert_eq!(gears, [1, 2, 3, 4, 5]);
    assert!(level.speed(car).z > 40.0, "{}", level.speed(car));
    assert_near(level.gauges(car).speed, level.speed(car).z, 0.1);
    assert_near(level.origin(car).x, 0.0, 0.1);
}

#[test]
fn a_stone_car_drives_like_a_wooden_one() {
    let [wood, stone] = [PLANKS, STONE].map(|state| {
        let (mut level, car) = car_on_stone(state);
        level.drive(car, THROTTLE, 0, 60);
        (level.origin(car), level.server.mass(car).unwrap().kilograms)
    });
    assert!(stone.1 > 4.0 * wood.1);
    assert!(wood.0.z > 20.0 && wood.0.distance(stone.0) < 0.05, "{wood:?} {stone:?}");
}

#[test]
fn it_steers_the_way_asked_whichever_way_it_faces() {
    use Direction::{East, North, South, West};
    for (facing, right) in [(South, West), (West, North), (North, East), (East, South)] {
        for side in [1.0, -1.0] {
            let mut level = Level::filled(STONE);
            let car = level.add(cuboid([4, 1, 4], PLANKS), [0.0, 0.75, 0.0]);
            level.fit(car, facing);
            level.server.set_driver(car, Some(PLAYER)).unwrap();
            level.run(1);
            let start = level.centre(car);
            level.drive(car, Controls { right: side, ..THROTTLE }, 0, 25);
            let along = |to: Direction| (level.centre(car) - start).dot(to.offset().as_dvec3());
            assert!(along(facing) > 1.5, "{facing:?} {side}: {}", along(facing));
            assert!(along(right) * f64::from(side) > 1.0, "{facing:?} {side}: {}", along(right));
        }
    }
}

#[test]
fn steering_eases_with_speed_and_full_lock_does_not_overturn_it() {
    let (mut level, car) = car_on_stone(PLANKS);
    let steers = |level: &Level| {
        Vec::from_iter(
            level.server.vehicle_state(car).unwrap().wheels.iter().map(|it| it.steer as f32),
        )
    };
    level.drive(car, Controls { right: 1.0, ..COAST }, 0, 10);
    assert_eq!(steers(&level), [0.6, 0.6, 0.0, 0.0]);
    level.drive(car, THROTTLE, 0, 160);
    for _ in 0..60 {
        level.drive(car, Controls { right: 1.0, ..THROTTLE }, 0, 1);
        assert!(level.tilt(car) < 10.0, "{}", level.tilt(car));
    }
    assert!(level.gauges(car).speed > 20.0, "it has not spun: {:?}", level.gauges(car));
    assert!((0.01..0.1).contains(&steers(&level)[0]), "{:?}", steers(&level));
}

#[test]
fn an_automatic_brakes_to_a_stop_and_then_reverses() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, THROTTLE, 0, 80);
    let (speed, start) = (level.speed(car).z, level.origin(car).z);
    level.drive(car, BRAKE, 0, 1);
    while level.speed(car).z > 0.0 {
        level.run(1);
    }
    let stop = level.origin(car).z;
    // The brakes and the rolling resistance take off 9.8 m/s².
    assert_near((stop - start) / (speed * speed / 19.6), 1.0, 0.1);
    level.run(100);
    assert_eq!(level.gauges(car).gear, -1);
    assert!((-13.0..-11.0).contains(&level.speed(car).z), "{}", level.speed(car));

    let roll = |level: &Level| {
        let vehicle = level.client.group(car).unwrap().vehicle().unwrap();
        vehicle.wheels(1.0).next().unwrap().state.roll
    };
    let before = (roll(&level), level.origin(car).z);
    level.run(20);
    assert_near((roll(&level) - before.0) * 0.55, level.origin(car).z - before.1, 0.3);
}

#[test]
fn the_handbrake_stops_it_against_the_throttle() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, THROTTLE, 0, 40);
    assert!(level.speed(car).z > 10.0);
    level.drive(car, Controls { handbrake: true, ..THROTTLE }, 0, 50);
    assert_near(level.speed(car).z, 0.0, 0.05);
}

#[test]
fn a_manual_stays_in_its_gear_until_the_driver_shifts() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.refit(car, |it| it.engine = it.engine.with(EngineSetting::Manual, 1.0).unwrap());
    level.drive(car, THROTTLE, -1, 20);
    assert_eq!((level.gauges(car).gear, level.gauges(car).rpm), (0, 6500.0));
    assert_near(level.origin(car).z, 0.0, 0.01);
    level.drive(car, THROTTLE, 1, 80);
    assert_eq!(level.gauges(car).gear, 1);
    assert_near(level.speed(car).z, 12.7, 0.3);
    level.drive(car, THROTTLE, 1, 40);
    assert!(level.speed(car).z > 18.0);
    level.drive(car, BRAKE, 8, 80);
    assert_eq!(level.gauges(car).gear, 5);
    assert_near(level.speed(car).z, 0.0, 0.01);
    level.drive(car, THROTTLE, -8, 20);
    assert!(level.gauges(car).gear == -1 && level.speed(car).z < -4.0);
}

#[test]
fn one_packet_is_clamped_and_shifts_eight_gears_at_most() {
    let [honest, wild] = [(1.0, 8), (1e30, 127)].map(|(accelerate, shifts)| {
        let (mut level, group) = car_on_stone(PLANKS);
        level.refit(group, |it| {
            let manual = it.engine.with(EngineSetting::Manual, 1.0).unwrap();
            it.engine = manual.with(EngineSetting::Gears, 16.0).unwrap();
        });
        level.drive(group, COAST, 0, 1);
        let packet =
            ToServer::VehicleInput { group, controls: Controls { accelerate, ..COAST }, shifts };
        level.server.receive(PLAYER, &packet.encode()).unwrap();
        level.run(20);
        level.gauges(group)
    });
    assert!(honest.gear == 9 && honest.speed > 1.0, "{honest:?}");
    assert_eq!(honest, wild);
}

#[test]
fn it_climbs_a_slab_from_rest_and_at_speed() {
    for edge in [5, 60] {
        let mut level = Level::new(move |at| match at.y {
            ..0 => STONE,
            0 if at.z >= edge => SLAB,
            _ => AIR,
        });
        let car = level.add_car(STONE, [0.0, 0.75, 0.0]);
        level.server.set_driver(car, Some(PLAYER)).unwrap();
        level.run(1);
        for _ in 0..140 {
            level.drive(car, THROTTLE, 0, 1);
            assert!(level.tilt(car) < 15.0, "{}", level.tilt(car));
        }
        assert!(level.speed(car).z > 22.0, "{}", level.speed(car));
        assert_near(level.centre(car).y - level.server.mass(car).unwrap().centre.y, 1.25, 0.03);
    }
}

#[test]
fn only_the_driver_is_obeyed_and_only_from_nearby() {
    let (mut level, group) = car_on_stone(PLANKS);
    let packet = ToServer::VehicleInput { group, controls: THROTTLE, shifts: 0 }.encode();
    let mut is_obeyed = |player, eye| {
        level.server.update_player(player, PlayerView { eye, reach: 4.5 }).unwrap();
        level.server.receive(player, &packet).unwrap();
        level.run(10);
        !level.server.is_asleep(group) || level.origin(group).z > 0.01
    };
    assert!(!is_obeyed(PlayerId(2), DVec3::Y));
    assert!(!is_obeyed(PLAYER, DVec3::X * 68.0));
    assert!(is_obeyed(PLAYER, DVec3::X * 66.0));
}

#[test]
fn it_parks_and_sleeps_when_its_driver_logs_out() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, Controls { right: 0.2, ..THROTTLE }, 0, 40);
    let left_at = level.origin(car);
    level.server.remove_player(PLAYER);
    level.settle(150);
    assert!(level.origin(car).distance(left_at) < 10.0);
    assert_eq!((level.server.driver(car), level.gauges(car)), (None, Default::default()));
}

#[test]
fn springs_are_sized_by_load_so_a_lopsided_build_stands_level() {
    let mut level = Level::filled(STONE);
    let mut blocks = cuboid([5, 1, 16], PLANKS);
    blocks.extend((0..6).map(|z| (IVec3::new(0, 1, z), STONE)));
    // It starts on its floor, as after assembling.
    let truck = level.add(blocks, [0.0; 3]);
    level.fit(truck, Direction::South);
    level.settle(200);
    assert_eq!(level.server.vehicle(truck).unwrap().wheels.len(), 8);
    assert!(level.tilt(truck) < 0.2, "{}", level.tilt(truck));
    assert_near(level.origin(truck).y, 0.75, 0.02);
}

#[test]
fn the_most_wheels_and_the_least_body_both_come_to_rest() {
    let mut level = Level::filled(STONE);
    let many = level.add(cuboid([5, 1, 17], PLANKS), [0.0, 1.0, 0.0]);
    level.fit(many, Direction::South);
    let under = |(at, _): (IVec3, _)| Settings::at(at.as_vec3().with_y(-0.2)).unwrap();
    level.refit(many, |it| it.wheels = cuboid([5, 1, 17], AIR).into_iter().map(under).collect());
    let bare = level.add_car(PLANKS, [20.0, 1.0, 0.0]);
    let grid = level.server.grid(bare).unwrap();
    let rest =
        Vec::from_iter(grid.blocks().filter(|it| it.1 != IVec3::new(1, 0, 2)).map(|it| it.0));
    level.server.remove_blocks(bare, rest).unwrap();
    level.settle(300);
    for id in [many, bare] {
        assert!(level.tilt(id) < 3.0 && level.origin(id).y > 0.3, "{:?}", level.pose(id));
    }
}

#[test]
fn a_parked_car_wakes_when_the_ground_under_a_wheel_goes() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.refit(car, |it| {
        it.wheels
            .iter_mut()
            .for_each(|wheel| *wheel = Settings::at(wheel.hub().with_y(-2.0)).unwrap())
    });
    level.server.teleport(car, zarith_core::Pose::at(DVec3::Y * 2.55)).unwrap();
    level.settle(200);
    for (at, _) in cuboid([3, 1, 5], AIR) {
        level.set_ground(at - IVec3::Y, AIR);
    }
    level.run(60);
    assert_near(level.origin(car).y, 1.55, 0.05);
}

#[test]
fn lift_flies_a_hovering_vehicle_and_no_other() {
    let climb = Controls { lift: 1.0, ..COAST };
    let (mut level, car) = car_on_stone(STONE);
    level.drive(car, climb, 0, 20);
    assert_near(level.origin(car).y, 0.75, 0.01);

    level
        .refit(car, |it| it.handling = it.handling.with(HandlingSetting::HoverSpeed, 4.0).unwrap());
    level.run(40);
    assert_near(level.speed(car).y, 4.0, 0.1);
    level.drive(car, COAST, 0, 60);
    let height = level.centre(car).y;
    level.drive(car, Controls { right: 0.5, ..THROTTLE }, 0, 40);
    assert_near(level.centre(car).y, height, 0.1);
    assert!(level.speed(car).x < -4.0 && level.tilt(car) < 1.0, "{}", level.speed(car));

    level.server.set_driver(car, None).unwrap();
    level.settle(300);
    assert_near(level.origin(car).y, 0.75, 0.02);
}

#[test]
fn builds_of_any_shape_come_to_rest_on_fitted_wheels() {
    let mut level = Level::filled(STONE);
    let sizes = [[1, 1, 1], [1, 1, 9], [9, 1, 2], [2, 3, 3], [3, 2, 30], [7, 4, 12], [1, 2, 4]];
    let builds = Vec::from_iter((0..).zip(sizes).map(|(index, size)| {
        let build = level.add(cuboid(size, STONE), [f64::from(index * 12), 0.0, 0.0]);
        level.fit(build, Direction::South);
        (build, size)
    }));
    level.settle(300);
    for (build, size) in builds {
        assert!(level.tilt(build) < 1.0, "{size:?} leans by {}", level.tilt(build));
        assert_near(level.origin(build).y, 0.75, 0.03);
    }
}
