//! Wheels on the wire and as drawn, and the driver's input.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::bytes::Reader;
use zarith_core::glam::{IVec3, Vec3};
use zarith_core::replica::Replica;
use zarith_core::vehicle::{
    BalanceSetting, Condition, Controls, DrawnVehicle, DrawnWheel, EngineSetting, EnvelopeSetting,
    Gauges, HandlingSetting, HullSetting, Key, Part, RocketSetting, RotorSetting, Settings,
    Vehicle, VehicleData, VehicleState, WheelSetting, WheelState, WingSetting,
};
use zarith_core::wire::{GroupFlags, SpawnData, SpawnExtras, SpawnPart, ToClient, ToServer};
use zarith_core::{Direction, StateId};

use crate::examples::example;
use crate::golden::vehicle;
use crate::{Driven, GROUP, at_x, replica_of, row};

const RADIUS: f64 = 0.55;

fn wheels(game_time: i64, [speed, rpm, steer, roll, suspension]: [f64; 5]) -> ToClient {
    let wheels = vec![WheelState { steer, roll, suspension }];
    let state =
        VehicleState { gauges: Gauges { speed, rpm, gear: 1, ..Gauges::default() }, wheels };
    ToClient::Wheels { group: GROUP, game_time, state }
}

fn through_the_wire(values: [f64; 5]) -> [f64; 5] {
    let Ok(ToClient::Wheels { state, .. }) = ToClient::decode(&wheels(0, values).encode()) else {
        panic!("{values:?} did not come back");
    };
    let (Gauges { speed, rpm, .. }, wheel) = (state.gauges, state.wheels[0]);
    [speed, rpm, wheel.steer, wheel.roll, wheel.suspension]
}

fn replica_with_a_vehicle() -> Replica {
    let mut replica = replica_of(row(3));
    let data = Some(VehicleData::parked(vehicle().vehicle).into());
    replica.take(ToClient::Vehicle { group: GROUP, game_time: 0, data });
    replica
}

fn drawn(replica: &Replica, partial_tick: f64) -> DrawnWheel {
    replica.group(GROUP).unwrap().vehicle().unwrap().wheels(partial_tick).next().unwrap()
}

#[test]
fn each_value_survives_within_half_its_step() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let (ranges, steps) = ([327.0, 32_767.0, 3.27, 3.1, 3.27], [0.01, 1.0, 1e-4, 1e-4, 1e-4]);
    for _ in 0..2000 {
        let sent = ranges.map(|range| random.random_range(-range..range));
        for ((sent, got), step) in sent.into_iter().zip(through_the_wire(sent)).zip(steps) {
            assert!((sent - got).abs() <= step * 0.5001, "{sent} became {got}");
        }
    }
}

#[test]
fn values_saturate_but_roll_wraps() {
    assert_eq!(
        through_the_wire([400.0, 4e4, 4.0, TAU + 1.0, 9.0]),
        [327.67, 32767.0, 3.2767, 1.0, 3.2767]
    );
    assert_eq!(
        through_the_wire([-1e9, -4e4, -4.0, -TAU, -9.0]),
        [-327.68, -32768.0, -3.2768, 0.0, -3.2768]
    );
    for roll in [PI, -PI, PI - 1e-6, 1001.0 * PI] {
        assert!((-PI..PI).contains(&through_the_wire([0.0, 0.0, 0.0, roll, 0.0])[3]), "{roll}");
    }
}

#[test]
fn a_drawn_wheel_turns_with_its_travel_at_any_speed_even_if_packets_are_skipped() {
    for speed in (1..=60).flat_map(|speed| [speed, -speed]).map(f64::from) {
        let (mut replica, mut rolls) = (replica_with_a_vehicle(), Vec::new());
        for tick in 1..=40 {
            if tick % 7 != 0 {
                let roll = speed * 0.05 * tick as f64 / RADIUS;
                replica.take(wheels(tick, [speed, 0.0, 0.0, roll, 0.0]));
            }
            replica.tick();
            rolls.extend([0.0, 0.3, 0.7].map(|partial| drawn(&replica, partial).state.roll));
        }
        assert!(rolls.is_sorted_by(|a, b| (b - a) * speed >= 0.0), "{speed} m/s");
        // The last second.
        let metres = (rolls[119] - rolls[59]) * RADIUS;
        assert!((metres / speed - 1.0).abs() < 0.03, "{metres} m at {speed} m/s");
    }
}

#[test]
fn wheels_are_drawn_between_the_last_two_ticks_while_the_group_stands_still() {
    let mut replica = replica_with_a_vehicle();
    for tick in 1..=30 {
        replica.take(wheels(tick, [0.0, 0.0, 0.01 * tick as f64, 0.0, -0.002 * tick as f64]));
        replica.tick();
    }
    let [start, middle, end] = [0.0, 0.5, 1.0].map(|partial| drawn(&replica, partial));
    assert!((end.state.steer - 0.28).abs() < 0.005, "two ticks behind: {end:?}");
    assert!((end.state.steer - start.state.steer - 0.01).abs() < 1e-3);
    assert!((middle.state.steer - start.state.steer.midpoint(end.state.steer)).abs() < 1e-9);
    assert!(middle.hub.abs_diff_eq(Vec3::new(2.0, -0.25 - 0.055, 0.0), 2e-3), "{middle:?}");
}

#[test]
fn a_wheel_is_two_blocks_a_quarter_turn_apart_that_steer_right_and_roll_forward() {
    use Direction::{East, North, South, West};
    for (facing, right) in [(South, West), (West, North), (North, East), (East, South)] {
        let [forward, right] = [facing, right].map(|side| side.offset().as_vec3());
        let place = |steer, roll| {
            let mut data = vehicle();
            data.vehicle.facing = facing;
            data.state.wheels[0] = WheelState { steer, roll, suspension: 0.25 };
            DrawnVehicle::new(0, data).wheels(1.0).next().unwrap().blocks
        };
        let axis =
            |block: zarith_core::glam::Affine3A, axis| block.transform_vector3(axis).normalize();
        let [first, second] = place(0.0, 0.0);
        for block in [first, second] {
            assert!(block.transform_point3(Vec3::splat(0.5)).abs_diff_eq(Vec3::X * 2.0, 1e-5));
            assert!(axis(block, Vec3::X).abs_diff_eq(-right, 1e-5));
            assert!(block.matrix3.determinant() > 0.0, "a mirrored block would be inside out");
        }
        assert!(axis(first, Vec3::Y).abs_diff_eq(Vec3::Y, 1e-5));
        assert!(axis(second, Vec3::Y).abs_diff_eq(forward, 1e-5));
        assert!(
            axis(place(0.0, FRAC_PI_2)[0], Vec3::Y).abs_diff_eq(forward, 1e-5),
            "the top leads"
        );
        assert!(axis(place(FRAC_PI_2, 0.0)[0], Vec3::Z).abs_diff_eq(right, 1e-5));
    }
}

#[test]
fn spawn_data_ends_with_the_vehicle_and_parts_keep_the_changes_made_meanwhile() {
    let extras = SpawnExtras { vehicle: Some(vehicle()), ..Default::default() };
    let flags = GroupFlags::SOLID;
    let mut bytes = Vec::new();
    SpawnData { game_time: 0, pose: at_x(0.0), flags, grid: row(2), extras }.encode(&mut bytes);
    assert_eq!(bytes[64], 1 | 16);
    assert!(bytes.ends_with(&example("client", "GROUP_VEHICLE")[12..]));

    let mut replica = Replica::new();
    let part = |index, bytes: &[u8]| {
        let part = SpawnPart { transfer: 1, index, count: 2, bytes: bytes.to_vec() };
        ToClient::SpawnPart { group: GROUP, part }
    };
    replica.take(part(0, &bytes[..70]));
    replica.take(wheels(1, [0.0, 0.0, -0.25, 0.0, 0.0]));
    replica.take(part(1, &bytes[70..]));
    replica.ticks(10);
    assert_eq!(replica.group(GROUP).unwrap().vehicle().unwrap().vehicle(), &vehicle().vehicle);
    assert_eq!(drawn(&replica, 1.0).state.steer, -0.25);
}

#[test]
fn a_short_array_keeps_defaults_and_a_long_one_its_tail() {
    let short = Settings::<WheelSetting>::from_array(vec![1.0, 3.0]).unwrap();
    assert_eq!((short.hub(), short.get(WheelSetting::Radius)), (Vec3::X * 3.0, 0.55));
    let wide = short.with(WheelSetting::Width, 2.0).unwrap();
    assert_eq!(wide.as_array(), [1.0, 3.0, 0.0, 0.0, 0.55, 2.0]);

    let mut newer = vec![1.0; 256];
    (newer[0], newer[255]) = (2.0, 77.0);
    let long = Settings::from_array(newer).unwrap().with(WheelSetting::X, 0.0).unwrap();
    assert_eq!((long.as_array()[0], long.as_array()[255]), (2.0, 77.0));
    assert!(Settings::<WheelSetting>::from_array(vec![1.0; 257]).is_err());
    assert!(Settings::<WheelSetting>::from_array(Vec::new()).is_err());
}

#[test]
fn input_is_sent_only_when_it_changes() {
    let mut replica = replica_with_a_vehicle();
    let controls = Controls { accelerate: 1.0, ..Controls::default() };
    let mut sent = |action: &dyn Fn(&mut Replica) -> bool| {
        assert!(action(&mut replica));
        replica.poll_outgoing().map(|payload| ToServer::decode(&payload).unwrap())
    };
    let input = |shifts| Some(ToServer::VehicleInput { group: GROUP, controls, shifts });
    assert_eq!(sent(&|it| it.drive(GROUP, controls, 0)), input(0));
    assert_eq!(sent(&|it| it.drive(GROUP, controls, 0)), None);
    let wild = Controls { accelerate: 9.0, right: f32::NAN, ..controls };
    assert_eq!(sent(&|it| it.drive(GROUP, wild, 0)), None);
    assert_eq!(sent(&|it| it.drive(GROUP, controls, -300)), input(-8));
    let sit_again = |it: &mut Replica| {
        it.stop_driving();
        it.drive(GROUP, controls, 0)
    };
    assert_eq!(sent(&sit_again), input(0));
    assert!(!replica_of(row(1)).drive(GROUP, controls, 0));
}

#[test]
fn the_docs_list_every_setting_in_order() {
    fn rows<K: Key>() -> impl Iterator<Item = String> {
        let row = |(name, [default, min, max]): (_, [f32; 3])| {
            format!("| `{name}` | {default} | {min} to {max} |")
        };
        K::ALL.iter().map(move |key| row(key.describe()))
    }
    let mut docs = include_str!("../../../../docs/mod/java.md");
    let car =
        rows::<HandlingSetting>().chain(rows::<EngineSetting>()).chain(rows::<WheelSetting>());
    let ships =
        rows::<HullSetting>().chain(rows::<EnvelopeSetting>()).chain(rows::<BalanceSetting>());
    let aircraft =
        rows::<WingSetting>().chain(rows::<RotorSetting>()).chain(rows::<RocketSetting>());
    for row in car.chain(ships).chain(aircraft) {
        docs = docs.split_once(&row).unwrap_or_else(|| panic!("{row} is missing")).1;
    }
}

#[test]
fn parts_seats_a_helm_and_their_gauges_are_laid_out_as_the_docs_say() {
    let mut vehicle = Vehicle::new(None, Direction::North, StateId(5));
    vehicle.parts = vec![Part::named("rotor", &[("speed".into(), 2.0)]).unwrap()];
    vehicle.passenger_seats = vec![Vec3::X];
    (vehicle.helm, vehicle.follows_blocks) = (Some(IVec3::new(1, -1, 2)), true);
    let mut data = VehicleData::parked(vehicle);
    let gauges = &mut data.state.gauges;
    (gauges.steering, gauges.throttle, gauges.supply) = (-1.0, 0.5, 0.25);
    gauges.condition = Condition::Stalled;
    let bytes = [
        &b"\x1E\x02\x05\x01\0\0\x80\x3F\x01\0\0\x80\x3F\0"[..],
        b"\x01\x04\x02\0\0\x80\x3F\0\0\0\x40",
        b"\x01\0\0\x80\x3F\0\0\0\0\0\0\0\0",
        b"\x01\0\0\0\xFF\xFF\xFF\xFF\x02\0\0\0",
        b"\0\0\0\0\0\x80\x9C\x32\x19\x06",
    ]
    .concat();
    let mut encoded = Vec::new();
    data.encode(&mut encoded);
    assert_eq!(encoded, bytes);
    assert_eq!(VehicleData::decode(&mut Reader::new(&bytes)), Ok(data));

    for (at, byte, cause) in [
        (0, 0x3E, "unknown bits"),
        (14, 7, "part count is 7"),
        (15, 6, "there is no kind 6"),
        (24, 0x43, "speed: 128 is not between 0 and 60"),
        (25, 64, "seat count is 64"),
        (40, 1, "helm: it lies outside any grid"),
        (59, 7, "condition"),
    ] {
        let mut damaged = bytes.clone();
        damaged[at] = byte;
        let error = VehicleData::decode(&mut Reader::new(&damaged)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
