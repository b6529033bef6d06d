//! Explosions.

use glam::{DVec3, IVec3};
use zarith_server::{Blasted, Explosion};

use crate::level::*;

/// Sets off TNT, and returns what it would break.
fn detonate(level: &mut Level, centre: [f64; 3]) -> Vec<Blasted> {
    let explosion = Explosion::new(centre.into(), 4.0).unwrap();
    level.supply(level.server.explosion_needs(&explosion));
    level.server.explode(&explosion, 7)
}

#[test]
fn blocks_break_by_their_resistance_and_only_if_the_host_removes_them() {
    let broken = [LEAVES, PLANKS, STONE, OBSIDIAN].map(|state| {
        let mut level = Level::filled(AIR);
        let id = level.add(cuboid([15, 8, 15], state), [0.0; 3]);
        let broken = detonate(&mut level, [7.5, 8.3, 7.5]);
        assert_eq!(level.count(id), 1800);
        // The game's TNT reaches at most 4 × 1.3 / 0.75 blocks.
        let distance = |block: &Blasted| block.world_position.distance(DVec3::new(7.5, 8.3, 7.5));
        assert!(broken.iter().all(|block| block.state == state && distance(block) < 7.8));
        broken.len()
    });
    assert!(broken.is_sorted_by(|a, b| a > b) && broken[3] == 0, "{broken:?}");
}

#[test]
fn groups_fly_away_from_it_the_light_and_the_near_faster() {
    let mut level = Level::filled(AIR);
    let [wood, stone, far, beyond] = [
        (PLANKS, [3.0, 0.0, 0.0]),
        (STONE, [-3.0, 0.0, 0.0]),
        (PLANKS, [0.0, 0.0, 6.0]),
        (PLANKS, [0.0, 0.0, -9.0]),
    ]
    .map(|(state, origin)| level.add_block(state, origin));
    detonate(&mut level, [0.5; 3]);
    level.run(1);
    let (wood, stone, far) = (level.speed(wood).x, -level.speed(stone).x, level.speed(far).z);
    assert!((10.0..30.0).contains(&wood) && (0.5..wood / 4.0).contains(&far), "{wood} {far}");
    assert_near(wood / stone, 2400.0 / 500.0, 1.0);
    assert_eq!(level.speed(beyond).z, 0.0);
}

#[test]
fn terrain_shields_and_so_does_terrain_that_is_unknown() {
    for (wall, is_loaded, is_hit) in
        [(AIR, true, true), (OBSIDIAN, true, false), (AIR, false, false)]
    {
        let mut level = Level::new(move |at| if at.x == 1 { wall } else { AIR });
        level.is_loaded = is_loaded;
        let id = level.add_block(LEAVES, [2.5, 0.0, 0.0]);
        assert_eq!(detonate(&mut level, [0.5; 3]).len(), usize::from(is_hit));
        level.run(1);
        assert_eq!(level.speed(id).x > 0.0, is_hit);
        assert!(level.speed(id).length() < 31.0);
    }
}

#[test]
fn the_pieces_of_a_blasted_beam_fly_apart() {
    let mut level = Level::filled(AIR);
    let mut beam = cuboid([9, 1, 1], OBSIDIAN);
    beam[3..6].iter_mut().for_each(|block| block.1 = PLANKS);
    let id = level.add(beam, [0.0; 3]);
    let broken = detonate(&mut level, [4.5, 1.2, 0.5]);
    assert_eq!(level.server.remove_blocks(id, broken.iter().map(|block| block.cell)), Ok(3));
    level.run(1);
    for piece in level.server.groups() {
        let is_west = level.server.grid(piece).unwrap().cell_at(IVec3::ZERO).is_some();
        assert!(level.speed(piece).x * if is_west { -1.0 } else { 1.0 } > 1.0);
    }
    assert_eq!(level.server.groups().count(), 2);
}

#[test]
fn impossible_explosions_are_refused_and_lonely_ones_need_nothing() {
    for (centre, power) in
        [(DVec3::NAN, 4.0), (DVec3::ZERO, f64::NAN), (DVec3::ZERO, 65.0), (DVec3::ZERO, -1.0)]
    {
        assert!(Explosion::new(centre, power).is_err());
    }
    let mut level = Level::filled(STONE);
    level.add_block(STONE, [40.0, 0.0, 0.0]);
    assert!(detonate(&mut level, [0.0; 3]).is_empty() && level.supplied == 0);
}

#[test]
fn near_misses_add_up_on_a_block_but_not_on_one_that_replaces_it() {
    let (mut level, wall) = (Level::filled(AIR), cuboid([1, 3, 3], STONE));
    let id = level.add(wall.clone(), [0.0; 3]);
    let miss = |level: &mut Level| {
        assert_eq!(detonate(level, [-4.5, 1.5, 1.5]), []);
        let blows = level.server.near_misses();
        level.server.wear(blows.clone());
        blows.iter().map(|blow| blow.wear).sum::<f64>()
    };
    let first = miss(&mut level);
    assert!(first > 0.0);
    assert_near(miss(&mut level), 2.0 * first, 1e-9);
    wall.iter().for_each(|block| _ = level.server.set_block(id, block.0, COAL).unwrap());
    assert_near(miss(&mut level), first, 1e-9);
}
