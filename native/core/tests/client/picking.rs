use glam::{DVec3, IVec3};
use rand::RngExt;
use zarith_core::pick::{Hit, Ray};
use zarith_core::wire::GroupFlags;
use zarith_core::{Direction, GroupId, Pose};

use crate::blocks::{self, *};
use crate::scene::*;
use crate::world::World;

fn pick(scene: &Scene, origin: [f64; 3], direction: [f64; 3], reach: f64) -> Option<Hit> {
    let ray = Ray { origin: origin.into(), direction: direction.into(), reach };
    scene.client.pick(&ray, 1.0, |_| false).map(|(_, hit)| hit)
}

/// Meets the ray with the plane of every face of every box, in the world's frame.
fn brute_force(
    boxes: &[(IVec3, DVec3, DVec3)],
    pose: &Pose,
    ray: &Ray,
) -> Option<(f64, IVec3, Option<Direction>)> {
    let start = pose.to_local(ray.origin);
    let normals = Direction::ALL.map(|side| (side, pose.rotation * side.normal().as_dvec3()));
    let mut nearest = None;
    for &(cell, min, max) in boxes {
        let holds = |at: DVec3| at.cmpge(min - 1e-9).all() && at.cmple(max + 1e-9).all();
        if holds(start) {
            return Some((0.0, cell, None));
        }
        let world_corners = [min, max].map(|corner| pose.to_world(corner) - ray.origin);
        for (side, normal) in normals.iter().filter(|(_, normal)| normal.dot(ray.direction) < 0.0) {
            let distance = world_corners[usize::from(side.is_positive())].dot(*normal)
                / ray.direction.dot(*normal);
            let limit = nearest.map_or(ray.reach, |(distance, _, _)| distance);
            if (0.0..limit).contains(&distance)
                && holds(pose.to_local(ray.origin + ray.direction * distance))
            {
                nearest = Some((distance, cell, Some(*side)));
            }
        }
    }
    nearest
}

#[test]
fn ten_thousand_rays_at_random_poses_agree_with_brute_force() {
    let (mut random, mut hits) = (random(5), 0);
    for _ in 0..50 {
        let blocks = random_blocks(&mut random, &[STONE, SLAB, STAIRS, POST, CHEST, WATER], 0.12);
        let scene = Scene::new(&blocks, random_pose(&mut random), World::open_sky());
        let pose = scene.client.replica().group(GROUP).unwrap().render_pose(1.0);
        let mut boxes = Vec::new();
        for (&cell, &state) in &blocks {
            let placed = |corner: glam::Vec3| cell.as_dvec3() + corner.as_dvec3();
            boxes.extend(blocks::boxes(state).iter().map(|b| (cell, placed(b.min), placed(b.max))));
        }
        for _ in 0..200 {
            let mut near = |reach| pose.to_world(random_vector(&mut random, reach) + 4.0);
            let (origin, target) = (near(12.0), near(7.0));
            let direction = (target - origin).normalize();
            let ray = Ray { origin, direction, reach: random.random_range(1.0..30.0) };
            match (scene.client.pick(&ray, 1.0, |_| false), brute_force(&boxes, &pose, &ray)) {
                (None, None) => {}
                (Some((GROUP, hit)), Some((distance, cell, side))) => {
                    assert_eq!((hit.position, hit.state), (cell, blocks[&cell]), "{ray:?}");
                    assert!(side.is_none_or(|side| side == hit.side), "{ray:?}");
                    assert!((hit.distance - distance).abs() < 1e-6, "{ray:?}");
                    assert!(hit.point.distance(origin + direction * distance) < 1e-6, "{ray:?}");
                    hits += 1;
                }
                different => panic!("{ray:?} gave {different:?}"),
            }
        }
    }
    assert!((3000..8000).contains(&hits), "{hits} hits");
}

#[test]
fn a_ray_passes_over_a_slab_and_beside_a_fence_post() {
    let scene =
        Scene::in_daylight(&placed(&[([0, 0, 0], SLAB), ([1, 0, 0], POST), ([2, 0, 0], STONE)]));
    let hit =
        |y, z| pick(&scene, [-1.0, y, z], [1.0, 0.0, 0.0], 5.0).map(|h| (h.state, h.distance));
    assert_eq!(hit(0.49, 0.5), Some((SLAB, 1.0)));
    assert_eq!(hit(0.51, 0.5), Some((POST, 2.375)));
    assert_eq!(hit(0.51, 0.37), Some((STONE, 3.0)));
}

#[test]
fn a_ray_ends_at_its_reach_or_after_256_cells() {
    let scene = Scene::in_daylight(&placed(&[
        ([0, 1, 0], STONE),
        ([255, 0, 0], STONE),
        ([256, 0, 1], STONE),
    ]));
    let is_hit = |z, reach| pick(&scene, [-50.0, 0.5, z], [2.0, 0.0, 0.0], reach).is_some();
    assert!(is_hit(0.5, 305.0) && !is_hit(0.5, 304.99) && !is_hit(1.5, 1000.0));
}

#[test]
fn rays_that_are_not_finite_hit_nothing() {
    let scene = Scene::in_daylight(&filled([2; 3], STONE));
    assert!(pick(&scene, [1.0; 3], [1.0; 3], 5.0).is_some());
    for bad in [f64::NAN, f64::INFINITY] {
        assert_eq!(pick(&scene, [bad, 1.0, 1.0], [1.0; 3], 5.0), None);
        assert_eq!(pick(&scene, [1.0; 3], [bad, 1.0, 1.0], 5.0), None);
    }
    assert_eq!(pick(&scene, [1.0; 3], [0.0; 3], 5.0), None);
    assert_eq!(pick(&scene, [1.0; 3], [1.0; 3], f64::NAN), None);
}

#[test]
fn the_nearest_group_wins_unless_it_is_skipped() {
    let (mut scene, near) = (Scene::in_daylight(&filled([1; 3], STONE)), GroupId(9));
    scene.spawn(near, &filled([1; 3], STONE), Pose::at(DVec3::Y * 2.0), GroupFlags::SOLID);
    let ray = Ray { origin: DVec3::new(0.5, 4.0, 0.5), direction: DVec3::NEG_Y, reach: 5.0 };
    assert_eq!(scene.client.pick(&ray, 1.0, |_| false).unwrap().0, near);
    assert_eq!(scene.client.pick(&ray, 1.0, |id| id == near).unwrap().0, GROUP);
}

#[test]
fn a_moving_group_is_hit_where_it_is_drawn() {
    let mut scene = Scene::in_daylight(&filled([1; 3], STONE));
    (1..20).for_each(|tick| _ = scene.tick_at(Pose::at(DVec3::X * f64::from(tick))));
    let drawn = scene.client.replica().group(GROUP).unwrap().render_pose(0.25).origin.x;
    let ray = Ray { origin: DVec3::new(0.0, 0.5, 0.5), direction: DVec3::X, reach: 30.0 };
    let (_, hit) = scene.client.pick(&ray, 0.25, |_| false).unwrap();
    assert!((hit.distance - drawn).abs() < 1e-9 && (15.0..18.0).contains(&drawn), "{drawn}");
}

#[test]
fn at_the_world_border_vertices_and_picks_match_those_at_the_origin() {
    let mut random = random(6);
    let (blocks, near_pose) =
        (random_blocks(&mut random, &[STONE, STAIRS, POST], 0.3), random_pose(&mut random));
    // A whole number of the dappled light's periods, so that light must match too.
    let shift = DVec3::X * 29_999_000.0;
    let far_pose = Pose { origin: near_pose.origin + shift, ..near_pose };
    let mut scenes = [near_pose, far_pose].map(|pose| Scene::new(&blocks, pose, World::dappled()));

    let [near, far] = scenes.each_mut().map(|scene| {
        let pose = scene.client.replica().group(GROUP).unwrap().render_pose(0.5);
        let in_world = |vertex: &zarith_core::mesh::Vertex| {
            (pose.to_world(vertex.position.map(f64::from).into()), vertex.colour, vertex.light)
        };
        scene.quads().as_flattened().iter().map(in_world).collect::<Vec<_>>()
    });
    assert_eq!(near.len(), far.len());
    for (near, far) in near.iter().zip(&far) {
        assert!(near.0.distance(far.0 - shift) < 0.001 && near.1 == far.1);
        assert!((0..2).all(|channel| near.2[channel].abs_diff(far.2[channel]) <= 1));
    }

    for _ in 0..500 {
        let origin = near_pose.origin + random_vector(&mut random, 20.0);
        let direction = (near_pose.to_world(DVec3::splat(4.0)) - origin).into();
        let near = pick(&scenes[0], origin.into(), direction, 60.0);
        let far = pick(&scenes[1], (origin + shift).into(), direction, 60.0);
        assert_eq!(near.map(|hit| hit.cell), far.map(|hit| hit.cell));
        assert!(
            near.zip(far).is_none_or(|(near, far)| near.point.distance(far.point - shift) < 0.001)
        );
    }
}
