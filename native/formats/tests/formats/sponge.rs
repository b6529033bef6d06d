use fastnbt::nbt;

use crate::files::{self, at, bytes, encode, ints, sponge_v2, sponge_v3, with, without};
use crate::{assert_edit_refused, assert_refused, listing, load};

#[test]
fn indices_may_be_sparse_and_take_several_bytes() {
    let palette = nbt!({ "air": 5, "a:one": 127, "a:two": 128, "a:three": 70_000 });
    let data = [&[0x7f, 0x80, 0x01, 0xf0, 0xa2, 0x04][..], &[5; 9]].concat();
    let root = with(with(sponge_v2(), "Palette", palette), "BlockData", bytes(&data));
    assert_eq!(listing(&load(&root)), ["0 0 0 a:one", "1 0 0 a:two", "0 0 1 a:three"]);
}

#[test]
fn spellings_of_one_state_count_once_and_all_air_is_left_out() {
    let palette =
        nbt!({ "cave_air": 0, "log[a=1,b=2]": 1, "minecraft:log[b=2,a=1]": 2, "void_air": 3 });
    let structure = load(&with(sponge_v2(), "Palette", palette));
    assert_eq!((structure.palette.len(), structure.blocks.len()), (1, 3));
}

#[test]
fn a_side_is_an_unsigned_short() {
    let root = nbt!({
        "Version": 2, "Width": 40_000_u16.cast_signed(), "Height": 1_i16, "Length": 1_i16,
        "Palette": { "stone": 0 },
    });
    let structure = load(&with(root, "BlockData", bytes(&vec![0; 40_000])));
    assert_eq!((structure.size, structure.data_version), ([40_000, 1, 1], None));
    assert_eq!(structure.blocks.last().unwrap().position, [39_999, 0, 0]);
}

#[test]
fn version_1_calls_block_entities_tile_entities() {
    let entities = with(at(&mut sponge_v2(), "BlockEntities").clone(), "0/ContentVersion", nbt!(1));
    let root = with(without(sponge_v2(), "BlockEntities"), "TileEntities", entities);
    let structure = load(&with(root, "Version", nbt!(1)));
    assert_eq!(structure.format.to_string(), "sponge-v1");
    assert_eq!(structure.block_entities[0].nbt, encode(&files::cannon()));
}

#[test]
fn version_3_may_have_no_blocks() {
    let schematic = without(at(&mut sponge_v3(), "Schematic").clone(), "Blocks");
    let structure = load(&with(nbt!({}), "Schematic", schematic));
    assert_eq!((structure.size, structure.blocks.len()), ([2, 2, 3], 0));
}

#[test]
fn faults_are_named() {
    for (path, value, cause) in [
        ("Version", nbt!(4), "Sponge schematic of version 4"),
        ("Width", nbt!("2"), "\"Width\" does not hold an integer"),
        ("Width", nbt!(-2), "negative"),
        ("BlockData", bytes(&[0; 11]), "less block data"),
        ("BlockData", bytes(&[0; 13]), "more block data"),
        ("BlockData", bytes(&[0xff; 12]), "too long"),
        ("BlockData", bytes(&[9; 12]), "entry 9, which the palette lacks"),
        ("Palette/glass", nbt!(1), "share the index 1"),
        ("Palette/glass[", nbt!(7), "bad block state \"glass[\""),
        ("BlockEntities/0/Pos", ints(&[2, 0, 0]), "block entity at [2, 0, 0] is outside"),
        ("BlockEntities/0/Pos", ints(&[0, 0]), "three integers"),
    ] {
        assert_edit_refused(&sponge_v2(), path, value, cause);
    }
    for key in ["Version", "Width", "Palette", "BlockData"] {
        assert_refused(&encode(&without(sponge_v2(), key)), &format!("{key:?} is missing"));
    }
}
