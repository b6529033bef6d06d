//! Meshing over several frames, and on several threads.

use std::collections::HashSet;

use glam::{DVec3, IVec3};
use zarith_core::client::{Budget, Fill};
use zarith_core::mesh::Vertex;
use zarith_core::wire::{GroupFlags, PoseUpdate, ToClient};
use zarith_core::{GroupId, Pose};

use crate::blocks::*;
use crate::scene::*;
use crate::world::World;

const EYE: DVec3 = DVec3::new(230.0, 5.0, 40.0);

/// 600 bricks with lamps and roofs.
fn town() -> Blocks {
    let block = |at: IVec3| match (at.y, (at.x * 7 + at.z * 13) % 41) {
        (0, _) | (9, 0..30) => Some((at, STONE)),
        (1, 0) => Some((at, TORCH)),
        (1, 1) => Some((at, LEAVES)),
        (9, _) => Some((at, GLASS)),
        _ => None,
    };
    cuboid(IVec3::ZERO, IVec3::new(240, 10, 80)).filter_map(block).collect()
}

/// One frame with no time to spare. Copies what was reported to `uploaded`, and returns how much.
fn hurried_frame(scene: &mut Scene, uploaded: &mut Vec<Vertex>) -> usize {
    hurried_fill(scene, GROUP, uploaded)
}

fn hurried_fill(scene: &mut Scene, id: GroupId, uploaded: &mut Vec<Vertex>) -> usize {
    let Scene { client, world, vertices, .. } = scene;
    loop {
        let budget = Budget { eye: EYE, has_time: &mut || false };
        let needs = match client.fill_within(id, vertices, Some(budget)).expect("it has arrived") {
            Fill::Needs(needs) => needs.clone(),
            Fill::Grow { quads } => {
                *vertices = vec![Vertex::default(); quads * 4];
                continue;
            }
            Fill::Done(written) => {
                uploaded.resize(vertices.len(), Vertex::default());
                for range in
                    written.iter().map(|quads| quads.start as usize * 4..quads.end as usize * 4)
                {
                    uploaded[range.clone()].copy_from_slice(&vertices[range]);
                }
                return written.iter().map(|quads| quads.len()).sum();
            }
        };
        assert!(needs.light_sections.len() < 100);
        client.supply(id, &needs, world);
    }
}

/// A scene whose mesh and light are still to be made, and what they should come to.
fn arriving_town() -> (Scene, Vec<Quad>) {
    let mut scene = Scene::new(&town(), Pose::default(), World::dappled());
    let expected = scene.quads();
    scene.client.forget_states();
    cuboid(IVec3::splat(-1), IVec3::new(18, 3, 8)).for_each(|at| scene.client.invalidate_light(at));
    scene.vertices.clear();
    (scene, expected)
}

#[test]
fn a_large_arrival_appears_nearest_first_over_many_frames() {
    let ((mut scene, expected), mut uploaded) = (arriving_town(), Vec::new());
    let (mut frames, mut farthest) = (0, Vec::new());
    while scene.client.is_behind(GROUP) {
        assert!(hurried_frame(&mut scene, &mut uploaded) < expected.len() / 6);
        let west_end = scene.quads().iter().map(|quad| cell_of(quad).x).min();
        farthest.extend(west_end);
        frames += 1;
    }
    assert!((25..80).contains(&frames), "{frames} frames");
    assert!(farthest[0] > 190 && farthest.is_sorted_by(|a, b| a >= b), "{farthest:?}");
    scene.vertices = uploaded;
    assert!(scene.quads() == expected);
}

#[test]
fn edits_and_moves_during_a_slow_arrival_end_in_the_right_mesh() {
    let ((mut scene, _), mut uploaded) = (arriving_town(), Vec::new());
    let (mut blocks, pose) = (town(), Pose::at(DVec3::new(0.4, 0.3, 0.0)));
    for frame in 0..90 {
        hurried_frame(&mut scene, &mut uploaded);
        if frame % 3 == 0 {
            let (at, state) =
                (IVec3::new(frame * 2, 3 + frame % 7, 40), [LAMP, STONE][frame as usize % 2]);
            scene.set(at, Some(state));
            blocks.insert(at, state);
        }
        scene.send_pose(pose);
    }
    for _ in 0..60 {
        hurried_frame(&mut scene, &mut uploaded);
    }
    assert!(!scene.client.is_behind(GROUP));
    scene.vertices = uploaded;
    assert!(sorted(scene.quads()) == sorted(Scene::new(&blocks, pose, World::dappled()).quads()));
}

#[test]
fn once_shown_a_group_has_no_holes_and_shows_an_edit_at_once() {
    let mut scene = Scene::new(&town(), Pose::default(), World::dappled());
    let (count, mut uploaded) = (scene.quads().len(), Vec::new());
    // Turning over changes the own light of every brick.
    let upside_down = Pose { origin: DVec3::ZERO, rotation: glam::DQuat::from_rotation_x(3.0) };
    for _ in 0..60 {
        scene.send_pose(upside_down);
        hurried_frame(&mut scene, &mut uploaded);
        assert_eq!(scene.quads().len(), count);
    }
    scene.set(IVec3::new(4, 0, 4), None);
    hurried_frame(&mut scene, &mut uploaded);
    assert_eq!(scene.quads().len(), count + 2);
}

#[test]
fn threads_change_nothing_in_the_result() {
    let (mut scene, expected) = arriving_town();
    scene.client.set_threads(3);
    scene.update();
    assert!(scene.quads() == expected);
}

/// Fills each of `groups` with no time left. Returns those that changed.
fn crowded_frame(scene: &mut Scene, groups: &mut [(GroupId, Vec<Vertex>)]) -> Vec<GroupId> {
    let mut changed = Vec::new();
    for (id, vertices) in groups {
        std::mem::swap(vertices, &mut scene.vertices);
        changed.extend((hurried_fill(scene, *id, &mut Vec::new()) > 0).then_some(*id));
        std::mem::swap(vertices, &mut scene.vertices);
    }
    changed
}

#[test]
fn a_crowd_of_pieces_takes_turns_and_holds_up_no_edit() {
    let mut scene = Scene::new(&filled([3; 3], STONE), Pose::default(), World::dappled());
    let mut groups = Vec::from_iter((100..2100).map(|id| (GroupId(id), Vec::new())));
    for &(id, _) in &groups {
        scene.spawn(id, &filled([2; 3], STONE), Pose::default(), GroupFlags::SOLID);
    }
    let mut seen = HashSet::new();
    for frame in 0..160 {
        let changed = crowded_frame(&mut scene, &mut groups);
        assert!(changed.len() <= 16, "{} in frame {frame}", changed.len());
        seen.extend(changed);
        scene.set(IVec3::Y * 3, [Some(STONE), None][frame % 2]);
        hurried_frame(&mut scene, &mut Vec::new());
        assert_eq!(scene.quads().len(), [58, 54][frame % 2]);
    }
    assert_eq!(seen.len(), groups.len());

    // Those that come first in each frame always have more to do.
    groups.truncate(100);
    seen.clear();
    for game_time in 1..=40 {
        for &(group, _) in &groups {
            let pose = Pose::at(DVec3::splat(0.3) * game_time as f64);
            let update = PoseUpdate { game_time, pose, solid: true, teleported: false };
            scene.receive(&ToClient::Pose { group, update });
        }
        scene.client.tick();
        let changed = crowded_frame(&mut scene, &mut groups);
        assert!(changed.len() <= 16);
        seen.extend(changed);
    }
    assert_eq!(seen.len(), groups.len());
}
