//! Where corners and texels end up. Expected values are in sixteenths, worked out on paper.

use glam::Vec3;
use serde_json::{Value, json};
use zarith_core::Direction::{self, Down, East, North, South, Up, West};
use zarith_core::block::ModelQuad;

use super::{Pack, cuboid, model_of};

/// x, y, z, u and v of each corner.
type Corners = [[i32; 5]; 4];

/// A box with no symmetry.
fn lopsided() -> Value {
    cuboid([1, 2, 3], [5, 8, 10])
}

fn quads(element: Value, mut placement: Value) -> Vec<ModelQuad> {
    placement["model"] = json!("block/thing");
    let pack = Pack::new();
    pack.model("thing", model_of("plain", &[element]));
    pack.blockstate("thing", json!({"variants": {"": placement}})).bake("thing").model.quads
}

fn corners(quads: &[ModelQuad], side: Direction) -> Corners {
    let quad = quads.iter().find(|quad| quad.direction == side).unwrap();
    std::array::from_fn(|i| {
        let (at, uv) = (quad.positions[i], quad.uvs[i]);
        [at.x, at.y, at.z, uv.x.fract(), uv.y].map(|part| (part * 16.0).round() as i32)
    })
}

#[test]
fn default_uvs_follow_the_element_on_all_six_sides() {
    let quads = quads(lopsided(), json!({}));
    for (side, expected) in [
        (Down, [[1, 2, 10, 1, 6], [1, 2, 3, 1, 13], [5, 2, 3, 5, 13], [5, 2, 10, 5, 6]]),
        (Up, [[1, 8, 3, 1, 3], [1, 8, 10, 1, 10], [5, 8, 10, 5, 10], [5, 8, 3, 5, 3]]),
        (North, [[5, 8, 3, 11, 8], [5, 2, 3, 11, 14], [1, 2, 3, 15, 14], [1, 8, 3, 15, 8]]),
        (South, [[1, 8, 10, 1, 8], [1, 2, 10, 1, 14], [5, 2, 10, 5, 14], [5, 8, 10, 5, 8]]),
        (West, [[1, 8, 3, 3, 8], [1, 2, 3, 3, 14], [1, 2, 10, 10, 14], [1, 8, 10, 10, 8]]),
        (East, [[5, 8, 10, 6, 8], [5, 2, 10, 6, 14], [5, 2, 3, 13, 14], [5, 8, 3, 13, 8]]),
    ] {
        assert_eq!(corners(&quads, side), expected, "{side:?}");
    }
}

#[test]
fn face_rotation_turns_the_texture_clockwise() {
    for (degrees, expected) in [
        (0, [[2, 4], [2, 9], [6, 9], [6, 4]]),
        (90, [[2, 9], [6, 9], [6, 4], [2, 4]]),
        (180, [[6, 9], [6, 4], [2, 4], [2, 9]]),
        (270, [[6, 4], [2, 4], [2, 9], [6, 9]]),
    ] {
        let mut element = lopsided();
        element["faces"]["south"] =
            json!({"texture": "#all", "uv": [2, 4, 6, 9], "rotation": degrees});
        let corners = corners(&quads(element, json!({})), South);
        assert_eq!(corners.map(|[.., u, v]| [u, v]), expected, "{degrees}");
    }
}

#[test]
fn a_turned_model_takes_its_textures_along() {
    let about_y = quads(lopsided(), json!({"y": 90}));
    let top = [[6, 8, 1, 1, 10], [6, 8, 5, 5, 10], [13, 8, 5, 5, 3], [13, 8, 1, 1, 3]];
    assert_eq!(corners(&about_y, Up), top);
    let was_north = [[13, 8, 5, 11, 8], [13, 2, 5, 11, 14], [13, 2, 1, 15, 14], [13, 8, 1, 15, 8]];
    assert_eq!(corners(&about_y, East), was_north);

    let was_up = [[5, 10, 8, 5, 10], [5, 3, 8, 5, 3], [1, 3, 8, 1, 3], [1, 10, 8, 1, 10]];
    assert_eq!(corners(&quads(lopsided(), json!({"x": 90})), North), was_up);
}

#[test]
fn cull_faces_turn_about_x_then_y_then_z() {
    for (placement, expected) in [
        (json!({"x": 90}), [South, North, Down, Up, West, East]),
        (json!({"x": 90, "y": 90}), [West, East, Down, Up, North, South]),
        (json!({"y": -90}), [Down, Up, West, East, South, North]),
        (json!({"y": 90, "z": 90}), [West, East, Down, Up, North, South]),
    ] {
        let quads = quads(lopsided(), placement.clone());
        let cull_faces: Vec<_> = quads.iter().map(|quad| quad.cull_face.unwrap()).collect();
        assert_eq!(cull_faces, expected, "{placement}");
        assert!(quads.iter().all(|quad| quad.cull_face == Some(quad.direction)));
    }
}

#[test]
fn uvlock_keeps_default_uvs_aligned_with_the_world_at_every_turn() {
    for (x, y) in (0..16).map(|i| (i / 4 * 90, i % 4 * 90)) {
        let quads = quads(lopsided(), json!({"x": x, "y": y, "uvlock": true}));
        for side in Direction::ALL {
            for [at_x, at_y, at_z, u, v] in corners(&quads, side) {
                let expected = match side {
                    Down => (at_x, 16 - at_z),
                    Up => (at_x, at_z),
                    North => (16 - at_x, 16 - at_y),
                    South => (at_x, 16 - at_y),
                    West => (at_z, 16 - at_y),
                    East => (16 - at_z, 16 - at_y),
                };
                assert_eq!((u, v), expected, "x {x}, y {y}, {side:?}");
            }
        }
    }
}

#[test]
fn uvlock_turns_a_given_region_about_the_middle_of_the_texture() {
    let mut element = cuboid([0; 3], [16; 3]);
    element["faces"]["up"]["uv"] = json!([0, 0, 4, 2]);
    let top = corners(&quads(element, json!({"y": 90, "uvlock": true})), Up);
    assert_eq!(
        top,
        [[0, 16, 0, 14, 0], [0, 16, 16, 14, 4], [16, 16, 16, 16, 4], [16, 16, 0, 16, 0]]
    );
}

#[test]
fn element_rotations_turn_about_their_origin() {
    let (sin, cos) = 22.5_f32.to_radians().sin_cos();
    let root = 32_f32.sqrt();
    for (mut rotation, top_left) in [
        (json!({"axis": "y", "angle": 45}), [8.0 - root, 16.0, 8.0 + root]),
        (json!({"axis": "y", "angle": 45, "rescale": true}), [0.0, 16.0, 16.0]),
        (json!({"axis": "y", "angle": 22.5, "rescale": true}), [0.0, 16.0, 8.0 + 8.0 * sin / cos]),
        (json!({"axis": "x", "angle": -22.5}), [0.0, 4.0 + 12.0 * cos, 8.0 - 12.0 * sin]),
        (json!({"axis": "z", "angle": 90}), [-4.0, -4.0, 8.0]),
        (json!({"x": 90, "y": 90}), [20.0, 4.0, 16.0]),
    ] {
        rotation["origin"] = json!([8, 4, 8]);
        let faces = json!({"south": {"texture": "#all"}});
        let sheet =
            json!({"from": [0, 0, 8], "to": [16, 16, 8], "rotation": rotation, "faces": faces});
        let corner = quads(sheet, json!({}))[0].positions[0] * 16.0;
        assert!(corner.abs_diff_eq(Vec3::from(top_left), 1e-3), "{rotation}: {corner}");
    }
}

#[test]
fn a_flat_element_keeps_only_its_two_broad_faces() {
    let quads = quads(cuboid([0, 4, 0], [16, 4, 16]), json!({}));
    assert_eq!(quads.iter().map(|quad| quad.direction).collect::<Vec<_>>(), [Down, Up]);
}

#[test]
fn an_inside_out_element_faces_inward() {
    let quads = quads(cuboid([16, 0, 0], [0, 16, 16]), json!({}));
    assert!(quads.iter().all(|quad| quad.cull_face.is_some()));
    assert_eq!(corners(&quads, Up).map(|[_, y, ..]| y), [0; 4]);
}

#[test]
fn tint_shade_and_emission_reach_the_quads() {
    let looks =
        |quad: &ModelQuad| (quad.tint_index, quad.shade, quad.light_emission, quad.cull_face);
    assert_eq!(looks(&quads(lopsided(), json!({}))[0]), (None, true, 0, Some(Down)));
    let mut element = lopsided();
    (element["shade"], element["light_emission"]) = (json!(false), json!(7));
    element["faces"]["down"] = json!({"texture": "#all", "tintindex": 2, "cullface": "bottom"});
    element["faces"]["up"]["tintindex"] = json!(-1);
    let quads = quads(element, json!({}));
    assert_eq!(looks(&quads[0]), (Some(2), false, 7, None));
    assert_eq!(looks(&quads[1]), (None, false, 7, Some(Up)));
}
