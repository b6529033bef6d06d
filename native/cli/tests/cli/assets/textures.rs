//! Layers, passes and the first frame.

use serde_json::json;
use zarith_core::block::Layer;

use super::{Pack, WHITE, bake, cube_of, first_texel, png, texture_path};

#[test]
fn the_pass_follows_the_texels_that_a_face_shows() {
    let pack = Pack::new();
    pack.texture("thirds", [32, 32], |x, _| [9, 9, 9, [255, 255, 0, 128][x as usize / 8]]);
    let mut model = cube_of("thirds");
    for (side, uv) in [("down", [0, 0, 8, 16]), ("up", [12, 16, 0, 0]), ("north", [11, 0, 13, 1])] {
        model["elements"][0]["faces"][side]["uv"] = json!(uv);
    }
    let quads = pack.block("thing", model).bake("thing").model.quads;
    let passes = [0, 1, 2].map(|index| quads[index].layer);
    assert_eq!(passes, [Layer::Solid, Layer::Cutout, Layer::Translucent]);
}

#[test]
fn a_texture_in_object_form_can_force_translucency() {
    let pack = Pack::new();
    for (forced, pass) in [(true, Layer::Translucent), (false, Layer::Solid)] {
        let mut model = cube_of("plain");
        model["textures"] =
            json!({"all": "#x", "x": {"sprite": "block/plain", "force_translucent": forced}});
        assert_eq!(pack.block("thing", model).bake("thing").model.quads[0].layer, pass);
        assert_eq!(first_texel(&mut pack.open(), "thing"), WHITE);
    }
}

#[test]
fn an_animation_shows_its_first_frame() {
    let pack = Pack::new();
    pack.block("fire", cube_of("fire")).texture("fire", [4, 12], |_, y| [y as u8, 0, 0, 255]);
    assert_eq!(first_texel(&mut pack.open(), "fire")[0], 0);
    assert_eq!(pack.open().textures().unwrap()[1].size, 4);
    for (animation, row) in [
        (json!({"frames": [2, 0]}), 8),
        (json!({"frames": [7, {"index": 1, "time": 3}]}), 4),
        (json!({"height": 2, "frames": [3]}), 6),
    ] {
        let metadata = json!({"animation": animation}).to_string();
        pack.file(&format!("{}.mcmeta", texture_path("fire")), metadata);
        assert_eq!(first_texel(&mut pack.open(), "fire")[0], row, "{animation}");
    }
}

#[test]
fn grey_and_rgb_pictures_become_rgba() {
    let pack = Pack::new();
    pack.block("thing", cube_of("odd"));
    for (colour, samples, expected) in [
        (png::ColorType::Grayscale, &[7][..], [7, 7, 7, 255]),
        (png::ColorType::GrayscaleAlpha, &[7, 99], [7, 7, 7, 99]),
        (png::ColorType::Rgb, &[1, 2, 3], [1, 2, 3, 255]),
    ] {
        pack.file(&texture_path("odd"), png([1, 1], colour, samples));
        assert_eq!(first_texel(&mut pack.open(), "thing"), expected);
    }
}

#[test]
fn layers_are_numbered_by_name_whatever_is_baked() {
    let pack = Pack::new();
    for name in ["zinc", "ash"] {
        pack.block(name, cube_of(name)).texture(name, [1, 1], |_, _| WHITE);
    }
    let mut assets = pack.open();
    for (state, layer) in [("zinc", 3.0), ("unknown", 0.0), ("ash", 1.0)] {
        for uv in bake(&mut assets, state).model.quads.iter().flat_map(|quad| quad.uvs) {
            assert!(layer < uv.x && uv.x < layer + 1.0, "{state}: {uv}");
        }
    }
    assert_eq!(assets.textures().unwrap().len(), 4);
}
