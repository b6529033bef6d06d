//! Water in the rooms of a hull.

use glam::{DVec3, IVec3};
use zarith_core::GroupId;

use crate::floating::{SURFACE, sea};
use crate::level::*;

const DRY: Option<f32> = Some(f32::NEG_INFINITY);
const SECOND: u32 = 20;

fn afloat(hull: Blocks) -> (Level, GroupId) {
    let mut level = sea(WATER);
    let id = level.add(hull, [0.0, -5.0, 0.0]);
    level.settle(1000);
    (level, id)
}

/// An open stone hull of 15×8×41, with bulkheads of planks up to `height` at these z.
fn barge(bulkheads: &[i32], height: i32) -> Blocks {
    let walls = cuboid([13, height, 1], PLANKS);
    let at = |&z| walls.iter().map(move |&(at, state)| (at + IVec3::new(1, 1, z), state));
    shell([15, 8, 41], STONE, false).into_iter().chain(bulkheads.iter().flat_map(at)).collect()
}

/// The blocks of water on the floor at that z.
fn depth(level: &Level, id: GroupId, z: i32) -> f64 {
    (f64::from(level.server.water_level(id, IVec3::new(3, 1, z)).unwrap()) - 1.0).max(0.0)
}

fn patch(level: &mut Level, id: GroupId, position: [i32; 3]) {
    level.server.set_block(id, position.into(), STONE).unwrap();
}

#[test]
fn one_hole_takes_over_a_minute_to_sink_a_stone_hull_and_a_patch_does_not_raise_it() {
    for is_closed in [false, true] {
        let (mut level, id) = afloat(shell([15, 8, 41], STONE, is_closed));
        level.mine(id, [7, 0, 20]);
        level.run(60 * SECOND);
        assert!(level.origin(id).y + 8.0 > SURFACE, "{}", level.origin(id));
        level.settle(600 * SECOND);
        assert_near(level.origin(id).y, -24.0, 0.02);
        patch(&mut level, id, [7, 0, 20]);
        level.settle(10 * SECOND);
        assert_near(level.origin(id).y, -24.0, 0.02);
        assert!(depth(&level, id, 5) >= if is_closed { 6.0 } else { 7.0 });
    }
}

#[test]
fn water_comes_in_by_the_size_of_the_hole_and_the_root_of_its_depth() {
    let inflow = |holes: &[[i32; 3]]| {
        let (mut level, id) = afloat(barge(&[], 0));
        holes.iter().for_each(|&hole| level.mine(id, hole));
        level.run(4 * SECOND);
        depth(&level, id, 5) * 13.0 * 39.0 / 4.0
    };
    // It draws 5.35 blocks, of which the floor is one.
    let law = |depth: f64| 0.4 * (2.0 * 9.81 * depth).sqrt();
    assert_near(inflow(&[[7, 0, 20]]), law(4.35), 0.1);
    assert_near(inflow(&[[7, 0, 20], [7, 0, 21], [7, 0, 19]]), 3.0 * law(4.35), 0.3);
    assert_near(inflow(&[[0, 4, 20]]), law(1.35), 0.1);
    assert_near(inflow(&[[0, 6, 20]]), 0.0, 0.0);
}

#[test]
fn a_patched_hull_drains_slowly_and_floats_as_before() {
    let (mut level, id) = afloat(barge(&[], 0));
    let before = level.origin(id).y;
    level.mine(id, [7, 0, 20]);
    level.run(100 * SECOND);
    patch(&mut level, id, [7, 0, 20]);
    let flooded = depth(&level, id, 5);
    assert_near(before - level.origin(id).y, flooded * 13.0 * 39.0 / (15.0 * 41.0), 0.05);
    level.run(10 * SECOND);
    assert!((flooded / 2.0..flooded - 0.1).contains(&depth(&level, id, 5)), "from {flooded}");
    level.settle(60 * SECOND);
    assert_eq!(level.server.water_level(id, IVec3::ONE), DRY);
    assert_eq!(level.client.group(id).unwrap().water_level(IVec3::ONE), DRY);
    assert_near(level.origin(id).y, before, 0.02);
}

#[test]
fn bulkheads_keep_the_water_in_one_room_until_they_are_holed() {
    let (mut level, id) = afloat(barge(&[18, 22], 7));
    level.mine(id, [7, 0, 20]);
    level.settle(300 * SECOND);
    assert_near(level.origin(id).y + 1.0 + depth(&level, id, 20), SURFACE, 0.05);
    assert_eq!([5, 35].map(|z| depth(&level, id, z)), [0.0; 2]);
    let under = |z| level.server.room_water(id, level.pose(id).to_world(DVec3::new(3.5, 2.0, z)));
    assert_near(under(20.5).unwrap(), depth(&level, id, 20) - 1.0, 1e-3);
    assert_eq!([under(5.5), under(-1.0)], [Some(f64::NEG_INFINITY), None]);

    level.mine(id, [7, 1, 18]);
    level.run(20 * SECOND);
    assert!(depth(&level, id, 5) > 0.1 && depth(&level, id, 35) == 0.0);
}

#[test]
fn a_low_bulkhead_holds_the_water_until_it_runs_over() {
    let (mut level, id) = afloat(barge(&[17, 23], 2));
    level.mine(id, [7, 0, 20]);
    level.run(20 * SECOND);
    assert!(depth(&level, id, 20) > 0.9 && depth(&level, id, 5) == 0.0);
    level.run(60 * SECOND);
    assert!(depth(&level, id, 5) > 0.1 && depth(&level, id, 35) > 0.1);
}

#[test]
fn water_and_holes_are_saved_and_clients_know_of_both() {
    let (mut level, id) = afloat(barge(&[18, 22], 7));
    level.mine(id, [7, 0, 20]);
    level.run(20 * SECOND);
    let shown =
        |level: &Level, id, z| level.client.group(id).unwrap().water_level(IVec3::new(3, 1, z));
    let flooded = depth(&level, id, 20);
    assert_near(shown(&level, id, 20).unwrap().into(), flooded + 1.0, 0.05);

    let mut later = sea(WATER);
    let loaded = later.load(&level.save(id));
    assert_near(depth(&later, loaded, 20), flooded, 1e-5);
    for (level, id) in [(&mut level, id), (&mut later, loaded)] {
        level.run(5 * SECOND);
        assert_near(shown(level, id, 20).unwrap().into(), depth(level, id, 20) + 1.0, 0.05);
        assert_eq!([shown(level, id, 5), shown(level, id, 50)], [DRY, None]);
    }
    assert_near(depth(&later, loaded, 20), depth(&level, id, 20), 0.01);
    assert!(depth(&later, loaded, 20) > flooded + 0.2);
}

#[test]
fn building_and_clearing_in_a_hull_lets_no_water_in() {
    let (mut level, id) = afloat(barge(&[20], 7));
    let pile = cuboid([2, 3, 2], STONE).into_iter().map(|(at, _)| (at + IVec3::ONE).to_array());
    pile.clone().for_each(|at| patch(&mut level, id, at));
    level.run(5);
    for at in pile.rev().chain([[7, 1, 20], [7, 2, 20]]) {
        level.mine(id, at);
        level.run(1);
    }
    level.settle(600);
    for cell in [IVec3::ONE, IVec3::new(7, 1, 20), IVec3::new(7, 1, 30)] {
        assert_eq!(level.server.water_level(id, cell), DRY);
        assert_eq!(level.client.group(id).unwrap().water_level(cell), DRY);
    }
}
