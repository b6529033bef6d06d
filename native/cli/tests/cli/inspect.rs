//! `zarith inspect`, on real builds and on files made here.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;
use zarith_formats::{Block, Format, Structure, limits, write_sponge};

use crate::{fails, json_lines, shared, succeeds};

fn summary(file: &Path) -> Vec<Value> {
    json_lines(&succeeds(["inspect", file.to_str().unwrap(), "--json"]))
}

/// One stone and two logs that lie differently.
fn small_build() -> Vec<u8> {
    let states = ["stone", "mod:log[axis=x]", "mod:log[axis=y]"];
    let build = Structure {
        format: Format::Vanilla,
        data_version: Some(3700),
        size: [4, 2, 1],
        palette: states.map(|state| state.parse().unwrap()).into(),
        blocks: (0..3).map(|x| Block { position: [x, 0, 0], state: x as u32 }).collect(),
        block_entities: Vec::new(),
    };
    write_sponge(&build).unwrap()
}

#[test]
fn real_builds_agree_with_other_readers() {
    let Some(table) = shared("structures/expected.tsv") else { return };
    let text = fs::read_to_string(&table).unwrap();
    let rows: Vec<Vec<_>> = text.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let number = |column: usize| row[column].parse::<u64>().unwrap();
        let expected = json!({
            "format": row[1], "data_version": number(2), "size": [number(3), number(4), number(5)],
            "blocks": number(6), "states": number(7), "block_entities": number(8),
        });
        assert_eq!(summary(&table.with_file_name(row[0])), [expected], "{}", row[0]);
    }
}

#[test]
fn the_name_of_a_file_does_not_matter() {
    let folder = tempdir().unwrap();
    let expected = [json!({
        "format": "sponge-v3", "data_version": 3700, "size": [4, 2, 1],
        "blocks": 3, "states": 3, "block_entities": 0,
    })];
    for name in ["my båt.SCHEM", "wrong.litematic", "old.schematic", "bare"] {
        let file = folder.path().join(name);
        fs::write(&file, small_build()).unwrap();
        assert_eq!(summary(&file), expected);
    }
}

#[test]
fn plain_output_ranks_blocks_by_name() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("small.schem");
    fs::write(&file, small_build()).unwrap();
    let expected = "\
format          sponge-v3
data version    3700
size            4 x 2 x 1
blocks          3
states          3
block entities  0
commonest       2 mod:log
                1 minecraft:stone
";
    assert_eq!(succeeds(["inspect", file.to_str().unwrap()]), expected);
}

#[test]
fn bad_input_is_one_line_that_names_the_file_and_the_cause() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let refused = |name: &str, cause: &str| {
        let line = fails(["inspect", path(name).to_str().unwrap(), "--json"]);
        assert!(line.contains(name) && line.contains(cause), "{line}");
    };
    let whole = small_build();
    let mut damaged = whole.clone();
    damaged[whole.len() - 8] ^= 1;
    for (content, cause) in [
        (&[][..], "is empty"),
        (&whole[..whole.len() / 2], "cut short"),
        (&damaged, "gzip stream is damaged"),
        (b"\x0a\0\x09Schematic\x08\0\x09Materials\0\x05Alpha\0", "MCEdit .schematic"),
        (b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0", "Bedrock Edition .mcstructure"),
    ] {
        fs::write(path("bad.schem"), content).unwrap();
        refused("bad.schem", cause);
    }
    refused("absent.schem", "os error 2");
    fs::create_dir(path("builds")).unwrap();
    refused("builds", "is a folder");
    let huge = fs::File::create(path("huge.schem")).unwrap();
    huge.set_len(limits::UNPACKED_BYTES as u64 + 1).unwrap();
    refused("huge.schem", "limit of 256 MiB");
    assert!(fails(["inspect"]).contains("<FILE>"));
}

#[test]
fn names_cannot_steer_the_terminal() {
    let folder = tempdir().unwrap();
    let mut build = zarith_formats::read(&small_build()).unwrap();
    build.palette[0].name = "mod:\u{202e}%s{}".into();
    let file = folder.path().join("build.schem");
    fs::write(&file, write_sponge(&build).unwrap()).unwrap();
    let table = succeeds(["inspect", file.to_str().unwrap()]);
    assert!(table.contains(r"1 mod:\u{202e}%s{}"), "{table}");
    let message = fails(["inspect", "\u{1b}[2J\n\u{2067}.schem"]);
    assert!(message.contains(r"\u{1b}[2J\n\u{2067}.schem"), "{message}");
}
