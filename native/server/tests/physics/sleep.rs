//! Sleeping, saving, pausing and the budget.

use glam::{DVec3, IVec3};
use zarith_core::GroupId;
use zarith_server::{Mode, Save, Velocity};

use crate::level::*;

/// A level with a stack of two loaded asleep onto a pillar, as after a restart.
fn reloaded_stack() -> (Level, [GroupId; 2]) {
    let ground = |at: IVec3| if at.y < 0 || at == IVec3::new(4, 0, 4) { STONE } else { AIR };
    let mut before = Level::new(ground);
    let stack = [1.0, 2.0].map(|y| before.add_block(PLANKS, [4.0, y, 4.0]));
    before.settle(60);
    let mut level = Level::new(ground);
    let stack = stack.map(|id| level.load(&before.save(id)));
    level.run(2);
    (level, stack)
}

#[test]
fn a_sleeping_group_sends_nothing() {
    let mut level = Level::filled(STONE);
    let id = level.add(shell([5, 4, 5], PLANKS, true), [0.0, 3.0, 0.0]);
    level.settle(100);
    level.run(1);
    let sent = (level.payloads, level.supplied);
    level.run(300);
    assert_eq!((level.payloads, level.supplied), sent);
    let drawn = level.client.group(id).unwrap().render_pose(1.0);
    assert_near(drawn.origin.distance(level.origin(id)), 0.0, 0.002);
}

#[test]
fn groups_load_asleep_and_ask_for_no_terrain() {
    let (mut level, stack) = reloaded_stack();
    let (poses, payloads) = (stack.map(|id| level.pose(id)), level.payloads);
    level.run(200);
    assert!(stack.into_iter().all(|id| level.server.is_asleep(id)));
    assert_eq!(
        (stack.map(|id| level.pose(id)), level.payloads, level.supplied),
        (poses, payloads, 0)
    );
}

#[test]
fn groups_loaded_asleep_fall_when_their_ground_goes() {
    let (mut level, [_, top]) = reloaded_stack();
    level.set_ground(IVec3::new(4, 0, 4), AIR);
    level.run(40);
    assert_near(level.origin(top).y, 1.0, 0.01);
}

#[test]
fn groups_loaded_asleep_fall_when_the_group_below_goes() {
    let (mut level, [bottom, top]) = reloaded_stack();
    level.server.despawn(bottom);
    level.run(40);
    assert_near(level.origin(top).y, 1.0, 0.01);
}

#[test]
fn groups_loaded_asleep_give_way_to_a_blow() {
    let (mut level, [_, top]) = reloaded_stack();
    let ball = level.add_block(STONE, [-4.0, 2.8, 4.0]);
    level.server.set_velocity(ball, Velocity::linear(DVec3::X * 20.0)).unwrap();
    level.settle(400);
    assert!(level.centre(top).x > 8.0, "{}", level.centre(top));
    assert_near(level.centre(top).y, 0.5, 0.01);
}

#[test]
fn a_save_keeps_mode_owner_and_tuning() {
    let mut level = Level::filled(AIR);
    let driven = level.add_driven(cuboid([1; 3], STONE), Default::default());
    let light = level.add_block(STONE, [8.0; 3]);
    level.server.set_owner(driven, Some(u128::MAX - 7)).unwrap();
    level.server.set_gravity_scale(light, 0.5).unwrap();
    let saves = [driven, light].map(|id| level.save(id));

    let mut level = Level::filled(AIR);
    let [driven, light] = saves.each_ref().map(|bytes| level.load(bytes));
    assert_eq!([driven, light].map(|id| level.save(id)), saves);
    level.run(20);
    assert_eq!([driven, light].map(|id| level.server.owner(id)), [Some(u128::MAX - 7), None]);
    assert_eq!(
        (level.server.mode(driven), level.origin(driven)),
        (Some(Mode::Driven), DVec3::ZERO)
    );
    assert_near(level.speed(light).y, -9.81 / 2.0, 1e-6);
}

#[test]
fn a_save_with_an_impossible_body_is_refused() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [0.0; 3]);
    let mut bytes = level.save(id);
    let gravity = bytes.windows(4).position(|tag| tag == b"BODY").unwrap() + 5;
    bytes[gravity..gravity + 8].copy_from_slice(&f64::NAN.to_le_bytes());
    let (content, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = crc32fast::hash(content).to_le_bytes();
    let loaded = level.server.load(GroupId(9), Save::decode(&bytes).unwrap(), STONE, |_| None);
    assert!(loaded.unwrap_err().to_string().contains("gravity scale"));
    assert_eq!(level.server.mode(GroupId(9)), None);
}

#[test]
fn a_pause_keeps_poses_and_velocities() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [8.0; 3]);
    level.run(10);
    let before = (level.pose(id), level.speed(id));
    level.server.set_paused(true);
    level.run(30);
    assert_eq!((level.pose(id), level.speed(id)), before);
    assert!(level.server.physics_stats().is_paused);
    level.server.set_paused(false);
    level.run(10);
    assert_near(level.speed(id).y, -9.81, 1e-6);
}

#[test]
fn nothing_falls_while_the_game_is_frozen() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [8.0; 3]);
    level.run(2);
    let before = (level.pose(id), level.speed(id));
    (0..10).for_each(|_| level.server.tick(level.time));
    assert_eq!((level.pose(id), level.speed(id)), before);
}

#[test]
fn over_the_budget_time_runs_slower() {
    for budget in [20, 6, 1] {
        let mut level = Level::filled(AIR);
        level.server.set_awake_budget(budget);
        let groups: Vec<_> =
            (0..40).map(|x| level.add_block(STONE, [f64::from(x) * 2.0, 8.0, 8.0])).collect();
        let mut simulated = 0.0;
        for _ in 0..40 {
            level.run(1);
            simulated += level.server.physics_stats().pace * 0.05;
        }
        let work: f64 = level.server.costliest(40).iter().map(|it| it.work).sum();
        assert!((7.0..20.0).contains(&work), "{work}");
        assert_near(simulated, 2.0 * (f64::from(budget) / work).min(1.0), 0.02);
        groups.into_iter().for_each(|id| assert_near(level.speed(id).y, -9.81 * simulated, 1e-6));
        assert_eq!(level.server.physics_stats().awake, 40);
    }
}
