//! What a group does to its own light.

use std::collections::HashSet;

use glam::{DQuat, DVec3, IVec3};
use rand::RngExt;
use zarith_core::wire::ToClient;
use zarith_core::{Direction, Pose};

use crate::blocks::*;
use crate::game_light::GameWorld;
use crate::scene::*;
use crate::world::World;

/// 5×5×5 cells of air in stone walls, across the corner where eight bricks meet.
fn room() -> Blocks {
    let is_wall = |at: &IVec3| at.abs().max_element() == 3;
    cuboid(IVec3::splat(-3), IVec3::splat(7)).filter(is_wall).map(|at| (at, STONE)).collect()
}

/// The least and the most of a light channel on the room's walls: inside, then outside.
fn levels(scene: &mut Scene, channel: usize) -> [(u16, u16); 2] {
    let quads = scene.quads();
    [true, false].map(|inside| {
        let is_inside =
            |quad: &Quad| (cell_of(quad) + facing(quad).offset()).abs().max_element() < 3;
        let walls =
            quads.iter().filter(|quad| state_of(quad) == STONE && is_inside(quad) == inside);
        let levels = walls.flatten().map(|vertex| vertex.light[channel] / 16);
        (levels.clone().min().unwrap_or(u16::MAX), levels.max().unwrap_or(0))
    })
}

#[test]
fn at_midnight_a_torch_lights_a_sealed_room_and_nothing_outside() {
    let mut blocks = room();
    blocks.insert(IVec3::ZERO, TORCH);
    let mut scene = Scene::new(&blocks, random_pose(&mut random(1)), World::new(|_| (0, 0, false)));
    assert_eq!(levels(&mut scene, 0), [(8, 11), (0, 0)]);
    scene.set(IVec3::ZERO, None);
    scene.update();
    assert_eq!(levels(&mut scene, 0), [(0, 0), (0, 0)]);
}

#[test]
fn a_fire_lights_a_group_as_a_lamp_in_its_place_does_until_it_goes_out() {
    let night = || World::new(|_| (0, 0, false));
    let mut scene = Scene::new(&room(), random_pose(&mut random(1)), night());
    let mut burn = |spots: &[IVec3]| {
        scene.receive(&ToClient::Fires { group: GROUP, spots: spots.iter().copied().collect() });
        scene.tick();
        levels(&mut scene, 0)
    };
    // One level above the torch's.
    assert_eq!(burn(&[IVec3::ZERO]), [(9, 12), (0, 0)]);
    assert_eq!(burn(&[]), [(0, 0), (0, 0)]);

    // Above the highest layer of a brick there is no brick.
    let deck = cuboid(IVec3::Y * 7, IVec3::new(8, 1, 1)).map(|at| (at, STONE)).collect();
    let mut scene = Scene::new(&deck, Pose::default(), night());
    scene.receive(&ToClient::Fires { group: GROUP, spots: [IVec3::Y * 8].into_iter().collect() });
    scene.tick();
    let tops = scene.quads().into_iter().filter(|quad| facing(quad) == Direction::Up);
    for quad in tops {
        let brightest = quad.iter().map(|vertex| i32::from(vertex.light[0] / 16)).max().unwrap();
        assert!((brightest - (15 - cell_of(&quad).x)).abs() <= 1, "{brightest}");
    }
}

#[test]
fn at_noon_a_sealed_room_is_dark_until_its_roof_is_opened() {
    let mut scene = Scene::in_daylight(&room());
    assert_eq!(levels(&mut scene, 1), [(0, 0), (11, 15)]);
    scene.set(IVec3::Y * 3, Some(GLASS));
    scene.update();
    assert_eq!(levels(&mut scene, 1)[0], (11, 14));
    scene.set(IVec3::Y * 3, Some(SLAB));
    scene.update();
    assert_eq!(levels(&mut scene, 1)[0].0, 0);
}

#[test]
fn a_torch_in_the_world_brightens_the_near_wall_but_not_the_room() {
    let torch = IVec3::new(5, 0, 0);
    let night =
        World::new(move |at| ((14 - (at - torch).abs().element_sum()).max(0) as u8, 0, false));
    let mut scene = Scene::new(&room(), Pose::default(), night);
    let quads = scene.quads();
    let wall = |side: Direction| {
        let is_middle = |quad: &&Quad| cell_of(quad) == side.offset() * 3 && facing(quad) == side;
        quads.iter().find(is_middle).unwrap()[0].light[0] / 16
    };
    assert_eq!((wall(Direction::East), wall(Direction::West)), (12, 4));
    assert_eq!(levels(&mut scene, 0)[0], (0, 0));
}

/// The worst differences in light and grey between a group's stone and the same in the game's world.
fn errors_when_assembled(
    blocks: &Blocks,
    terrain: &Blocks,
    levels: &mut HashSet<u16>,
) -> (u16, f64) {
    let whole: Blocks = terrain.iter().chain(blocks).map(|(&at, &state)| (at, state)).collect();
    let game = GameWorld::new(&whole);
    let mut worst = (0, 0f64);
    for quad in Scene::new(blocks, Pose::default(), GameWorld::new(terrain).host()).quads() {
        let (side, before) = (facing(&quad), cell_of(&quad) + facing(&quad).offset());
        for vertex in
            quad.iter().filter(|_| state_of(&quad) == STONE && !terrain.contains_key(&before))
        {
            let corner = game.corner(before, side, vertex.position.map(f64::from).into());
            // The ground darkens a diagonal even where the game swaps it for another cell.
            let grey_error =
                if corner.is_pinched && before.y == 0 { 0.0 } else { corner.grey_error(vertex) };
            worst = (worst.0.max(corner.light_error(vertex)), worst.1.max(grey_error));
            levels.extend(corner.light.map(|light| light / 16));
        }
    }
    worst
}

#[test]
fn any_heap_of_blocks_assembled_on_the_ground_looks_as_it_did() {
    let ground: Blocks =
        cuboid(IVec3::new(-20, -2, -20), IVec3::new(40, 2, 40)).map(|at| (at, STONE)).collect();
    let mut levels = HashSet::new();
    for seed in 0..8 {
        let mut random = random(seed);
        let shapes = [STONE, STONE, STONE, STONE, SLAB, TOP_SLAB, STAIRS, GLASS, LEAVES, WATER];
        let mut blocks = Blocks::new();
        for at in cuboid(IVec3::new(-13, 0, -9), IVec3::new(26, 14, 19)) {
            let is_roof = seed % 2 == 0 && at.y == 13;
            if random.random_bool(0.002) {
                blocks.insert(at, [TORCH, LAMP][random.random_range(0..2)]);
            } else if is_roof || random.random_bool([0.1, 0.3, 0.6, 0.8][seed as usize / 2]) {
                blocks.insert(at, shapes[random.random_range(0..if is_roof { 7 } else { 10 })]);
            }
        }
        let (light, grey) = errors_when_assembled(&blocks, &ground, &mut levels);
        assert!(light <= 16 && grey < 2.5, "seed {seed}: light off by {light}, grey by {grey}");
    }
    assert_eq!(levels.len(), 16);
}

#[test]
fn a_house_with_no_floor_looks_as_it_did() {
    let ground: Blocks =
        cuboid(IVec3::new(-20, -1, -20), IVec3::new(40, 1, 40)).map(|at| (at, STONE)).collect();
    let mut house = Blocks::new();
    for at in cuboid(IVec3::new(-9, 0, -4), IVec3::new(19, 4, 9)) {
        // The corner posts are left out, as builders do.
        if (at.x.abs() == 9) != (at.z.abs() == 4) {
            house.insert(at, if at.y == 1 && at.x == 7 { GLASS } else { STONE });
        }
    }
    // A roof of slabs that only meet edge to edge.
    for at in cuboid(IVec3::new(-10, 4, -5), IVec3::new(21, 1, 11)) {
        house.insert(
            at.with_y(4 + (5 - at.z.abs()) / 2),
            if at.z % 2 == 0 { TOP_SLAB } else { SLAB },
        );
        house.extend(
            (4..4 + (5 - at.z.abs()) / 2)
                .filter(|_| at.x.abs() == 9)
                .map(|y| (at.with_y(y), STONE)),
        );
    }
    house.insert(IVec3::new(-2, 0, 3), TORCH);
    let mut levels = HashSet::new();
    let (light, grey) = errors_when_assembled(&house, &ground, &mut levels);
    assert!(light <= 16 && grey < 2.5, "light off by {light}, grey by {grey}");
    assert!(levels.len() >= 15);
}

#[test]
fn light_does_not_flicker_as_a_group_slides() {
    let mut terrain: Blocks =
        cuboid(IVec3::new(-20, -4, -20), IVec3::new(40, 1, 40)).map(|at| (at, STONE)).collect();
    terrain.extend(cuboid(IVec3::new(0, 6, -20), IVec3::new(20, 1, 40)).map(|at| (at, STONE)));
    terrain.insert(IVec3::new(4, -3, 6), TORCH);
    let mut blocks = room();
    blocks.extend([(IVec3::Z * 3, GLASS), (IVec3::new(1, 4, 1), TORCH)]);
    let pose = |tick: i32| Pose {
        origin: DVec3::X * (f64::from(tick) / 16.0 - 6.0),
        rotation: DQuat::from_rotation_y(f64::from(tick) / 400.0),
    };
    let mut scene = Scene::new(&blocks, pose(0), GameWorld::new(&terrain).host());
    let (first, mut last) = (scene.quads(), scene.quads());
    for tick in 1..200 {
        scene.tick_at(pose(tick));
        let now = scene.quads();
        for (now, last) in now.as_flattened().iter().zip(last.as_flattened()) {
            let step = [0, 1].map(|channel| now.light[channel].abs_diff(last.light[channel]));
            assert!(step[0].max(step[1]) <= 4, "tick {tick}: {last:?} became {now:?}");
        }
        last = now;
    }
    assert!(first.iter().zip(&last).any(|(first, last)| first[0].light[1] > last[0].light[1] + 64));
}

#[test]
fn a_group_that_turns_over_is_shaded_on_its_new_underside() {
    let mut scene = Scene::in_daylight(&filled([9, 1, 9], STONE));
    for (degrees, shaded) in
        [(0.0, Direction::Down), (55.0, Direction::Down), (180.0, Direction::Up)]
    {
        scene.move_to(Pose {
            origin: DVec3::ZERO,
            rotation: DQuat::from_rotation_x(f64::to_radians(degrees)),
        });
        for quad in scene.quads().iter().filter(|quad| cell_of(quad) == IVec3::new(4, 0, 4)) {
            assert_eq!(quad[0].light[1] < 200, facing(quad) == shaded, "at {degrees}°");
        }
    }
}

#[test]
fn pieces_far_apart_are_lit_without_flooding_the_space_between() {
    let mut blocks = room();
    blocks.extend([-4000, 4000].map(|at| (IVec3::splat(at), ICE)));
    assert_eq!(levels(&mut Scene::in_daylight(&blocks), 1)[0], (0, 0));
}
