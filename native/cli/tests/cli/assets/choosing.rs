//! Which models a state gets, and what they inherit.

use serde_json::{Value, json};
use zarith_cli::assets::Source;

use super::{Pack, cube_of, cuboid, first_texel, model_of};

/// A pack with the models `block/1` to `block/5`, each as many sixteenths high.
fn pack_with(block: &str, blockstate: Value) -> Pack {
    let pack = Pack::new();
    for height in 1..=5 {
        pack.model(&height.to_string(), model_of("plain", &[cuboid([0; 3], [16, height, 16])]));
    }
    pack.blockstate(block, blockstate);
    pack
}

fn chosen(pack: &Pack, state: &str) -> Vec<u8> {
    let quads = pack.bake(state).model.quads;
    quads.chunks(6).map(|part| (part[1].positions[0].y * 16.0) as u8).collect()
}

fn part(height: u8, when: Value) -> Value {
    json!({"when": when, "apply": {"model": format!("block/{height}")}})
}

#[test]
fn a_variant_is_matched_by_the_properties_it_names_and_its_first_model_is_taken() {
    let variants = json!({
        "facing=east,lit=false": {"model": "block/1"},
        "lit=true,facing=east": [{"model": "block/2"}, {"model": "block/3", "weight": 9}],
        "facing=north": {"model": "minecraft:block/4"},
    });
    let pack = pack_with("oven", json!({"variants": variants}));
    assert_eq!(chosen(&pack, "oven[facing=east,lit=false,other=1]"), [1]);
    assert_eq!(chosen(&pack, "oven[facing=east,lit=true]"), [2]);
    assert_eq!(chosen(&pack, "oven[facing=east]"), [1]);
    assert_eq!(chosen(&pack, "oven"), [4]);
    assert_eq!(pack.bake("oven[facing=up]").source, Source::Placeholder);

    pack.file("zarith-facts.json", r#"{"blocks": {"oven": {"defaults": {"lit": "true"}}}}"#);
    assert_eq!(chosen(&pack, "oven[facing=east]"), [2]);
}

#[test]
fn multipart_conditions_combine() {
    let parts = [
        json!({"apply": {"model": "block/1"}}),
        part(2, json!({"a": "x|y", "b": true})),
        part(3, json!({"OR": [{"a": "z"}, {"n": 2}]})),
        part(4, json!({"AND": [{"OR": [{"a": "x"}, {"a": "z"}]}, {"b": "false"}]})),
        part(5, json!({"a": "!x"})),
    ];
    let pack = pack_with("pipe", json!({"multipart": parts}));
    assert_eq!(chosen(&pack, "pipe[a=x,b=true,n=1]"), [1, 2]);
    assert_eq!(chosen(&pack, "pipe[a=y,b=true,n=2]"), [1, 2, 3, 5]);
    assert_eq!(chosen(&pack, "pipe[a=y,b=false,n=1]"), [1, 5]);
    assert_eq!(chosen(&pack, "pipe[a=z,b=false,n=1]"), [1, 3, 4, 5]);
}

#[test]
fn a_wall_from_an_old_file_has_its_post_and_low_sides() {
    let parts = [
        part(1, json!({"up": "true"})),
        part(2, json!({"north": "low"})),
        part(3, json!({"north": "tall"})),
        part(4, json!({"mossy": "true"})),
    ];
    let pack = pack_with("brick_wall", json!({"multipart": parts}));
    assert_eq!(chosen(&pack, "brick_wall"), [1]);
    assert_eq!(chosen(&pack, "brick_wall[north=true,up=false]"), [2]);
}

#[test]
fn a_renamed_block_is_found_unless_the_pack_knows_its_old_name() {
    let pack = pack_with("dirt_path", json!({"variants": {"": {"model": "block/1"}}}));
    assert_eq!(chosen(&pack, "grass_path"), [1]);
    pack.blockstate("grass_path", json!({"variants": {"": {"model": "block/2"}}}));
    assert_eq!(chosen(&pack, "grass_path"), [2]);
}

#[test]
fn a_child_inherits_what_it_does_not_set() {
    let pack = Pack::new();
    pack.texture("red", [1, 1], |_, _| [255, 0, 0, 255]);
    let mut base = cube_of("plain");
    base["ambientocclusion"] = json!(false);
    pack.model("base", base);
    pack.model("middle", json!({"parent": "block/base", "textures": {"all": "#skin"}}));
    pack.block("child", json!({"parent": "block/middle", "textures": {"skin": "block/red"}}));
    pack.block("bare", json!({"parent": "block/child", "elements": [], "ambientocclusion": true}));

    let (child, bare) = (pack.bake("child").model, pack.bake("bare").model);
    assert_eq!((child.quads.len(), child.ambient_occlusion), (6, false));
    assert_eq!((bare.quads.len(), bare.ambient_occlusion), (0, true));
    assert_eq!(first_texel(&mut pack.open(), "child"), [255, 0, 0, 255]);
}

#[test]
fn what_a_pack_lacks_is_drawn_magenta() {
    let pack = Pack::new();
    pack.block("orphan", json!({"parent": "block/gone"}));
    pack.block("unpainted", cube_of("gone"));
    pack.block(
        "circular",
        json!({"parent": "block/unpainted", "textures": {"all": "#b", "b": "#all"}}),
    );
    for state in ["mod:unknown", "orphan", "unpainted", "circular"] {
        assert_eq!(first_texel(&mut pack.open(), state), [0xF8, 0, 0xF8, 0xFF], "{state}");
        assert_eq!(pack.bake(state).model.quads.len(), 6);
    }
}

#[test]
fn a_special_renderer_is_replaced_by_a_box_that_hides_nothing() {
    let pack = Pack::new();
    for block in ["chest", "shulker_box", "oak_wall_sign"] {
        pack.block(block, json!({"textures": {"particle": "block/plain"}}));
        let baked = pack.bake(block);
        assert_eq!((baked.source, baked.model.quads.len()), (Source::StandIn, 6));
        assert!(baked.facts.occlusion.is_empty() && !baked.model.special);
        assert_eq!(first_texel(&mut pack.open(), block), super::WHITE);
    }
    let board = pack.bake("oak_wall_sign[facing=east]").facts.outline.0[0];
    assert_eq!((board.min.x, board.max.x), (0.0, 0.125), "it hangs on the wall to its west");
}
