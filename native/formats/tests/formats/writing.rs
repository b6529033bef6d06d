use std::collections::BTreeMap;

use fastnbt::{Value, nbt};
use flate2::read::GzDecoder;
use proptest::collection::vec;
use proptest::prelude::*;
use zarith_formats::{Block, BlockEntity, Format, Structure, read, write_sponge};

use crate::files::{self, at, bytes, encode, with};
use crate::{listing, load, seeded};

#[test]
fn another_decoder_finds_the_sponge_v3_layout() {
    let file = write_sponge(&load(&files::vanilla())).unwrap();
    let written: Value = fastnbt::from_reader(GzDecoder::new(&file[..])).unwrap();
    let mut expected = with(files::sponge_v3(), "Schematic/Offset", files::ints(&[0; 3]));
    *at(&mut expected, "Schematic/Blocks/Palette") = nbt!({
        "minecraft:air": 0, "minecraft:stone": 1, "minecraft:oak_stairs[facing=east,half=top]": 2,
        "pirates:guns/cannon": 3,
    });
    assert_eq!(written, expected);
}

/// Builds with blocks in any order, and palettes with repeated, unused and over 127 states.
fn builds() -> impl Strategy<Value = Structure> {
    let cell =
        ([0..9_i32, 0..9, 0..9], 0..300_u32, prop::option::weighted(0.1, vec(any::<u8>(), 0..9)));
    ([1..9_i32, 1..9, 1..9], any::<i32>(), vec(cell, 0..200)).prop_map(|(size, version, cells)| {
        let cells: BTreeMap<_, _> = cells
            .into_iter()
            .map(|(at, state, data)| ([0, 1, 2].map(|i| at[i] % size[i]), (state, data)))
            .collect();
        let state = |i| format!("mod{}:block[level={}]", i % 2, i % 250).parse().unwrap();
        let entity = |position, data: &[u8]| {
            // These keys mean something else one level up in the file.
            let root = with(nbt!({ "id": "a:b", "Id": 1, "Pos": 2 }), "Data", bytes(data));
            BlockEntity { position, nbt: encode(&root) }
        };
        Structure {
            format: Format::Vanilla,
            data_version: Some(version),
            size: size.map(i32::cast_unsigned),
            palette: (0..300).map(state).collect(),
            blocks: cells
                .iter()
                .map(|(&position, &(state, _))| Block { position, state })
                .collect(),
            block_entities: cells
                .iter()
                .filter_map(|(&position, (_, data))| Some(entity(position, data.as_ref()?)))
                .collect(),
        }
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_reads_back(mut build in builds()) {
        let copy = read(&write_sponge(&build).unwrap()).unwrap();
        let order = |[x, y, z]: [i32; 3]| (y, z, x);
        build.blocks.sort_by_key(|block| order(block.position));
        build.block_entities.sort_by_key(|entity| order(entity.position));
        prop_assert_eq!((copy.size, copy.data_version), (build.size, build.data_version));
        prop_assert_eq!(listing(&copy), listing(&build));
        prop_assert_eq!(copy.block_entities, build.block_entities);
    }
}

#[test]
fn an_empty_build_is_written_with_the_current_data_version() {
    let empty = nbt!({ "size": [0, 0, 0], "palette": [], "blocks": [] });
    let copy = read(&write_sponge(&load(&empty)).unwrap()).unwrap();
    assert_eq!((copy.size, copy.blocks.len(), copy.data_version), ([0; 3], 0, Some(4790)));
}

#[test]
fn a_structure_that_would_not_read_back_is_refused() {
    let refused = |spoil: fn(&mut Structure), cause: &str| {
        let mut structure = load(&files::vanilla());
        spoil(&mut structure);
        let message = write_sponge(&structure).unwrap_err().to_string();
        assert!(message.contains(cause), "expected {cause:?} in {message:?}");
    };
    refused(|s| s.size = [65_536, 2, 3], "along one side");
    refused(|s| s.size = [65_535; 3], "too many cells");
    refused(|s| s.blocks[0].position = [-1, 0, 0], "block at [-1, 0, 0] is outside");
    refused(|s| s.blocks[0].state = 3, "not in the palette");
    refused(|s| s.blocks.push(s.blocks[0]), "block at [1, 0, 0] is given twice");
    refused(|s| s.palette[0].name = "a[b".into(), "bad block state");
    refused(|s| s.palette[0].name = "a".repeat(70_000), "bytes in a block state");
    refused(|s| s.block_entities[0].position = [0, 2, 0], "entity at [0, 2, 0] is outside");
    refused(|s| s.block_entities[0].nbt.truncate(9), "has bad data");
    refused(|s| s.block_entities.extend_from_within(..), "entity at [1, 1, 2] is given twice");
}
