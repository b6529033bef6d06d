//! Broad builds on the ground, which cost little while they lie still and must move all the same.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::{GroupId, Pose};
use zarith_server::Velocity;

use crate::level::*;

fn floor(level: &mut Level, size: [i32; 3], heading: f64) -> GroupId {
    let pose = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_y(heading) };
    let id = level.add_at(cuboid(size, PLANKS), pose);
    level.settle(100);
    id
}

/// The heights of the lower corners of a floor of 48 by 48.
fn corners(level: &Level, id: GroupId) -> [f64; 4] {
    [(0.0, 0.0), (48.0, 0.0), (0.0, 48.0), (48.0, 48.0)]
        .map(|(x, z)| level.pose(id).to_world(DVec3::new(x, 0.0, z)).y)
}

#[test]
fn mining_a_broad_build_and_dropping_a_block_on_it_cost_little_more_than_with_a_narrow_one() {
    let [narrow, broad] = [40, 120].map(|side| {
        let mut level = Level::filled(STONE);
        let id = floor(&mut level, [side, 2, side], 0.4);
        let (before, mut worst) = (level.pose(id), 0.0_f64);
        level.mine(id, [20, 1, 20]);
        let block = level.add_block(STONE, before.to_world(DVec3::new(9.0, 3.0, 9.0)).into());
        for _ in 0..40 {
            level.run(1);
            worst = worst.max(level.server.costliest(2).iter().map(|it| it.work).sum());
        }
        level.settle(40);
        assert_near(level.centre(block).y, 2.5, 0.02);
        assert!(level.origin(id).distance(before.origin) < 0.01);
        worst
    });
    assert!(narrow > 0.0 && broad < 2.0 * narrow, "{broad} against {narrow}");
}

#[test]
fn without_its_corners_or_the_ground_under_them_it_lies_on_the_rest() {
    for digs in [false, true] {
        let mut level = Level::filled(STONE);
        let id = floor(&mut level, [48, 1, 48], 0.0);
        for (at, _) in cuboid([48, 1, 48], AIR) {
            match (at.x.min(at.z) < 8 || at.x.max(at.z) >= 40, digs) {
                (true, true) => level.set_ground(at - IVec3::Y, AIR),
                (true, false) => level.mine(id, at.into()),
                (false, _) => {}
            }
        }
        for _ in 0..40 {
            level.run(1);
            assert!(level.centre(id).y > 0.4, "{}", level.centre(id));
        }
        level.settle(60);
        corners(&level, id).into_iter().for_each(|height| assert_near(height, 0.0, 0.02));
    }
}

#[test]
fn it_drops_once_all_that_it_stands_on_is_mined() {
    let mut level = Level::filled(STONE);
    let id = floor(&mut level, [48, 2, 48], 0.4);
    cuboid([48, 1, 48], AIR).into_iter().for_each(|(at, _)| level.mine(id, at.into()));
    level.settle(150);
    corners(&level, id).into_iter().for_each(|height| assert_near(height, -1.0, 0.02));
}

#[test]
fn mined_bit_by_bit_it_tips_over_an_edge_just_when_its_balance_goes() {
    let mut level = Level::new(|at| if at.y < 0 && at.x < 40 { STONE } else { AIR });
    let id = floor(&mut level, [72, 1, 40], 0.0);
    for row in 0..10 {
        // With `row` rows gone its middle is at 36 + row / 2, and the edge is at 40.
        assert!(row > 7 || level.tilt(id) < 0.1, "{row}: {}", level.tilt(id));
        for z in 0..40 {
            level.mine(id, [row, 0, z]);
            level.run(u32::from(z % 10 == 0));
        }
        level.run(if row < 7 { 20 } else { 0 });
    }
    level.run(100);
    assert!(level.tilt(id) > 5.0, "{}", level.tilt(id));
}

#[test]
fn thrown_or_shoved_it_stops_at_a_post_that_it_did_not_touch() {
    for is_shoved in [false, true] {
        let is_post = |at: IVec3| at.x == 49 && at.y < 2 && (22..26).contains(&at.z);
        let mut level = Level::new(move |at| if at.y < 0 || is_post(at) { STONE } else { AIR });
        let id = floor(&mut level, [48, 1, 48], 0.0);
        if is_shoved {
            let ram = level.add(cuboid([8, 8, 48], OBSIDIAN), [-8.5, 0.0, 0.0]);
            level.server.set_velocity(ram, Velocity::linear(DVec3::X * 12.0)).unwrap();
        } else {
            level.server.set_velocity(id, Velocity::linear(DVec3::X * 5.0)).unwrap();
        }
        let mut farthest = 0.0_f64;
        for _ in 0..40 {
            level.run(1);
            farthest = farthest.max(level.centre(id).x - 24.0);
        }
        // It may bounce back, and a blow may press it in for a moment.
        assert!((0.95..1.3).contains(&farthest), "{is_shoved}: {farthest}");
    }
}

#[test]
fn a_block_that_is_put_under_its_middle_bears_it() {
    let mut level = Level::filled(STONE);
    let id = floor(&mut level, [48, 1, 48], 0.0);
    cuboid([4, 1, 4], AIR)
        .iter()
        .for_each(|it| level.set_ground(it.0 + IVec3::new(22, 0, 22), CARPET));
    level.run(30);
    assert_near(level.centre(id).y, 0.5 + 1.0 / 16.0, 0.02);
}
