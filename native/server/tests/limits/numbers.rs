//! Numbers that are not finite, or absurdly large, through every way in.

use glam::{DMat4, DQuat, DVec3, Vec2, Vec3};
use zarith_core::block::{BlockFacts, Fluid, FluidLook, GridBox, Layer, Shape, UvRect};
use zarith_core::client::{Client, MeshSettings};
use zarith_core::collide::{Body, Need, Terrain};
use zarith_core::limits::{BLOCK_REACH, WORLD_REACH};
use zarith_core::mesh::Camera;
use zarith_core::pick::Ray;
use zarith_core::vehicle::{Controls, EngineSetting, HandlingSetting, Key, WheelSetting};
use zarith_core::wire::{Pin, PoseUpdate, Spot, ToClient, ToServer};
use zarith_core::{GroupId, Pose, vehicle};
use zarith_server::{Aim, Explosion, Flight, Mode, PlayerView, Save, Velocity};

use crate::garage::{THROTTLE, car_on_stone};
use crate::host::Cubes;
use crate::level::*;

const WILD: [f64; 8] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1e300, 3e38, -1e12, 1e-320];

/// Runs, and requires every group to be in the world and within the speed cap on both sides.
#[track_caller]
fn assert_stays_sane(level: &mut Level, ticks: u32) {
    for _ in 0..ticks {
        level.run(1);
        for id in level.server.groups() {
            let Velocity { linear, angular } = level.server.velocity(id).unwrap();
            assert!(linear.length() < 80.1 && angular.length() < 20.1, "{linear} {angular}");
            for pose in [level.pose(id), level.client.group(id).unwrap().render_pose(0.5)] {
                let is_inside = pose.origin.abs().cmple(DVec3::splat(WORLD_REACH)).all();
                assert!(is_inside && pose.rotation.is_normalized(), "{pose:?}");
            }
        }
    }
}

/// A client that has one block of stone at the origin.
fn client_of_a_block() -> (Client, GroupId) {
    let (mut level, mut client) = (Level::filled(AIR), Client::new());
    let id = level.add_driven(cuboid([1; 3], STONE), Pose::default());
    client.receive(&level.server.poll_outgoing().unwrap().payload).unwrap();
    (client, id)
}

#[test]
fn calls_refuse_or_tame_them() {
    for number in WILD {
        let (mut level, car) = car_on_stone(PLANKS);
        let (server, wild) = (&mut level.server, DVec3::new(number, 1.0, -number));
        let turned = Pose { rotation: DQuat::from_vec4(wild.extend(1.0)), ..Pose::default() };
        assert!(server.set_pose(car, turned).is_err());
        let is_tiny = number.abs() < 1.0;
        assert_eq!(server.teleport(car, Pose::at(wild)).is_ok(), is_tiny);
        assert_eq!(Explosion::new(wild, 4.0).or(Explosion::new(DVec3::Y, number)).is_ok(), is_tiny);
        for outcome in [
            server.set_velocity(car, Velocity { linear: wild, angular: wild }),
            server.apply_impulse(car, wild, Some(wild)),
            server.apply_force(car, wild, Some(wild)),
        ] {
            assert_eq!(outcome.is_ok(), number.is_finite());
        }
        _ = server.strike(&Flight { from: wild, to: -wild, is_first: false });
        _ = server.pick(&Ray { origin: DVec3::ONE, direction: wild, reach: number });
        assert_stays_sane(&mut level, 5);
    }
}

#[test]
fn a_group_that_code_has_flung_across_the_world_is_simulated_within_the_speed_cap() {
    let mut level = Level::filled(AIR);
    let id = level.add_driven(cuboid([500, 1, 1], STONE), Pose::at(DVec3::X * -WORLD_REACH));
    for origin in [DVec3::X * WORLD_REACH, DVec3::new(WORLD_REACH, 7.0, 0.0)] {
        level
            .server
            .set_pose(id, Pose { origin, rotation: DQuat::from_rotation_x(origin.y) })
            .unwrap();
        level.run(1);
    }
    level.server.set_mode(id, Mode::Simulated).unwrap();
    level.server.apply_impulse(id, DVec3::X * 1e300, None).unwrap();
    assert_stays_sane(&mut level, 10);
}

#[test]
fn a_players_place_look_and_packets_move_nothing_wildly() {
    for number in WILD {
        let (mut level, car) = car_on_stone(PLANKS);
        let (wild, float) = (DVec3::splat(number), number as f32);
        let controls = Controls { accelerate: float, right: float, lift: float, handbrake: false };
        level.server.set_drag_mode(PLAYER, true);
        for (eye, reach) in [(DVec3::Y * 3.0, 4.5), (DVec3::Y * 3.0, number), (wild, number.abs())]
        {
            let server = &mut level.server;
            _ = server.update_player(PLAYER, PlayerView { eye, reach });
            for look in [DVec3::NEG_Y, wild] {
                _ = server.update_aim(PLAYER, Aim { look, is_sneaking: false });
            }
            for packet in [
                ToServer::Push { group: car, direction: Vec2::splat(float) },
                ToServer::Land { group: car, speed: float },
                ToServer::VehicleInput { group: car, controls, shifts: i8::MIN },
            ] {
                assert_eq!(server.receive(PLAYER, &packet.encode()).is_ok(), float.is_finite());
            }
            let spot = Some(Spot { group: car, feet: Vec3::splat(float) });
            assert_eq!(
                server.receive(PLAYER, &ToServer::Aboard { spot }.encode()).is_ok(),
                float == 0.0
            );
            server.drive(PLAYER, car, controls, i8::MAX);
            server.pick_up(PLAYER, car);
            assert_stays_sane(&mut level, 6);
        }
    }
}

/// Each key at its least or its greatest, by the bits of `choice`. Wild values are refused.
fn extremes<K: Key>(from: &vehicle::Settings<K>, keys: &[K], choice: u32) -> vehicle::Settings<K> {
    keys.iter().fold(from.clone(), |settings, &key| {
        assert!(WILD[..7].iter().all(|&number| settings.with(key, number as f32).is_err()));
        settings.with(key, key.describe().1[1 + (choice >> key.index() & 1) as usize]).unwrap()
    })
}

#[test]
fn a_vehicle_with_its_settings_at_their_ends_stays_sane() {
    for choice in (0..16u32).map(|n| n.wrapping_mul(2_654_435_761)).chain([u32::MAX]) {
        let (mut level, car) = car_on_stone(PLANKS);
        level.refit(car, |vehicle| {
            vehicle.handling = extremes(&vehicle.handling, HandlingSetting::ALL, choice);
            vehicle.engine = extremes(&vehicle.engine, EngineSetting::ALL, choice >> 8);
            for wheel in &mut vehicle.wheels {
                *wheel = extremes(wheel, &WheelSetting::ALL[3..], choice >> 16);
            }
        });
        level.drive(car, Controls { right: 1.0, lift: 1.0, ..THROTTLE }, 1, 1);
        assert_stays_sane(&mut level, 30);
        let mut wheels = level.client.group(car).unwrap().vehicle().unwrap().wheels(0.5);
        assert!(wheels.all(|wheel| wheel.hub.length() < 20.0 && wheel.blocks[0].is_finite()));
    }
}

#[test]
fn a_save_with_one_anywhere_is_refused_or_tamed() {
    let (mut level, car) = car_on_stone(PLANKS);
    level.drive(car, THROTTLE, 0, 5);
    let save = level.save(car);
    let mut loaded = 0;
    let floats = [f32::NAN, f32::MAX].map(|number| number.to_le_bytes().to_vec());
    for number in [f64::NAN, f64::MAX].map(|it| it.to_le_bytes().to_vec()).iter().chain(&floats) {
        for start in 0..save.len() - 4 - number.len() {
            let mut bytes = save[..save.len() - 4].to_vec();
            bytes[start..][..number.len()].copy_from_slice(number);
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            let Ok(changed) = Save::decode(&bytes) else { continue };
            level.server.despawn(car);
            if level.server.load(car, changed, STONE, |_| Some(PLANKS)).is_ok() {
                level.server.start_tracking(PLAYER, car).unwrap();
                assert_stays_sane(&mut level, 2);
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100, "{loaded}");
}

#[test]
fn a_blocks_shapes_are_cut_to_size() {
    for number in WILD.map(|number| number as f32) {
        let wild =
            GridBox { min: Vec3::new(-number, 0.0, -number), max: Vec3::new(number, 1.0, number) };
        let shape = Shape(vec![wild, GridBox::UNIT]);
        let (outline, collision, occlusion) = (shape.clone(), shape.clone(), shape);
        let facts =
            BlockFacts { outline, collision, occlusion, blast_resistance: number, ..facts(STONE) };
        let mut level = Level::filled(STONE);
        level.server.supply_facts(STONE, facts);
        let id = level.add_block(STONE, [0.0, 1.0, 0.0]);
        assert_stays_sane(&mut level, 20);

        level.server.drain_events();
        let body = Body {
            feet: level.origin(id) + DVec3::new(0.5, 1.5, 0.5),
            width: 0.6,
            height: 1.8,
            velocity: DVec3::ZERO,
            step_height: 0.6,
            on_ground: false,
            holds_edges: false,
            gait: Default::default(),
            ride: None,
        };
        let mut terrain = None;
        let walked = loop {
            match level.server.walk_entity(&body, DVec3::NEG_Y, terrain.as_ref()) {
                Err(Need::Terrain(region)) => terrain = Some(Terrain { region, boxes: Vec::new() }),
                outcome => break outcome.unwrap(),
            }
        };
        assert_near(walked.stride.unwrap().motion.y + walked.shift.y, -0.5, 0.01);
    }
}

#[test]
fn a_quad_or_a_fluid_that_has_one_is_left_out() {
    for number in WILD[..7].iter().map(|&number| number as f32) {
        let ((mut client, id), mut cubes) = (client_of_a_block(), Cubes::new());
        cubes.model.quads[0].positions[1].y = number;
        cubes.model.quads[1].uvs[3].x = number;
        let rect = UvRect { min: Vec2::ZERO, max: Vec2::splat(number) };
        cubes.facts.fluid = Fluid::WATER;
        cubes.model.fluid =
            Some(FluidLook { still: rect, flowing: rect, layer: Layer::Solid, tinted: false });
        let mut settings = MeshSettings::default();
        settings.face_shades = [number; 6];
        client.set_settings(settings);

        let vertices = cubes.draw(&mut client, id).unwrap();
        assert_eq!(vertices.len(), 4 * 4);
        let mut numbers = vertices.iter().flat_map(|it| it.position.into_iter().chain(it.uv));
        assert!(numbers.all(|number| number.abs() <= BLOCK_REACH));
    }
}

#[test]
fn a_camera_or_a_partial_tick_that_has_one_only_culls() {
    let (mut client, id) = client_of_a_block();
    Cubes::new().draw(&mut client, id).unwrap();
    for number in WILD {
        let view_projection = DMat4::from_cols_array(&[number; 16]).as_mat4();
        let camera = Camera { position: DVec3::splat(number), view_projection };
        let drawn = client.draw_list(id, number, Some(&camera));
        assert!(drawn.ranges.iter().all(|range| range.quads.end <= 6));
        assert_eq!(client.replica().group(id).unwrap().render_pose(number), Pose::default());
    }
}

#[test]
fn a_servers_poses_times_and_arrows_are_refused_or_tamed() {
    let (mut client, group) = client_of_a_block();
    let pose = |game_time, origin| {
        let update =
            PoseUpdate { game_time, pose: Pose::at(origin), solid: true, teleported: false };
        ToClient::Pose { group, update }.encode()
    };
    for &number in &WILD[..7] {
        assert!(client.receive(&pose(1, DVec3::splat(number))).is_err());
        let (motion, pin) =
            (Vec3::splat(number as f32), Pin { group, point: Vec3::ZERO, heading: Vec3::X });
        let astray = ToClient::Pin { arrow: 1, pin: Pin { point: motion, ..pin } };
        assert!(client.receive(&astray.encode()).is_err());
        client.receive(&ToClient::Pin { arrow: 1, pin }.encode()).unwrap();
        _ = client.receive(&ToClient::Unpin { arrow: 1, motion: Some(motion) }.encode());
        let expected = motion.is_finite().then(|| (1, motion.signum() * 16.0));
        assert_eq!(client.poll_freed_arrow(), expected);
    }
    for (step, time) in (0..).zip([i64::MAX - 1, i64::MAX, i64::MIN, 0, i64::MIN + 1, 1 << 53, 7]) {
        let origin = DVec3::splat(WORLD_REACH * f64::from(step % 2 * 2 - 1));
        client.receive(&pose(time, origin)).unwrap();
        for _ in 0..5 {
            client.tick();
            assert!(client.replica().group(group).unwrap().render_pose(0.5).origin.is_finite());
            assert_eq!(Cubes::new().draw(&mut client, group).unwrap().len(), 6 * 4);
        }
    }
}
