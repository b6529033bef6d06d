//! Shapes, flags, fluids and tints.

use serde_json::json;
use zarith_cli::assets::Assets;
use zarith_core::Direction;
use zarith_core::block::{BlockFlags, FLUID_TINT, Fluid, GridBox, Kind, Layer};

use super::{Pack, bake, cube_of, cuboid, model_of};

#[test]
fn opaque_means_six_sides_covered_by_opaque_texels() {
    let pack = Pack::new();
    pack.texture("holed", [16, 16], |x, y| [9, 9, 9, if (x, y) == (15, 15) { 0 } else { 255 }]);
    let mut lidless = cube_of("plain");
    lidless["elements"][0]["faces"].as_object_mut().unwrap().remove("up");
    let halves = [cuboid([0; 3], [16, 8, 16]), cuboid([0, 8, 0], [16; 3])];
    for (model, full_cube, opaque) in [
        (cube_of("plain"), true, true),
        (model_of("plain", &halves), true, true),
        (cube_of("holed"), true, false),
        (lidless, false, false),
        (model_of("plain", &[cuboid([0; 3], [16, 15, 16])]), false, false),
    ] {
        let baked = pack.block("thing", model.clone()).bake("thing");
        assert_eq!((baked.full_cube, baked.facts.is_opaque_cube()), (full_cube, opaque), "{model}");
    }
}

#[test]
fn leaves_glass_and_ice_hide_nothing_even_when_painted_opaque() {
    let pack = Pack::new();
    for name in ["oak_leaves", "glass", "ice", "packed_ice"] {
        let facts = pack.block(name, cube_of("plain")).bake(name).facts;
        assert_eq!(facts.occlusion.is_empty(), name != "packed_ice", "{name}");
    }
}

#[test]
fn a_slab_hides_what_it_covers() {
    let mut assets = Assets::open(&[]).unwrap();
    let [bottom, top] =
        ["bottom", "top"].map(|half| bake(&mut assets, &format!("oak_slab[type={half}]")).facts);
    assert_eq!(bottom.outline.0, [GridBox::in_sixteenths([0.0; 3], [16.0, 8.0, 16.0])]);
    assert_eq!(bottom.collision, bottom.outline);
    assert!(bottom.occlusion.face(Direction::Down).is_full());
    assert!(bottom.occlusion.face(Direction::Up).is_empty());
    let east = bottom.occlusion.face(Direction::East);
    assert!(east.hides(&bottom.occlusion.face(Direction::West)));
    assert!(!east.hides(&top.occlusion.face(Direction::West)));
}

#[test]
fn kinds_follow_from_models_and_names() {
    let mut assets = Assets::open(&[]).unwrap();
    for (state, kind, darkens) in [
        ("stone", Kind::Solid, true),
        ("glass", Kind::Solid, false),
        ("oak_fence", Kind::Solid, false),
        ("oak_leaves", Kind::Soft, true),
        ("poppy", Kind::Loose, false),
        ("water", Kind::Loose, false),
    ] {
        let facts = bake(&mut assets, state).facts;
        assert_eq!(
            (facts.kind(), facts.flags.contains(BlockFlags::DARKENS)),
            (kind, darkens),
            "{state}"
        );
        assert_eq!(facts.outline.is_empty(), state == "water");
    }
}

#[test]
fn waterlogged_blocks_hold_tinted_water() {
    let mut assets = Assets::open(&[]).unwrap();
    for (state, quads) in [("water[level=0]", 0), ("oak_slab[type=top,waterlogged=true]", 6)] {
        let baked = bake(&mut assets, state);
        assert_eq!((baked.facts.fluid, baked.model.quads.len()), (Fluid::WATER, quads));
        assert_eq!(baked.model.fluid.unwrap().layer, Layer::Translucent);
        assert_eq!((baked.tint_indices(), baked.tint(FLUID_TINT)), (vec![FLUID_TINT], 0x3F76E4));
    }
    let dry = bake(&mut assets, "oak_slab[type=top,waterlogged=false]");
    assert_eq!((dry.facts.fluid, dry.model.fluid), (Fluid::NONE, None));
}

#[test]
fn faces_are_skipped_between_like_blocks() {
    let mut assets = Assets::open(&[]).unwrap();
    let (vertical, east) = (0b11, 0b10_0000);
    for (state, neighbour, sides) in [
        ("glass", "glass", 0b11_1111),
        ("glass", "ice", 0),
        ("glass", "red_stained_glass", 0),
        ("oak_leaves", "oak_leaves", 0),
        ("mangrove_roots", "mangrove_roots", vertical),
        ("glass_pane[east=true]", "glass_pane[west=true]", vertical | east),
        ("glass_pane[east=true]", "glass_pane[east=true]", vertical),
        ("glass_pane[east=true]", "iron_bars[west=true]", 0),
        ("iron_bars[east=true]", "copper_bars[west=true]", east),
    ] {
        let (own, other) = (bake(&mut assets, state), bake(&mut assets, neighbour));
        assert_eq!(own.skipped_faces(&other), sides, "{state} against {neighbour}");
        assert!(sides == 0 || own.facts.flags.contains(BlockFlags::SKIPS_FACES));
    }
}

#[test]
fn the_facts_file_wins_over_models_and_defaults() {
    let pack = Pack::new();
    let lamp = json!({
        "hardness": 0.25, "see_through": true, "light_emission": 2, "burn_odds": 9,
        "variants": {"lit=true": {"light_emission": 12, "collision": [[0, 0, 0, 1, 1.5, 1]]}},
    });
    pack.block("lamp", cube_of("plain"));
    pack.file("zarith-facts.json", json!({"blocks": {"minecraft:lamp": lamp}}).to_string());
    let [off, on] = ["lamp[lit=false]", "lamp[lit=true]"].map(|state| pack.bake(state).facts);
    assert_eq!((off.light_emission, off.collision.0[0].max.y), (2, 1.0));
    assert_eq!((on.light_emission, on.collision.0[0].max.y), (12, 1.5));
    assert_eq!((on.hardness, on.burn_odds, on.is_opaque_cube()), (0.25, 9, false));
}
