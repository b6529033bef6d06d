//! What light and colour vertices get.

use std::collections::{HashMap, HashSet, VecDeque};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use glam::{DQuat, DVec3, IVec3};
use rand::RngExt;
use zarith_core::{Direction, Pose};

use crate::blocks::*;
use crate::scene::*;
use crate::world::{Cell, EAST_TINT, WEST_TINT, World};

const CAVERN: i32 = 28;

/// Random rock under a roof with a few holes, with torches, lit by flood fill as the game does.
fn cavern(random: &mut Random, rock_share: f64) -> HashMap<IVec3, Cell> {
    let all = || cuboid(IVec3::ZERO, IVec3::splat(CAVERN));
    let is_rock =
        |at: &IVec3| random.random_bool(if at.y == CAVERN - 1 { 0.99 } else { rock_share });
    let rock: HashSet<_> = all().filter(is_rock).collect();
    let flood = |sources: Vec<IVec3>, level: u8| {
        let mut light: HashMap<_, _> = sources.iter().map(|&at| (at, level)).collect();
        let mut queue = VecDeque::from(sources);
        while let Some(at) = queue.pop_front() {
            for next in Direction::ALL.map(|side| at + side.offset()) {
                if light[&at] > 1
                    && !rock.contains(&next)
                    && !light.contains_key(&next)
                    && next.y < CAVERN
                {
                    light.insert(next, light[&at] - 1);
                    queue.push_back(next);
                }
            }
        }
        light
    };
    let sees_sky = |at: &IVec3| (at.y..CAVERN).all(|y| !rock.contains(&at.with_y(y)));
    let sky = flood(all().filter(sees_sky).collect(), 15);
    let block =
        flood(all().filter(|at| !rock.contains(at) && random.random_bool(0.001)).collect(), 14);
    let level = |light: &HashMap<_, _>, at| light.get(&at).copied().unwrap_or(0);
    all().map(|at| (at, (level(&block, at), level(&sky, at), rock.contains(&at)))).collect()
}

/// The game's smooth light at one corner of a full face, from the cell `before` it. Returns block
/// and sky light, and the brightness unless the game has replaced the diagonal cell.
fn games_corner(
    cell: impl Fn(IVec3) -> Cell,
    before: IVec3,
    side: Direction,
    corner: DVec3,
) -> ([u16; 2], Option<f64>) {
    let [s, t] = side
        .tangents()
        .map(|axis| Direction::along(axis, corner[axis] > f64::from(before[axis]) + 0.5).offset());
    let is_pinched = [s, t].iter().all(|step| cell(before + step + side.offset()).2);
    let substitute = match side {
        Direction::Down | Direction::South => IVec3::NEG_X,
        Direction::Up => IVec3::X,
        Direction::North | Direction::West => IVec3::Y,
        Direction::East => IVec3::NEG_Y,
    };
    let diagonal = if is_pinched { substitute } else { s + t };
    let samples = [IVec3::ZERO, s, t, diagonal].map(|step| cell(before + step));
    let fills_zeros = samples[0].0 > 2 || samples[0].1 > 2;
    let mean = |levels: [u8; 4]| {
        let filled = levels.map(|level| if level == 0 && fills_zeros { levels[0] } else { level });
        filled.iter().map(|&level| u16::from(level) * 16).sum::<u16>() / 4
    };
    let brightness =
        samples.iter().map(|sample| if sample.2 { 0.2 } else { 1.0 }).sum::<f64>() / 4.0;
    ([mean(samples.map(|s| s.0)), mean(samples.map(|s| s.1))], (!is_pinched).then_some(brightness))
}

#[test]
fn at_rest_on_the_grid_full_faces_match_the_games_smooth_light() {
    let mut levels_seen = HashSet::new();
    for seed in 0..12 {
        let mut random = random(seed);
        let cells = cavern(&mut random, [0.05, 0.2, 0.35][seed as usize % 3]);
        let turn = |axis, turns: u64| DQuat::from_axis_angle(axis, FRAC_PI_2 * turns as f64);
        let rotation = turn(DVec3::Y, seed % 4) * turn(DVec3::X, seed / 4);
        let pose = Pose { origin: DVec3::splat(14.0), rotation };
        let in_world = |at: IVec3| pose.to_world(at.as_dvec3() + 0.5).floor().as_ivec3();
        let is_block = |at: &IVec3| !cells[&in_world(*at)].2 && random.random_bool(0.15);
        let blocks: Blocks = cuboid(IVec3::splat(-11), IVec3::splat(22))
            .filter(is_block)
            .map(|at| (at, STONE))
            .collect();
        let own: HashSet<_> = blocks.keys().map(|&at| in_world(at)).collect();

        let world_cells = cells.clone();
        let world = World::new(move |at| world_cells.get(&at).copied().unwrap_or_default());
        // The game would have the group's blocks in its world, holding no light.
        let cell = |at| if own.contains(&at) { (0, 0, true) } else { cells[&at] };
        for quad in Scene::new(&blocks, pose, world).quads() {
            let side = Direction::nearest(rotation.as_quat() * normal(&quad));
            let before = in_world(cell_of(&quad)) + side.offset();
            for vertex in quad.iter().filter(|_| !cells[&before].2) {
                let corner = pose.to_world(vertex.position.map(f64::from).into());
                let (light, _) = games_corner(|at| cells[&at], before, side, corner);
                let error = [0, 1].map(|channel| vertex.light[channel].abs_diff(light[channel]));
                assert!(error[0].max(error[1]) <= 16, "seed {seed}: {vertex:?} for {light:?}");
                levels_seen.extend(light.map(|light| light / 16));

                let shade = [0.5, 1.0, 0.8, 0.8, 0.6, 0.6][side.index()];
                if let (_, Some(brightness)) = games_corner(cell, before, side, corner) {
                    let grey = f64::from(vertex.colour[0]);
                    assert!((grey - 255.0 * shade * brightness).abs() < 2.0, "{vertex:?}");
                }
            }
        }
    }
    assert!(levels_seen.len() >= 15, "{levels_seen:?}");
}

#[test]
fn a_group_carried_into_a_cave_darkens_steadily() {
    let cave = World::new(|at| (0, (15 - (at.x - 10).clamp(0, 15)) as u8, false));
    let mut scene = Scene::new(&filled([3; 3], STONE), Pose::default(), cave);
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
