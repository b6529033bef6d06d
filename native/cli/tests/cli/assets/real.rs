//! The game's own models.

use std::fs;
use std::io::Cursor;

use zarith_cli::assets::{Assets, Source};
use zarith_core::block::{BlockFacts, BlockModel, Layer};
use zarith_core::bytes::Reader;

use super::{Pack, bake};
use crate::{real_assets, skip};

fn open() -> Option<Assets> {
    Some(Assets::open(&[real_assets()?]).unwrap())
}

#[test]
fn every_state_of_the_game_bakes_with_real_textures_and_survives_encoding() {
    let Some(folder) = real_assets() else { return };
    let states = fs::read_to_string(folder.join("states.txt")).ok();
    let Some(states) = states.or_else(|| skip("run ./dev assets again")) else { return };
    let mut assets = Assets::open(&[folder]).unwrap();
    assert_eq!(states.lines().count(), 29_873);
    for state in states.lines() {
        let baked = bake(&mut assets, state);
        assert_ne!(baked.source, Source::Placeholder, "{state}");
        assert_eq!(baked.state, state.parse().unwrap(), "nothing is guessed for a whole state");
        for quad in &baked.model.quads {
            let layer = quad.uvs[0].x.floor();
            let inside = quad.uvs.iter().all(|uv| layer < uv.x && uv.x < layer + 1.0);
            assert!(layer > 0.0 && inside, "{state}: {:?}", quad.uvs);
        }
        let mut bytes = Vec::new();
        baked.facts.encode(&mut bytes);
        baked.model.encode(&mut bytes);
        let reader = &mut Reader::new(&bytes);
        assert_eq!(BlockFacts::decode(reader).unwrap(), baked.facts);
        assert_eq!(BlockModel::decode(reader).unwrap(), baked.model);
    }
}

/// A game jar has no facts file.
#[test]
fn without_facts_a_bare_name_still_gets_as_many_quads_as_its_default_state() {
    let Some(folder) = real_assets() else { return };
    let facts = fs::read(folder.join("zarith-facts.json")).unwrap();
    let mut facts: serde_json::Value = serde_json::from_slice(&facts).unwrap();
    let blocks = facts["blocks"].as_object_mut().unwrap();
    let names: Vec<_> = blocks.keys().cloned().collect();
    assert_eq!(names.len(), 1168);
    blocks.values_mut().for_each(|block| *block = serde_json::json!({}));
    let blank = Pack::new();
    blank.file("zarith-facts.json", facts.to_string());
    let mut guessing = Assets::open(&[folder.clone(), blank.path()]).unwrap();
    let mut knowing = Assets::open(&[folder]).unwrap();
    for name in names {
        let [guessed, known] = [&mut guessing, &mut knowing].map(|assets| bake(assets, &name));
        assert_eq!(guessed.source, known.source, "{name}");
        // Stand-in boxes follow the facts file's collision shape where there is one.
        if known.source == Source::Pack {
            assert_eq!(guessed.model.quads.len(), known.model.quads.len(), "{}", guessed.state);
        }
    }
}

#[test]
fn all_textures_decode_and_only_the_first_is_the_placeholder() {
    let Some(assets) = open() else { return };
    let textures = assets.textures().unwrap();
    assert_eq!(textures.len(), 1 + 1112);
    assert!(!textures[1..].contains(&textures[0]));
}

/// The facts file takes collision from the game's code, so it checks the rotations from outside.
#[test]
fn turned_models_lie_where_the_game_has_their_collision() {
    let Some(mut assets) = open() else { return };
    let mut states = Vec::new();
    for facing in ["north", "south", "west", "east"] {
        for half in ["top", "bottom"] {
            for shape in ["straight", "inner_left", "inner_right", "outer_left", "outer_right"] {
                states.push(format!("oak_stairs[facing={facing},half={half},shape={shape}]"));
            }
            states.push(format!("oak_trapdoor[facing={facing},half={half},open=true]"));
        }
    }
    states.extend(
        ["up", "down", "west", "south"].map(|to| format!("piston[extended=true,facing={to}]")),
    );
    for state in states {
        let facts = bake(&mut assets, &state).facts;
        for i in 0..512 {
            let point = (glam::ivec3(i % 8, i / 8 % 8, i / 64).as_vec3() + 0.25) / 8.0;
            let [drawn, collides] = [&facts.outline, &facts.collision].map(|shape| {
                shape
                    .0
                    .iter()
                    .any(|part| part.min.cmplt(point).all() && part.max.cmpgt(point).all())
            });
            assert_eq!(drawn, collides, "{state} at {point}");
        }
    }
}

#[test]
fn passes_and_lights_are_the_games() {
    let Some(mut assets) = open() else { return };
    for (state, pass, light) in [
        ("stone", Layer::Solid, 0),
        ("oak_leaves", Layer::Cutout, 0),
        ("ice", Layer::Translucent, 0),
        ("glowstone", Layer::Solid, 15),
        ("redstone_lamp", Layer::Solid, 0),
        ("furnace[lit=true]", Layer::Solid, 13),
    ] {
        let baked = bake(&mut assets, state);
        assert_eq!(
            (baked.model.quads[0].layer, baked.facts.light_emission),
            (pass, light),
            "{state}"
        );
    }
    let lava = bake(&mut assets, "lava");
    assert_eq!((lava.model.fluid.unwrap().layer, lava.facts.light_emission), (Layer::Solid, 15));
}

#[test]
fn tints_are_those_of_the_colour_maps_at_the_climate_of_plains() {
    let Some(folder) = real_assets() else { return };
    let mut assets = Assets::open(std::slice::from_ref(&folder)).unwrap();
    let (temperature, downfall) = (f64::from(0.8_f32), f64::from(0.4_f32));
    let [x, y] = [temperature, temperature * downfall].map(|part| ((1.0 - part) * 255.0) as usize);
    for (state, map) in
        [("grass_block", "grass"), ("oak_leaves", "foliage"), ("leaf_litter", "dry_foliage")]
    {
        let file = fs::read(folder.join(format!("assets/minecraft/textures/colormap/{map}.png")));
        let mut decoder = png::Decoder::new(Cursor::new(file.unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
        let mut texels = vec![0; 256 * 256 * 4];
        decoder.read_info().unwrap().next_frame(&mut texels).unwrap();
        let tint = bake(&mut assets, state).tint(0).to_be_bytes();
        assert_eq!(tint[1..], texels[(y * 256 + x) * 4..][..3], "{state}");
    }
}
