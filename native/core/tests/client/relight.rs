//! When bricks are lit again.

use std::ops::Range;

use glam::{DVec3, IVec3};
use zarith_core::Pose;

use crate::blocks::*;
use crate::scene::*;
use crate::world::World;

fn count(written: Vec<Range<u32>>) -> usize {
    written.iter().map(|quads| quads.len()).sum()
}

/// A raft of 80 bricks, over which night has just fallen.
fn raft_at_nightfall() -> Scene {
    let mut scene = Scene::in_daylight(&filled([80, 1, 64], GLASS));
    scene.world = World::new(|_| (0, 4, false));
    cuboid(IVec3::splat(-1), IVec3::new(7, 2, 6)).for_each(|at| scene.client.invalidate_light(at));
    scene
}

#[test]
fn a_still_group_is_relit_in_even_shares_over_40_ticks() {
    let mut scene = raft_at_nightfall();
    let total = scene.quads().len();
    for tick in 1..=40 {
        assert!(
            scene.quads().iter().any(|quad| quad[0].light[1] == 240),
            "done before tick {tick}"
        );
        assert!((total / 50..total / 30).contains(&count(scene.tick())), "tick {tick}");
    }
    assert!(scene.quads().as_flattened().iter().all(|vertex| vertex.light[1] == 64));
}

#[test]
fn an_edited_brick_is_relit_at_once() {
    let mut scene = raft_at_nightfall();
    scene.set(IVec3::new(44, 0, 44), None);
    scene.update();
    for quad in scene.quads() {
        let is_edited = cell_of(&quad) >> 3 == IVec3::new(5, 0, 5);
        assert_eq!(quad[0].light[1], if is_edited { 64 } else { 240 });
    }
}

#[test]
fn a_still_group_in_unchanged_light_writes_nothing() {
    let blocks = random_blocks(&mut random(7), &DRY, 0.3);
    let mut scene = Scene::new(&blocks, Pose::default(), World::dappled());
    let sections = scene.world.sections_given;
    // Told of a change that turns out to be none.
    scene.client.invalidate_light(IVec3::ZERO);
    assert_eq!((0..600).map(|_| count(scene.tick())).sum::<usize>(), 0);
    assert_eq!(scene.world.sections_given, sections + 1);
}

#[test]
fn a_moving_group_is_relit_wholly_once_a_tick_and_ends_as_if_built_there() {
    let blocks = random_blocks(&mut random(8), &DRY, 0.3);
    let mut scene = Scene::new(&blocks, Pose::default(), World::dappled());
    let pose = |tick: i32| Pose::at(DVec3::new(0.3, 0.1, 0.2) * f64::from(tick));
    (1..10).for_each(|tick| _ = scene.tick_at(pose(tick)));
    for tick in 10..20 {
        scene.tick_at(pose(tick));
        let drawn_at = scene.client.replica().group(GROUP).unwrap().render_pose(1.0);
        assert!(scene.quads() == Scene::new(&blocks, drawn_at, World::dappled()).quads());
        assert_eq!(scene.update(), [], "a second frame in one tick");
    }
    scene.move_to(pose(20));
    assert!(scene.quads() == Scene::new(&blocks, pose(20), World::dappled()).quads());
}

#[test]
fn a_large_moving_group_skips_ticks_but_not_its_last_pose() {
    let posts = filled([30; 3], POST);
    let slope = || World::new(|at| (0, at.x.clamp(1, 15) as u8, false));
    let mut scene = Scene::new(&posts, Pose::default(), slope());
    assert!(scene.quads().len() < 131_072);
    cuboid(IVec3::Y * 30, IVec3::new(30, 10, 30)).for_each(|at| scene.set(at, Some(POST)));
    let pose = |tick: i32| Pose::at(DVec3::X * f64::from(tick) / 10.0);
    (1..10).for_each(|tick| _ = scene.tick_at(pose(tick)));
    assert_eq!((10..20).filter(|&tick| !scene.tick_at(pose(tick)).is_empty()).count(), 5);

    scene.move_to(pose(20));
    let moved = scene.quads();
    scene.client.forget_mesh(GROUP);
    scene.update();
    assert!(moved == scene.quads());
}

#[test]
fn sections_left_behind_are_dropped() {
    let mut scene =
        Scene::new(&filled([4; 3], STONE), Pose::at(DVec3::splat(6.0)), World::dappled());
    (1..=5)
        .for_each(|step| scene.move_to(Pose::at(DVec3::new(f64::from(step * 16 + 6), 6.0, 6.0))));
    assert!(scene.client.light_section_count() >= 6);
    (0..250).for_each(|_| _ = scene.tick());
    assert_eq!(scene.client.light_section_count(), 1);
    scene.client.forget(GROUP);
    (0..250).for_each(|_| scene.client.tick());
    assert_eq!(scene.client.light_section_count(), 0);
}

#[test]
fn a_move_reports_what_differs_and_little_else() {
    let shadow = || World::new(|at| (0, if at.x < 76 { 15 } else { 9 + at.z as u8 % 2 }, false));
    let mut scene = Scene::new(&filled([80, 1, 64], STONE), Pose::default(), shadow());
    let mut reported = 0;
    for tick in 1..20 {
        let mut uploaded = scene.vertices.clone();
        for quads in scene.tick_at(Pose::at(DVec3::Z * f64::from(tick) * 0.3)) {
            let vertices = quads.start as usize * 4..quads.end as usize * 4;
            assert!(uploaded[vertices.clone()] != scene.vertices[vertices.clone()]);
            assert!(scene.vertices[vertices.clone()].iter().all(|it| it.position[0] >= 72.0));
            uploaded[vertices.clone()].copy_from_slice(&scene.vertices[vertices]);
            reported += quads.len();
        }
        assert!(uploaded == scene.vertices);
    }
    assert!(reported > 5000, "{reported}");
}
