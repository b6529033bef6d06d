//! Everything at once, at random.

use glam::{DQuat, DVec3, IVec2, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::Pose;
use zarith_server::{Explosion, Mode};

use crate::level::*;

/// Bumpy ground of stone and slabs in a walled yard, with a pond.
fn yard() -> Level {
    Level::new(|at| match (at.y - (at.x * 3 + at.z * 5).rem_euclid(11) / 9, at.x < -6) {
        _ if at.x.abs().max(at.z.abs()) > 20 && at.y < 200 => STONE,
        (..-5, _) | (..0, false) => STONE,
        (0, false) if at.z > 6 => SLAB,
        (_, true) if at.y < 0 => WATER,
        _ => AIR,
    })
}

/// Plays 300 ticks, and returns the level with all in it simulated and free to move.
fn play(seed: u64) -> Level {
    let (mut level, mut random) = (yard(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let shapes = [
        cuboid([1; 3], STONE),
        cuboid([4, 1, 1], STAIRS),
        shell([4, 2, 3], PLANKS, false),
        shell([7, 4, 7], PLANKS, true),
    ];
    for _ in 0..300 {
        let point = DVec3::from([0; 3].map(|_| random.random_range(-10.0..10.0)));
        let groups: Vec<_> = level.server.groups().collect();
        let Some(&id) =
            groups.get(random.random_range(0..groups.len() + 1 + 8 / (groups.len() + 1)))
        else {
            let pose =
                Pose { origin: point + DVec3::Y * 20.0, rotation: DQuat::from_scaled_axis(point) };
            level.add_at(shapes[random.random_range(0..4)].clone(), pose);
            continue;
        };
        let mode = level.server.mode(id).unwrap();
        match (random.random_range(0..24), mode) {
            (0, _) => _ = level.server.despawn(id),
            (1, _) => level.server.set_mode(id, Mode::Driven).unwrap(),
            (2..8, Mode::Driven) => level.server.set_mode(id, Mode::Simulated).unwrap(),
            (2, _) => level.server.sleep(id).unwrap(),
            (3 | 4, _) => level.server.apply_impulse(id, point * 900.0, Some(point)).unwrap(),
            (8, _) => level.server.unload_chunk(IVec2::new(point.x as i32, point.z as i32) >> 4),
            (9, _) => level.is_loaded = point.x < 5.0,
            (10, _) => level.server.set_paused(point.x > 7.0),
            (11, _) => level.set_ground(point.as_ivec3().with_y(0), SLAB),
            (12, _) => level.server.teleport(id, Pose::at(point + DVec3::Y * 12.0)).unwrap(),
            (13, _) => {
                let bytes = level.save(id);
                level.server.despawn(id);
                level.load(&bytes);
            }
            (14, _) => {
                let explosion = Explosion::new(level.centre(id) + DVec3::Y, 2.0).unwrap();
                level.supply(level.server.explosion_needs(&explosion));
                for block in level.server.explode(&explosion, seed) {
                    level.server.remove_blocks(block.group, [block.cell]).unwrap();
                }
            }
            (15, _) => _ = level.server.set_block(id, IVec3::Y, STONE).unwrap(),
            _ => {}
        }
        level.run(1);
    }
    level.is_loaded = true;
    level.server.set_paused(false);
    for id in Vec::from_iter(level.server.groups()) {
        level.server.set_mode(id, Mode::Simulated).unwrap();
        level.server.wake(id).unwrap();
    }
    level
}

#[test]
fn after_anything_all_comes_to_rest_above_the_ground() {
    for seed in 0..6 {
        let mut level = play(seed);
        level.settle(1500);
        level.assert_client_agrees();
        for id in level.server.groups().filter(|&id| level.count(id) > 0) {
            assert!(
                (-5.0..12.0).contains(&level.centre(id).y),
                "seed {seed}: {id} is at {}",
                level.centre(id)
            );
        }
    }
}

#[test]
fn runs_repeat_to_the_bit() {
    let outcome = |seed| {
        let mut level = play(seed);
        level.run(40);
        Vec::from_iter(level.server.groups().map(|id| level.save(id)))
    };
    let first = outcome(11);
    assert!(first.len() > 3 && first == outcome(11) && first != outcome(12));
}
