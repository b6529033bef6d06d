//! Large groups, whose ticks and edits must cost little more than those of small ones.

#[path = "../../benches/ships/warship.rs"]
mod warship;

use glam::{DQuat, DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use warship::{Stuff, Warship};
use zarith_core::{GroupId, Pose};

use crate::garage::ocean;
use crate::level::*;

pub const CUTTER: Warship = Warship { length: 48, beam: 13, height: 8 };

pub fn launch(level: &mut Level, ship: Warship, z: f64) -> GroupId {
    let state = |stuff| match stuff {
        Stuff::Plank => PLANKS,
        Stuff::Slab => SLAB,
        Stuff::Stair => STAIRS,
        Stuff::Cloth => WOOL,
    };
    let blocks = ship.blocks().into_iter().map(|(at, stuff)| (at, state(stuff)));
    level.add(blocks.collect(), [0.0, f64::from(ship.height) / -4.0, z])
}

/// A deck of 6,400 blocks with `more` on it.
fn deck(level: &mut Level, more: Blocks) -> GroupId {
    level.add([cuboid([80, 1, 80], PLANKS), more].concat(), [0.0; 3])
}

fn moved(blocks: Blocks, by: [i32; 3]) -> Blocks {
    blocks.into_iter().map(|(at, state)| (at + IVec3::from(by), state)).collect()
}

fn positions(level: &Level, id: GroupId) -> Vec<[i32; 3]> {
    let mut all = Vec::from_iter(level.server.grid(id).unwrap().blocks().map(|it| it.1.to_array()));
    all.sort_unstable();
    all
}

#[test]
fn the_benchmarks_ships_have_the_sizes_that_they_claim() {
    assert_near(Warship::LARGE.blocks().len() as f64, 30_000.0, 1500.0);
    assert_near(Warship::HUGE.blocks().len() as f64, 300_000.0, 15_000.0);
}

#[test]
fn at_sea_a_battleship_costs_little_more_than_a_cutter_also_while_it_is_mined() {
    let [cutter, battleship] = [CUTTER, Warship::LARGE].map(|ship| {
        let mut level = ocean();
        let id = launch(&mut level, ship, 0.0);
        level.run(5);
        level.mine(id, [20, ship.height, 2]);
        level.run(2);
        assert!(level.server.physics_stats().awake == 1);
        level.server.costliest(1)[0].work
    });
    assert!(battleship < 3.0 * cutter && battleship < 10.0, "{battleship} against {cutter}");
}

#[test]
fn what_is_thrown_at_a_large_group_hits_it_anywhere_and_at_any_speed() {
    let mut level = Level::filled(AIR);
    let pose = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_y(0.7) };
    level.add_driven(cuboid([80, 1, 80], PLANKS), pose);
    for (spot, speed) in [(3.0, 0.0), (20.0, 20.0), (45.0, 50.0), (70.0, 79.0)] {
        let start = pose.to_world(DVec3::new(spot, 9.0, spot));
        let id = level.add_block(STONE, start.into());
        level
            .server
            .set_velocity(id, zarith_server::Velocity::linear(DVec3::NEG_Y * speed))
            .unwrap();
        level.settle(200);
        assert_near(level.centre(id).y, 1.5, 0.02);
    }
}

#[test]
fn the_mass_just_after_an_edit_is_that_of_a_new_group() {
    let mut level = Level::filled(STONE);
    let id = deck(&mut level, Vec::new());
    level.mine(id, [79, 0, 79]);
    level.server.set_block(id, IVec3::new(80, 0, 3), STONE).unwrap();
    let mass = level.server.mass(id).unwrap();
    assert_near(mass.kilograms, 6399.0 * 500.0 + 2400.0, 1e-3);
    assert_near(
        mass.centre.x,
        (6400.0 * 40.0 * 500.0 - 79.5 * 500.0 + 80.5 * 2400.0) / mass.kilograms,
        1e-9,
    );
    level.run(1);
    assert_eq!(level.server.mass(id).unwrap(), mass);
}

/// A group of under 4,096 blocks is searched whole, and a larger one only around the cut.
#[test]
fn the_same_pieces_come_off_a_large_deck_as_off_a_small_one() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(19);
    let mut split = 0;
    for _ in 0..30 {
        let mut tree = moved(cuboid([1, 14, 1], PLANKS), [10, 1, 10]);
        for state in [PLANKS, LEAVES, LEAVES, TORCH].repeat(2) {
            let mut at = IVec3::new(10, random.random_range(4..14), 10);
            let (axis, step) = (random.random_range(0..2) * 2, random.random_range(0..2) * 2 - 1);
            for _ in 0..random.random_range(1..8) {
                at[axis] += step;
                tree.extend(tree.iter().all(|it| it.0 != at).then_some((at, state)));
            }
        }
        // It has never touched the rest.
        tree.push((IVec3::new(10, 16, 10), STONE));
        let cuts = [random.random_range(2..7), random.random_range(8..13)];
        let [small, large] = [21, 70].map(|side| {
            let mut level = Level::filled(STONE);
            let id = level.add([cuboid([side, 1, side], PLANKS), tree.clone()].concat(), [0.0; 3]);
            cuts.iter().for_each(|&y| level.mine(id, [10, y, 10]));
            let mut pieces =
                Vec::from_iter(level.split().into_iter().map(|id| positions(&level, id)));
            pieces.sort();
            pieces
        });
        assert_eq!(small, large);
        split += large.len();
    }
    assert!(split >= 45, "{split}");
}

#[test]
fn a_bridge_that_is_cut_at_both_ends_parts_what_it_joined() {
    let mut level = Level::filled(STONE);
    let far = [
        moved(cuboid([6, 1, 1], PLANKS), [80, 0, 5]),
        moved(cuboid([20, 1, 20], PLANKS), [86, 0, 0]),
    ];
    let id = deck(&mut level, far.concat());
    [81, 84].into_iter().for_each(|x| level.mine(id, [x, 0, 5]));
    level.run(3);
    let counts = Vec::from_iter(level.server.groups().map(|id| level.count(id)));
    assert_eq!(counts, [6401, 401, 2]);
}

#[test]
fn a_long_search_is_spread_over_ticks_and_outlasts_mining_and_saving() {
    let far =
        [vec![(IVec3::new(80, 0, 5), PLANKS)], moved(cuboid([60, 1, 60], PLANKS), [81, 0, 0])];
    for is_saved in [false, true] {
        let mut level = Level::filled(STONE);
        let mut id = deck(&mut level, far.concat());
        level.mine(id, [80, 0, 5]);
        level.run(2);
        assert_eq!(level.server.groups().count(), 1);
        if is_saved {
            let save = level.save(id);
            level.server.despawn(id);
            id = level.load(&save);
        }
        for x in 0..10 {
            if level.server.groups().count() == 1 {
                level.mine(id, [2 * x, 0, 70]);
                level.run(1);
            }
        }
        assert_eq!(level.server.groups().last().map(|id| level.count(id)), Some(3600));
    }
}
