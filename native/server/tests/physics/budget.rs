//! The budget, and heaps.

use std::cell::RefCell;

use glam::{DQuat, DVec3};
use zarith_core::{GroupId, Pose};
use zarith_server::Velocity;

use crate::level::*;

thread_local!(static LINES: RefCell<Vec<String>> = RefCell::default());

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LINES.with_borrow_mut(|lines| lines.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

/// What `work` writes to the log.
pub fn logged(work: impl FnOnce()) -> Vec<String> {
    _ = log::set_logger(&Logger);
    log::set_max_level(log::LevelFilter::Warn);
    LINES.take();
    work();
    LINES.take()
}

/// Blocks, bars and stairs at all angles, in layers of `side` by `side` above the origin.
fn pour(level: &mut Level, count: i32, side: i32) -> Vec<GroupId> {
    let shapes = [cuboid([1; 3], STONE), cuboid([2, 1, 1], PLANKS), cuboid([1; 3], STAIRS)];
    let piece = |index: i32| {
        let cell = DVec3::new(
            (index % side).into(),
            (index / side / side).into(),
            (index / side % side).into(),
        );
        let rotation = DQuat::from_scaled_axis(DVec3::from(
            [1.0, 1.7, 2.3].map(|it| (it * f64::from(index)).sin()),
        ));
        let origin = cell * 2.0 + DVec3::new(1.5, 1.5, 1.5) - rotation * DVec3::splat(0.5);
        level.add_at(shapes[index as usize % 3].clone(), Pose { origin, rotation })
    };
    (0..count).map(piece).collect()
}

/// A deck with 25 crates on it, which slides along x without friction at 4 m/s.
fn sledge(level: &mut Level) -> Vec<GroupId> {
    let mut all = vec![level.add(cuboid([10, 1, 10], PLANKS), [0.0; 3])];
    let spots = cuboid([5, 1, 5], AIR).into_iter().map(|it| it.0.as_dvec3() * 2.0 + DVec3::Y);
    all.extend(spots.map(|at| level.add_block(PLANKS, at.into())));
    level.server.set_friction(all[0], 0.0).unwrap();
    all.iter()
        .for_each(|&id| level.server.set_velocity(id, Velocity::linear(DVec3::X * 4.0)).unwrap());
    all
}

fn work(level: &Level) -> f64 {
    level.server.costliest(usize::MAX).iter().map(|it| it.work * it.pace).sum()
}

#[test]
fn a_small_group_that_slides_near_fluid_costs_about_a_unit() {
    let mut level = Level::filled(STONE);
    let id = level.add(shell([5, 2, 4], PLANKS, false), [0.3, 0.0, 0.3]);
    level.server.set_velocity(id, Velocity::linear(DVec3::X * 3.0)).unwrap();
    level.run(3);
    assert_near(work(&level), 1.5, 1.0);
}

#[test]
fn only_the_island_that_is_over_the_budget_is_slowed_and_the_log_names_it() {
    let mut level = Level::filled(STONE);
    let sledge = sledge(&mut level);
    let others = [20.0, 5000.0].map(|z| level.add_block(STONE, [0.0, 30.0, z]));
    level.run(2);
    let budget = (work(&level) / 3.0) as u32;
    level.server.set_awake_budget(budget);
    let lines = logged(|| level.run(38));

    others.into_iter().for_each(|id| assert_near(level.speed(id).y, -9.81 * 2.0, 1e-6));
    assert!(work(&level) <= f64::from(budget) + 1e-6);
    let costliest = level.server.costliest(1)[0];
    assert_eq!(costliest.group, sledge[0]);
    assert_near(costliest.pace, 0.25, 0.1);
    assert_near(level.origin(sledge[0]).x, 0.4 + 7.6 * costliest.pace, 0.5);
    assert_near(level.speed(sledge[0]).x, 4.0, 0.01);
    assert_near(level.origin(sledge[1]).distance(level.origin(sledge[0]) + DVec3::Y), 0.0, 0.02);
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert!(line.starts_with(&format!("{} at", sledge[0])) && line.contains("25 more"), "{line}");
}

#[test]
fn the_extra_steps_of_a_fast_group_slow_no_other() {
    let mut level = Level::filled(STONE);
    let sledge = sledge(&mut level);
    let bullet = level.add_block(STONE, [0.0, 300.0, 40.0]);
    level.run(2);
    level.server.set_awake_budget(work(&level) as u32 + 3);
    for _ in 0..18 {
        level.server.set_velocity(bullet, Velocity::linear(DVec3::Z * 75.0)).unwrap();
        level.run(1);
    }
    assert_near(level.origin(sledge[0]).x, 4.0, 0.01);
    assert_near(level.origin(bullet).z, 40.0 + 0.9 * 75.0, 1.0);
    assert!(level.server.costliest(99).iter().all(|it| it.pace == 1.0));
}

#[test]
fn cargo_on_a_driven_deck_is_held_to_the_budget() {
    let mut level = Level::filled(AIR);
    let deck = level.add_driven(cuboid([16, 1, 10], STONE), Pose::at(DVec3::new(-3.0, -1.0, 0.0)));
    let sledge = sledge(&mut level);
    sledge.iter().for_each(|&id| level.server.set_velocity(id, Velocity::default()).unwrap());
    level.run(2);
    level.server.set_awake_budget((work(&level) / 4.0) as u32);
    let mut simulated = 0.0;
    for tick in 0..40 {
        let origin = DVec3::new(-3.0 + f64::from(tick) * 0.01, -1.0, 0.0);
        level.server.set_pose(deck, Pose::at(origin)).unwrap();
        level.run(1);
        simulated += level.server.physics_stats().pace;
    }
    assert_near(simulated, 10.0, 3.0);
    assert_near(level.origin(sledge[25]).y, 1.0, 0.05);
}

#[test]
fn a_heap_of_two_thousand_pieces_sleeps() {
    let mut level = Level::new(|at| {
        let is_outside = at.x.min(at.z) < 0 || at.x.max(at.z) >= 42;
        if at.y < 0 || is_outside && at.y < 16 { STONE } else { AIR }
    });
    let pieces = pour(&mut level, 2000, 20);
    level.settle(600);
    let mut heights = pieces.iter().map(|&id| level.centre(id).y);
    assert!(heights.clone().any(|y| y > 2.0) && heights.all(|y| (0.2..6.0).contains(&y)));
}

#[test]
fn no_group_passes_the_speed_limit() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [0.0; 3]);
    assert!(level.server.set_speed_limit(81.0).unwrap_err().to_string().contains("speed limit"));
    level.server.set_speed_limit(10.0).unwrap();
    level.server.set_velocity(id, Velocity::linear(DVec3::X * 50.0)).unwrap();
    level.run(20);
    assert_near(level.speed(id).length(), 10.0, 1e-6);
    assert_near(level.origin(id).length(), 9.75, 0.25);
}
