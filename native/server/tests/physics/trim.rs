//! Ships that are trimmed to float as they were built.

use glam::IVec3;
use zarith_core::GroupId;

use crate::floating::{SURFACE, sea};
use crate::level::*;

const HELM: IVec3 = IVec3::new(3, 6, 10);

/// A decked hull of 7×6×21 with a helm, and a tower of stone in one corner.
fn ship(state: zarith_core::StateId) -> Blocks {
    let tower = cuboid([2, 5, 2], STONE).into_iter().map(|(at, it)| (at + IVec3::Y * 6, it));
    shell([7, 6, 21], state, true).into_iter().chain(tower).chain([(HELM, PLANKS)]).collect()
}

fn launch(blocks: Blocks, waterline: Option<f64>) -> (Level, GroupId) {
    let mut level = sea(WATER);
    let id = level.add(blocks, [0.0, -3.0, 0.0]);
    assert!(level.server.trim(id, HELM, waterline).unwrap());
    level.settle(800);
    (level, id)
}

fn draught(level: &Level, id: GroupId) -> f64 {
    SURFACE - level.pose(id).to_world(HELM.as_dvec3().with_y(0.0)).y
}

#[test]
fn heavy_and_light_ships_float_level_where_they_were_built() {
    for (state, waterline) in [(STONE, 2.9), (STONE, 4.9), (PLANKS, 1.9), (PLANKS, 3.9)] {
        let (level, id) = launch(ship(state), Some(waterline));
        assert_near(draught(&level, id), waterline, 0.03);
        assert_near(level.tilt(id), 0.0, 0.3);
    }
}

#[test]
fn without_a_waterline_that_will_do_the_deck_is_dry() {
    for waterline in [None, Some(-3.0), Some(8.0)] {
        let (level, id) = launch(ship(STONE), waterline);
        assert_near(draught(&level, id), 3.5, 1.0);
        assert_near(level.tilt(id), 0.0, 0.3);
    }
}

#[test]
fn an_open_boat_built_flush_with_the_water_is_given_some_freeboard() {
    let mut level = sea(WATER);
    let mut boat = shell([5, 3, 7], STONE, false);
    boat.extend([3, 4].map(|y| (IVec3::new(2, y, 0), PLANKS)));
    let id = level.add(boat, [0.0, -3.0, 0.0]);
    assert!(level.server.trim(id, IVec3::new(2, 4, 0), Some(3.0 + SURFACE)).unwrap());
    level.settle(800);
    assert_near(level.origin(id).y + 3.0 - SURFACE, 0.5, 0.03);
}

#[test]
fn cargo_and_damage_count_from_there_and_a_save_keeps_the_trim() {
    let (mut level, id) = launch(ship(STONE), Some(2.9));
    let mut later = sea(WATER);
    let loaded = later.load(&level.save(id));
    later.server.wake(loaded).unwrap();
    later.run(100);
    assert_near(draught(&later, loaded), 2.9, 0.03);

    for (at, state) in cuboid([2, 1, 19], STONE) {
        level.server.set_block(id, at + IVec3::new(5, 6, 1), state).unwrap();
    }
    level.settle(800);
    let starboard = level.pose(id).rotation * glam::DVec3::X;
    assert!(draught(&level, id) > 2.95 && starboard.y < -0.02, "{starboard}");
    level.mine(id, [3, 0, 10]);
    level.settle(8000);
    assert!(level.centre(id).y < -18.0);
}

#[test]
fn solid_stone_stays_a_stone_and_a_trim_changes_nothing_in_the_air() {
    let mut level = sea(WATER);
    let rock = level.add(cuboid([7, 7, 21], STONE), [0.0, -3.0, 0.0]);
    assert!(!level.server.trim(rock, HELM, Some(2.9)).unwrap());
    let [plain, trimmed] = [40.0, 80.0].map(|x| level.add(ship(STONE), [x, 300.0, 0.0]));
    assert!(level.server.trim(trimmed, HELM, Some(2.9)).unwrap());
    level.run(100);
    assert_eq!(level.server.velocity(plain), level.server.velocity(trimmed));
    assert_eq!(level.server.mass(plain), level.server.mass(trimmed));
    assert!(level.origin(rock).y < -15.0);
    let message = level.server.trim(rock, IVec3::NEG_ONE, None).unwrap_err().to_string();
    assert!(message.contains("has no block at"), "{message}");
}

#[test]
fn a_splinter_floats_as_its_blocks_do_and_a_whole_room_as_the_ship_did() {
    let mut blocks = ship(STONE);
    blocks.extend(shell([7, 6, 21], STONE, true).iter().map(|&(at, it)| (at + IVec3::X * 10, it)));
    blocks.extend((7..10).chain(-3..0).map(|x| (IVec3::new(x, 5, 10), PLANKS)));
    let (mut level, id) = launch(blocks, Some(2.9));
    level.mine(id, [8, 5, 10]);
    level.mine(id, [-2, 5, 10]);
    let pieces = level.split();
    level.settle(1500);
    let [splinter, hull] = [1, 0].map(|small| {
        *pieces.iter().find(|&&piece| usize::from(level.count(piece) == 1) == small).unwrap()
    });
    assert_near(level.centre(splinter).y, SURFACE, 0.05);
    for part in [id, hull] {
        assert_near(level.centre(part).y, 0.0, 1.0);
    }
}

#[test]
fn chinks_that_were_built_are_caulked_for_good_and_a_mined_hole_still_leaks() {
    let chinks = [[3, 0, 4], [3, 0, 5], [0, 1, 15], [0, 2, 15], [0, 1, 16], [0, 2, 16]];
    let mut blocks = ship(STONE);
    blocks.retain(|(at, _)| !chinks.contains(&at.to_array()));
    let is_window = |at: IVec3| at.x == 6 && (1..5).contains(&at.y) && (4..12).contains(&at.z);
    blocks.iter_mut().filter(|it| is_window(it.0)).for_each(|it| it.1 = TORCH);
    let (mut level, id) = launch(blocks, Some(2.9));
    let mut later = sea(WATER);
    let loaded = later.load(&level.save(id));
    later.server.wake(loaded).unwrap();
    for (level, id) in [(&mut level, id), (&mut later, loaded)] {
        level.settle(100);
        assert_near(draught(level, id), 2.9, 0.03);
        let shown =
            |level: &Level| level.client.group(id).unwrap().water_level(IVec3::ONE).unwrap();
        assert_eq!(shown(level), f32::NEG_INFINITY);
        level.mine(id, [3, 0, 6]);
        level.run(100);
        assert!(shown(level) > 1.05, "{}", shown(level));
    }
}
