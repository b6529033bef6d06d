//! Packs as users have them, stacked, and broken.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use serde_json::json;
use walkdir::WalkDir;
use zarith_cli::assets::{Assets, Source};
use zip::write::SimpleFileOptions;

use super::{Pack, WHITE, bake, cube_of, cuboid, first_texel, model_of, texture_path};

const RED: [u8; 4] = [255, 0, 0, 255];
const MODEL: &str = "assets/minecraft/models/block/thing.json";
const BLOCKSTATE: &str = "assets/minecraft/blockstates/thing.json";

fn zip(pack: &Pack, to: &Path, rename: impl Fn(&str) -> String) {
    let mut archive = zip::ZipWriter::new(File::create(to).unwrap());
    for entry in WalkDir::new(pack.path()).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(pack.path()).unwrap().to_str().unwrap();
            archive.start_file(rename(name), SimpleFileOptions::default()).unwrap();
            archive.write_all(&fs::read(entry.path()).unwrap()).unwrap();
        }
    }
    archive.finish().unwrap();
}

#[test]
fn a_zip_reads_like_its_folder_however_it_was_made() {
    let (pack, scratch) = (Pack::new(), tempfile::tempdir().unwrap());
    let expected = pack.block("thing", cube_of("plain")).bake("thing").model;
    let archive = scratch.path().join("PACK.ZIP");
    let renames: [fn(&str) -> String; 6] = [
        str::to_owned,
        |name| format!("My Pack/{name}"),
        |name| format!("pack-main/Version 2/{name}"),
        |name| format!("./{name}"),
        |name| name.replace('/', "\\"),
        |name| name.replace(".png", ".PNG").replace(".json", ".JSON"),
    ];
    for rename in renames {
        zip(&pack, &archive, rename);
        let mut assets = Assets::open(std::slice::from_ref(&archive)).unwrap();
        assert_eq!(bake(&mut assets, "thing").model, expected, "{}", rename(MODEL));
    }
}

#[test]
fn a_folder_may_hold_the_pack_one_level_down() {
    let (pack, outer) = (Pack::new(), tempfile::tempdir().unwrap());
    pack.block("thing", cube_of("plain"));
    fs::rename(pack.path(), outer.path().join("unzipped")).unwrap();
    assert_eq!(first_texel(&mut Assets::open(&[outer.path().into()]).unwrap(), "thing"), WHITE);
}

#[test]
fn a_folder_stands_for_its_only_zip_unless_it_is_a_pack_itself() {
    let (zipped, outer, own) = (Pack::new(), Pack(tempfile::tempdir().unwrap()), Pack::new());
    zipped.block("thing", cube_of("plain")).texture("plain", [1, 1], |_, _| RED);
    outer.file("Read me.txt", "").file("._Pack.ZIP", "");
    own.block("thing", cube_of("plain"));
    for (folder, texel) in [(outer, RED), (own, WHITE)] {
        zip(&zipped, &folder.path().join("Pack.ZIP"), str::to_owned);
        assert_eq!(first_texel(&mut folder.open(), "thing"), texel);
    }
}

#[test]
fn facts_and_blockstates_read_as_windows_editors_and_generators_write_them() {
    let pack = Pack::new();
    let mut model = cube_of("plain");
    model["elements"][0]["faces"]["up"]["tintindex"] = json!(2.0);
    pack.model("thing", model);
    for (path, content) in [
        (BLOCKSTATE, json!({"variants": {"": {"model": "block/thing"}}})),
        ("zarith-facts.json", json!({"blocks": {"thing": {"light_emission": 7.0}}})),
    ] {
        pack.file(path, format!("\u{feff}{content:#}\n").replace('\n', "\r\n"));
    }
    let baked = pack.bake("thing");
    assert_eq!((baked.facts.light_emission, baked.tint_indices()), (7, vec![2]));
}

#[test]
fn no_name_in_a_pack_reaches_a_file_outside_it() {
    let (pack, outside) = (Pack::new(), Pack::new());
    pack.block("thing", cube_of("plain"));
    outside.block("thing", cube_of("plain"));
    let absolute = format!("{}/assets/minecraft", outside.path().display());
    let relative = "../".repeat(32) + &absolute;
    for folder in [&absolute, &relative, &relative.replace('/', "\\"), "nul", "a\0b"] {
        let (model, texture) = ("models/block/thing", "textures/block/plain");
        pack.model("thing", json!({"parent": format!("{folder}/{model}")}));
        assert_eq!(pack.bake("thing").source, Source::Placeholder, "{folder}");
        let mut textured = cube_of("plain");
        textured["textures"]["all"] = json!(format!("{folder}/{texture}"));
        assert_ne!(first_texel(&mut pack.model("thing", textured).open(), "thing"), WHITE);
    }
    assert_eq!(pack.bake(&format!("{relative}/blockstates/thing")).source, Source::Placeholder);
}

#[test]
fn json_reads_with_a_byte_order_mark_crlf_and_repeated_keys() {
    let pack = Pack::new();
    let expected = pack.block("thing", cube_of("plain")).bake("thing").model;
    let text = format!("\u{feff}{:#}", cube_of("plain")).replace('\n', "\r\n");
    pack.file(MODEL, text.replacen('{', r#"{"elements": [],"#, 1));
    assert_eq!(pack.bake("thing").model, expected);
}

#[test]
fn the_later_pack_wins_file_by_file_and_variant_by_variant() {
    let (lower, upper) = (Pack::new(), Pack::new());
    lower.block("thing", cube_of("plain"));
    upper.texture("plain", [1, 1], |_, _| RED).model("nothing", json!({}));
    upper.blockstate("thing", json!({"variants": {"gone=true": {"model": "block/nothing"}}}));
    let mut stack = Assets::open(&[lower.path(), upper.path()]).unwrap();
    assert_eq!(first_texel(&mut stack, "thing[gone=false]"), RED);
    let gone = bake(&mut stack, "thing[gone=true]");
    assert_eq!((gone.source, gone.model.quads.len()), (Source::Pack, 0));
    let mut reversed = Assets::open(&[upper.path(), lower.path()]).unwrap();
    assert_eq!(first_texel(&mut reversed, "thing[gone=true]"), WHITE);
}

#[test]
fn a_broken_file_is_named_with_its_fault() {
    let too_far = model_of("plain", &[cuboid([0; 3], [16, 33, 16])]).to_string();
    let sideways = cube_of("plain").to_string().replace(r#""up":"#, r#""sideways":"#);
    let (texture, metadata) = (texture_path("plain"), texture_path("plain") + ".mcmeta");
    for (path, content, cause) in [
        (MODEL, "{\n\"elements\": [", "line 2"),
        (MODEL, r#"{"parent": "block/other"}"#, "among its own parents"),
        (MODEL, r#"{"textures": {"all": 3}}"#, "neither a name nor"),
        (MODEL, r#"{"parent": "a", "parent": "b", "elements": 5}"#, "expected a sequence"),
        (MODEL, &too_far, "outside -16 to 32"),
        (MODEL, &sideways, "`sideways` is not a side"),
        (BLOCKSTATE, "", "EOF"),
        (BLOCKSTATE, r#"{"variants": {"": []}}"#, "list of models is empty"),
        (BLOCKSTATE, r#"{"variants": {"": {"model": "a", "y": 45}}}"#, "multiple of 90"),
        (BLOCKSTATE, r#"{"multipart": [{"when": 1, "apply": {"model": "a"}}]}"#, "condition"),
        (&texture, "GIF89a and so on", "not a PNG"),
        (&metadata, "{", "EOF"),
        ("zarith-facts.json", r#"{"blocks": {"a": {"hardnes": 1}}}"#, "`hardnes`"),
        ("zarith-facts.json", r#"{"blocks": {"a": {"collision": [[1,0,0,0,1,1]]}}}"#, "not a box"),
    ] {
        let pack = Pack::new();
        pack.block("thing", cube_of("plain")).model("other", json!({"parent": "block/thing"}));
        let message = pack.file(path, content).refusal("thing");
        assert!(message.contains(path) && message.contains(cause), "{message}");
    }
}

#[test]
fn what_is_no_pack_is_refused() {
    let scratch = Pack(tempfile::tempdir().unwrap());
    scratch.file("notes/list.txt", "eggs").file("two/a/assets/x", "").file("two/b/assets/x", "");
    for (path, cause) in [
        ("absent.jar", "os error 2"),
        ("notes", "no assets folder"),
        ("notes/list.txt", "not a folder, a zip or a jar"),
        ("two", "holds 2 packs"),
    ] {
        let path = scratch.path().join(path);
        let message = format!("{:#}", Assets::open(std::slice::from_ref(&path)).err().unwrap());
        assert!(message.contains(path.to_str().unwrap()) && message.contains(cause), "{message}");
    }
}
