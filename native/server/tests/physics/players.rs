//! Pushing, landing and dragging, from the client's calls to the server's bodies.

use glam::{DVec3, IVec3, Vec2};
use zarith_core::GroupId;
use zarith_core::wire::ToServer;
use zarith_server::{Aim, Mode, PlayerId, PlayerView, Velocity};

use crate::level::*;

fn stand(level: &mut Level, feet: [f64; 3]) {
    let view = PlayerView { eye: DVec3::from(feet) + DVec3::Y * 1.62, reach: 4.5 };
    level.server.update_player(PLAYER, view).unwrap();
}

fn look(level: &mut Level, look: DVec3, is_sneaking: bool) {
    level.server.update_aim(PLAYER, Aim { look, is_sneaking }).unwrap();
}

fn send(level: &mut Level, packet: &ToServer) {
    level.server.receive(PLAYER, &packet.encode()).unwrap();
}

/// A group without weight, at rest at the origin.
fn hanging(blocks: Blocks) -> (Level, GroupId) {
    let mut level = Level::filled(AIR);
    let id = level.add(blocks, [0.0; 3]);
    level.server.set_gravity_scale(id, 0.0).unwrap();
    level.settle(20);
    (level, id)
}

/// The player's eyes are at (0.5, 2.5, −4), holding the north face of a block 4 ahead.
fn holding() -> (Level, GroupId) {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [0.0, 2.0, 0.0]);
    stand(&mut level, [0.5, 0.88, -4.0]);
    look(&mut level, DVec3::Z, false);
    assert!(!level.server.pick_up(PLAYER, id));
    level.server.set_drag_mode(PLAYER, true);
    assert!(level.server.pick_up(PLAYER, id));
    level.run(1);
    (level, id)
}

#[test]
fn a_player_pushes_a_block_along_at_a_walk_but_not_a_house() {
    for (size, distance) in [([1, 1, 1], 4.0..6.0), ([3, 3, 3], -0.01..0.01)] {
        let mut level = Level::filled(STONE);
        let id = level.add(cuboid(size, PLANKS), [0.0; 3]);
        level.settle(40);
        for _ in 0..40 {
            let x = level.origin(id).x - 0.3;
            stand(&mut level, [x, 0.0, 0.5]);
            assert!(level.client.push(id, Vec2::X));
            level.run(1);
        }
        assert!(
            distance.contains(&level.origin(id).x) && level.tilt(id) < 1.0,
            "{:?}",
            level.pose(id)
        );
    }
}

#[test]
fn one_push_counts_each_tick_however_long_its_direction() {
    let (mut level, group) = hanging(cuboid([1; 3], STONE));
    stand(&mut level, [-0.3, 0.0, 0.5]);
    (0..50)
        .for_each(|_| send(&mut level, &ToServer::Push { group, direction: Vec2::X * f32::MAX }));
    assert_near(level.speed(group).x, 16_000.0 * 0.05 / 2400.0, 1e-9);
}

#[test]
fn a_landing_is_a_collision_capped_at_30_metres_a_second() {
    for (claimed, counted) in [(10.0, 10.0), (1e30, 30.0)] {
        let (mut level, id) = hanging(cuboid([1; 3], PLANKS));
        stand(&mut level, [0.5, 1.0, 0.5]);
        assert!(level.client.land(id, claimed) && level.client.land(id, claimed));
        level.run(1);
        let speed: f64 = counted * 80.0 / 580.0;
        assert_near(level.speed(id).y, speed.min(2.0) * (1.0 - coasting(0.05)) - speed, 1e-4);
    }
}

#[test]
fn a_player_without_hands_touches_nothing_until_they_are_back() {
    let (mut level, group) = hanging(cuboid([1; 3], PLANKS));
    let cell = level.server.grid(group).unwrap().cell_at(IVec3::ZERO).unwrap();
    stand(&mut level, [0.5, 1.0, 0.5]);
    for has_hands in [false, true] {
        level.server.set_has_hands(PLAYER, has_hands);
        send(&mut level, &ToServer::Push { group, direction: Vec2::X });
        send(&mut level, &ToServer::Land { group, speed: 9.0 });
        send(&mut level, &ToServer::Mine { group, cell });
        let speed = level.speed(group);
        let effects = [speed.x > 0.0, speed.y < 0.0, level.server.poll_intent().is_some()];
        assert_eq!(effects, [has_hands; 3]);
    }
}

#[test]
fn forged_pushes_and_landings_do_nothing() {
    // From afar, from the middle of a wide room, with no place at all, and upwards.
    for (feet, speed) in [
        (Some([90.0, 1.0, 0.0]), 9.0),
        (Some([-3.0, 1.0, 3.0]), 9.0),
        (Some([7.5, 6.0, 7.5]), 9.0),
        (None, 9.0),
    ] {
        let (mut level, group) = hanging(shell([15; 3], PLANKS, true));
        feet.into_iter().for_each(|feet| stand(&mut level, feet));
        send(&mut level, &ToServer::Push { group, direction: Vec2::X });
        send(&mut level, &ToServer::Land { group, speed });
        assert!(level.server.is_asleep(group), "{feet:?}");
    }
    let (mut level, group) = hanging(cuboid([1; 3], PLANKS));
    stand(&mut level, [0.5, 1.0, 0.5]);
    send(&mut level, &ToServer::Land { group, speed: -9.0 });
    assert!(
        level.server.receive(PLAYER, &ToServer::Land { group, speed: f32::NAN }.encode()).is_err()
    );
    level.server.set_solid(group, false).unwrap();
    send(&mut level, &ToServer::Push { group, direction: Vec2::X });
    assert!(level.server.is_asleep(group));
}

#[test]
fn a_held_group_follows_the_look_is_reeled_in_and_dropped() {
    let (mut level, id) = holding();
    assert_eq!((level.client.drag_mode(), level.client.held()), (true, Some(id)));
    let held_point = |level: &Level| level.pose(id).to_world(DVec3::new(0.5, 0.5, 0.0));
    let eye = DVec3::new(0.5, 2.5, -4.0);
    let direction = DVec3::new(0.6, 0.8, 0.0);
    look(&mut level, direction * 7.0, false);
    level.run(20);
    level.settle(40);
    assert_near(held_point(&level).distance(eye + direction * 4.0), 0.0, 0.02);
    look(&mut level, direction, true);
    level.run(40);
    assert_near(held_point(&level).distance(eye + direction * 2.0), 0.0, 0.02);

    assert!(level.client.drop_held());
    level.settle(100);
    assert_near(level.centre(id).y, 0.5, 0.01);
    assert!(level.client.held().is_none() && !level.client.drop_held());
}

#[test]
fn a_throw_leaves_at_20_metres_a_second_along_the_look() {
    let (mut level, id) = holding();
    assert!(level.client.throw_held());
    level.run(1);
    assert_near(level.speed(id).distance(DVec3::new(0.0, -9.81 * 0.05, 20.0)), 0.0, 1e-6);
    assert_eq!((level.server.holder(id), level.client.held()), (None, None));

    level.server.set_velocity(id, Velocity::default()).unwrap();
    send(&mut level, &ToServer::Throw);
    assert_eq!(level.speed(id), DVec3::ZERO);
}

#[test]
fn only_a_free_simulated_group_in_reach_is_picked_up() {
    let (mut level, held) = holding();
    let far = level.add_block(STONE, [0.0, 2.0, 4.0]);
    let driven = level.add_driven(cuboid([1; 3], STONE), Default::default());
    let other = PlayerId(2);
    level
        .server
        .update_player(other, PlayerView { eye: DVec3::new(0.5, 2.5, -4.0), reach: 4.5 })
        .unwrap();
    level.server.update_aim(other, Aim { look: DVec3::Z, is_sneaking: false }).unwrap();
    level.server.set_drag_mode(other, true);
    assert_eq!([held, far, driven].map(|id| level.server.pick_up(other, id)), [false; 3]);
    level.server.remove_player(PLAYER);
    assert!(level.server.pick_up(other, held));
}

#[test]
fn the_hold_ends_with_drag_mode_the_group_or_a_great_distance() {
    let endings: [fn(&mut Level, GroupId); 4] = [
        |level, _| level.server.set_drag_mode(PLAYER, false),
        |level, id| assert!(level.server.despawn(id)),
        |level, id| level.server.set_mode(id, Mode::Driven).unwrap(),
        |level, _| stand(level, [500.0, 0.0, 0.0]),
    ];
    for end in endings {
        let (mut level, id) = holding();
        end(&mut level, id);
        level.run(1);
        assert_eq!((level.server.holder(id), level.client.held()), (None, None));
    }
}
