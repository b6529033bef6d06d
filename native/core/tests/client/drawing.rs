//! Draw lists.

use std::collections::HashSet;

use glam::{DVec3, IVec3, Mat4, Vec3, Vec4};
use zarith_core::Direction;
use zarith_core::block::Layer;
use zarith_core::mesh::{Camera, SpecialBlock};

use crate::blocks::*;
use crate::scene::*;
use crate::world::World;

/// A camera with a field of view of 70° and no far plane.
fn camera(position: DVec3, target: DVec3) -> Camera {
    let back = (position - target).normalize().as_vec3();
    let right = Vec3::Y.cross(back).normalize();
    let zoom = 1.0 / 35f32.to_radians().tan();
    let rows = [
        (right * zoom).extend(0.0),
        (back.cross(right) * zoom).extend(0.0),
        Vec4::W,
        -back.extend(0.0),
    ];
    Camera {
        position,
        view_projection: Mat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose(),
    }
}

fn drawn(scene: &mut Scene, camera: Option<&Camera>) -> HashSet<u32> {
    scene.client.draw_list(GROUP, 1.0, camera).ranges.iter().flat_map(|r| r.quads.clone()).collect()
}

#[test]
fn no_quad_that_shows_on_screen_is_left_out() {
    let mut random = random(3);
    let pose = random_pose(&mut random);
    let mut scene = Scene::new(&random_blocks(&mut random, &DRY, 0.2), pose, World::open_sky());
    let all = drawn(&mut scene, None);
    let (mut showing, mut submitted) = (0, 0);
    for _ in 0..100 {
        let eye = pose.origin + random_vector(&mut random, 25.0);
        let camera = camera(eye, pose.origin + random_vector(&mut random, 15.0));
        let list = drawn(&mut scene, Some(&camera));
        for &index in &all {
            let quad = scene.vertices.as_chunks::<4>().0[index as usize];
            let from_eye = corners(&quad).map(|corner| pose.to_world(corner.as_dvec3()) - eye);
            let faces_eye = (pose.rotation * normal(&quad).as_dvec3()).dot(from_eye[0]) < 0.0;
            let is_on_screen = from_eye.iter().any(|corner| {
                let clip = camera.view_projection * corner.as_vec3().extend(1.0);
                clip.x.abs() < clip.w && clip.y.abs() < clip.w
            });
            assert!(list.contains(&index) || !(faces_eye && is_on_screen));
            showing += usize::from(faces_eye && is_on_screen);
        }
        submitted += list.len();
    }
    assert!(showing > 10_000 && submitted < 100 * all.len() * 6 / 10, "{showing}, {submitted}");
}

#[test]
fn from_outside_a_corner_three_facings_are_drawn_in_three_ranges() {
    let mut scene = Scene::in_daylight(&filled([24; 3], STONE));
    let corner = camera(DVec3::new(60.0, 60.0, -40.0), DVec3::splat(12.0));
    let ranges = scene.client.draw_list(GROUP, 1.0, Some(&corner)).ranges.clone();
    let facings: Vec<_> = ranges.iter().map(|range| (range.facing, range.quads.len())).collect();
    assert_eq!(facings, [Direction::Up, Direction::North, Direction::East].map(|s| (Some(s), 576)));

    let turned_away = camera(corner.position, corner.position * 2.0);
    assert!(drawn(&mut scene, Some(&turned_away)).is_empty());
}

#[test]
fn each_range_holds_only_its_layer_and_facing() {
    let mut scene = Scene::in_daylight(&random_blocks(&mut random(4), &[STONE, GLASS, ICE], 0.3));
    let ranges = scene.client.draw_list(GROUP, 1.0, None).ranges.clone();
    assert!(ranges.len() == 18 && ranges.is_sorted_by_key(|range| range.layer));
    for range in ranges {
        let state = match range.layer {
            Layer::Solid => STONE,
            Layer::Cutout => GLASS,
            Layer::Translucent => ICE,
        };
        for quad in range.quads.map(|index| scene.vertices.as_chunks::<4>().0[index as usize]) {
            assert_eq!((state_of(&quad), Some(facing(&quad))), (state, range.facing));
        }
    }
}

#[test]
fn special_blocks_are_listed_with_their_light_and_kept_out_of_the_mesh() {
    let world = World::new(|at| (at.x.clamp(0, 15) as u8, 4, false));
    let mut scene = Scene::new(&placed(&[([9, -2, 3], CHEST)]), Default::default(), world);
    let list = scene.client.draw_list(GROUP, 1.0, None);
    let [SpecialBlock { position, state, light, .. }] = list.special_blocks[..] else {
        panic!("{:?} is not one block", list.special_blocks);
    };
    assert_eq!((position, state, light), (IVec3::new(9, -2, 3), CHEST, [9 * 16, 4 * 16]));
    assert!(list.ranges.is_empty());
}
