//! What light and colour vertices get.

use std::collections::HashSet;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{DQuat, DVec3, IVec3};
use rand::RngExt;
use zarith_core::{Direction, Pose};

use crate::blocks::*;
use crate::game_light::GameWorld;
use crate::scene::*;
use crate::world::{EAST_TINT, WEST_TINT, World};

/// Random rock and torches under a roof with a few holes.
fn cavern(random: &mut Random, rock_share: f64) -> Blocks {
    let block = |at: IVec3| {
        let is_rock = random.random_bool(if at.y == 13 { 0.99 } else { rock_share });
        let state = if is_rock { STONE } else { random.random_bool(0.001).then_some(TORCH)? };
        Some((at, state))
    };
    cuboid(IVec3::splat(-14), IVec3::splat(28)).filter_map(block).collect()
}

#[test]
fn at_rest_on_the_grid_full_faces_match_the_games_smooth_light() {
    let mut levels_seen = HashSet::new();
    for seed in 0..12 {
        let mut random = random(seed);
        let mut terrain = cavern(&mut random, [0.05, 0.2, 0.35][seed as usize % 3]);
        let turn = |axis, turns: u64| DQuat::from_axis_angle(axis, FRAC_PI_2 * turns as f64);
        let rotation = turn(DVec3::Y, seed % 4) * turn(DVec3::X, seed / 4);
        let pose = Pose { origin: DVec3::ZERO, rotation };
        let in_world = |at: IVec3| pose.to_world(at.as_dvec3() + 0.5).floor().as_ivec3();
        let is_block =
            |at: &IVec3| !terrain.contains_key(&in_world(*at)) && random.random_bool(0.15);
        let places = cuboid(IVec3::splat(-11), IVec3::splat(22)).filter(is_block);
        let blocks: Blocks = places.map(|at| (at, MIST)).collect();

        let world = GameWorld::new(&terrain).host();
        terrain.extend(blocks.keys().map(|&at| (in_world(at), MIST)));
        let game = GameWorld::new(&terrain);
        for quad in Scene::new(&blocks, pose, world).quads() {
            let side = Direction::nearest(rotation.as_quat() * normal(&quad));
            let before = in_world(cell_of(&quad)) + side.offset();
            for vertex in quad.iter().filter(|_| terrain.get(&before) != Some(&STONE)) {
                let corner =
                    game.corner(before, side, pose.to_world(vertex.position.map(f64::from).into()));
                assert!(corner.light_error(vertex) <= 16, "seed {seed}: {vertex:?} for {corner:?}");
                // Where the game swaps the diagonal cell for another, the world's darkening does not.
                assert!(
                    corner.is_pinched || corner.grey_error(vertex) < 2.5,
                    "{vertex:?} for {corner:?}"
                );
                levels_seen.extend(corner.light.map(|light| light / 16));
            }
        }
    }
    assert!(levels_seen.len() >= 15, "{levels_seen:?}");
}

#[test]
fn a_group_carried_into_a_cave_darkens_steadily() {
    let cave = World::new(|at| (0, (15 - (at.x - 10).clamp(0, 15)) as u8, false));
    let mut scene = Scene::new(&filled([3; 3], GLASS), Pose::default(), cave);
    let mut sky = Vec::new();
    for tick in 1..=130 {
        let rotation = DQuat::from_rotation_x(f64::from(tick) / 20.0);
        scene.tick_at(Pose { origin: DVec3::X * f64::from(tick) / 4.0, rotation });
        let quads = scene.quads();
        sky.push(
            quads.as_flattened().iter().map(|v| usize::from(v.light[1])).sum::<usize>()
                / quads.len()
                / 4,
        );
    }
    assert_eq!((sky[0], sky[129]), (240, 0));
    assert!(sky.windows(2).all(|pair| (pair[1]..=pair[1] + 8).contains(&pair[0])), "{sky:?}");
}

#[test]
fn a_block_sliding_over_the_ground_keeps_its_light() {
    let ground = World::new(|at| if at.y < 0 { (0, 0, true) } else { (0, 15, false) });
    let mut scene = Scene::new(&filled([1; 3], STONE), Pose::default(), ground);
    for tick in 0..60 {
        let along = f64::from(tick) * 0.07;
        scene.tick_at(Pose {
            origin: DVec3::new(along, -0.01, along),
            rotation: DQuat::from_rotation_y(along),
        });
        for quad in scene.quads().iter().filter(|quad| facing(quad) != Direction::Down) {
            assert!(quad.iter().all(|vertex| vertex.light[1] >= 238), "tick {tick}: {quad:?}");
        }
    }
}

#[test]
fn a_partial_face_blends_the_corners_of_the_whole() {
    let rising = World::new(|at| ((3 + 2 * at.y).clamp(1, 15) as u8, 15, false));
    let quads = Scene::new(&filled([1; 3], SLAB), Pose::default(), rising).quads();
    for vertex in quads.iter().find(|quad| facing(quad) == Direction::East).unwrap() {
        assert_eq!(vertex.light[0], if vertex.position[1] == 0.0 { 2 * 16 } else { 3 * 16 });
    }
}

#[test]
fn a_lamp_is_lit_flat_and_at_least_by_itself() {
    let blocks = placed(&[([0, 0, 0], LAMP), ([1, 1, 0], STONE)]);
    let quads = Scene::new(&blocks, Pose::default(), World::new(|_| (2, 5, false))).quads();
    let top = quads.iter().find(|q| state_of(q) == LAMP && facing(q) == Direction::Up).unwrap();
    assert!(
        top.iter().all(|vertex| (vertex.light, vertex.colour) == ([13 * 16, 5 * 16], [255; 4]))
    );
}

#[test]
fn face_shade_follows_the_turned_normal() {
    let mut scene = Scene::in_daylight(&filled([1; 3], STONE));
    for (angle, grey) in [(0.0, 255), (FRAC_PI_4, 204), (FRAC_PI_2, 153), (2.0 * FRAC_PI_2, 127)] {
        scene.move_to(Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_z(angle) });
        let top = scene.quads().into_iter().find(|quad| facing(quad) == Direction::Up).unwrap();
        assert_eq!(top[0].colour, [grey, grey, grey, 255], "at {angle}");
    }
}

#[test]
fn tint_comes_from_the_biome_where_the_group_is() {
    let mut scene =
        Scene::in_daylight(&placed(&[([0, 0, 0], LEAVES), ([3, 0, 0], WATER), ([6, 0, 0], STONE)]));
    for (x, tint) in [(0.0, WEST_TINT), (200.0, EAST_TINT)] {
        scene.move_to(Pose::at(DVec3::X * x));
        for quad in scene.quads().iter().filter(|quad| facing(quad) == Direction::Up) {
            let rgb = if state_of(quad) == STONE { 0xff_ffff } else { tint };
            assert_eq!(quad[0].colour, (rgb << 8 | 0xff).to_be_bytes());
        }
    }
}
