use std::collections::BTreeMap;

use glam::{DQuat, DVec3, IVec3};
use zarith_core::{Pose, StateId};
use zarith_formats::{Block, BlockEntity, Format, Structure};
use zarith_server::{BLOCK_DATA_BYTES, Edit, GroupFlags, Save, SaveError, Server, ServerError};

use crate::{GROUP, STONE, server, server_with};

/// Laid out from `docs/dev/protocol.md`, not by the encoder. Worlds hold such bytes, so it never
/// changes.
const GOLDEN: &[u8] = include_bytes!("golden-v1.bin");

const CHEST: StateId = StateId(2);
const STAND_IN: StateId = StateId(9);
const CANNON_AT: IVec3 = IVec3::new(0, 300, -2);

fn names() -> BTreeMap<StateId, &'static str> {
    [(STONE, "minecraft:stone"), (CHEST, "minecraft:chest[facing=east]"), (STAND_IN, "a:stand_in")]
        .into()
}

fn loaded(bytes: &[u8]) -> Server {
    let mut server = server();
    let resolve = |name: &str| names().into_iter().find(|it| it.1 == name).map(|it| it.0);
    server.load(GROUP, Save::decode(bytes).unwrap(), STAND_IN, resolve).unwrap();
    server
}

fn saved(server: &Server) -> Save {
    server.save(GROUP, 4790, DVec3::new(101.0, 65.0, -7.0), &names()).unwrap()
}

/// The golden save with `from` replaced by `to`, under a checksum that matches.
fn resealed(from: &[u8], to: &[u8]) -> Vec<u8> {
    let at = GOLDEN.windows(from.len()).position(|window| window == from).unwrap();
    let content = [&GOLDEN[..at], to, &GOLDEN[at + from.len()..GOLDEN.len() - 4]].concat();
    [&content[..], &crc32fast::hash(&content).to_le_bytes()].concat()
}

#[test]
fn the_golden_save_reads_as_documented() {
    let save = Save::decode(GOLDEN).unwrap();
    assert_eq!((save.data_version, save.flags), (4790, GroupFlags::SOLID));
    let origin = DVec3::new(100.5, 64.0, -7.25);
    assert_eq!(save.pose, Pose { origin, rotation: DQuat::from_xyzw(0.0, 0.6, 0.0, 0.8) });
    assert_eq!(
        save.blocks().collect::<Vec<_>>(),
        [
            (IVec3::NEG_X, "minecraft:stone"),
            (IVec3::ZERO, "minecraft:stone"),
            (IVec3::X, "minecraft:chest[facing=east]"),
            (CANNON_AT, "pirates:cannon[armed=true]"),
        ]
    );
    assert_eq!(
        save.data().next(),
        Some((IVec3::X, &b"\n\0\0\x08\0\x02id\0\x0fminecraft:chest\0"[..]))
    );
    assert_eq!(save.encode(), GOLDEN);
}

#[test]
fn unknown_blocks_and_sections_pass_through_a_server() {
    let server = loaded(GOLDEN);
    assert_eq!(server.grid(GROUP).unwrap().block_at(CANNON_AT).unwrap().state, STAND_IN);
    let (again, golden) = (saved(&server), Save::decode(GOLDEN).unwrap());
    assert!(again.blocks().eq(golden.blocks()) && again.data().eq(golden.data()));
    assert!(again.encode().windows(25).any(|window| window == b"soon\x14from a later release"));
}

#[test]
fn what_a_block_carries_goes_with_it() {
    let mut server = loaded(GOLDEN);
    server.set_block(GROUP, CANNON_AT, STAND_IN).unwrap();
    let chest = server.grid(GROUP).unwrap().cell_at(IVec3::X).unwrap();
    server.remove_blocks(GROUP, [chest]).unwrap();
    let left = server.blocks_in(GROUP, IVec3::MIN, IVec3::MAX).unwrap();
    assert!(left.iter().all(|it| it.data.is_none() && it.unknown_state.is_none()));
    assert_eq!(saved(&server).palette(), ["minecraft:stone", "a:stand_in"]);

    let mut set_data =
        |position, data| server.edit(GROUP, vec![Edit::SetData { position, data: Some(data) }]);
    let refused = set_data(IVec3::X, vec![1]);
    assert_eq!(refused, Err(ServerError::NoBlockAt(GROUP, IVec3::X)));
    let refused = set_data(IVec3::ZERO, vec![0; BLOCK_DATA_BYTES + 1]);
    assert_eq!(refused, Err(ServerError::TooMuchData(IVec3::ZERO, BLOCK_DATA_BYTES + 1)));

    let refill = Edit::Set { position: IVec3::X, state: STONE, data: None };
    server.edit(GROUP, vec![refill]).unwrap();
    assert_eq!(saved(&server).data().count(), 0);
}

#[test]
fn the_order_of_edits_does_not_show_in_a_save() {
    let positions = || (0..500).map(|i| IVec3::new(i % 23 - 11, i % 7 * 9, -i / 23));
    let mut edited = server_with(positions().rev(), Pose::default());
    let cell = edited.set_block(GROUP, IVec3::splat(100), CHEST).unwrap();
    edited.remove_blocks(GROUP, [cell]).unwrap();
    let plain = saved(&server_with(positions(), Pose::default()));
    assert!(saved(&edited).blocks().eq(plain.blocks()));
    assert_eq!(saved(&edited).palette(), plain.palette());
    assert_eq!(Save::decode(&plain.encode()).unwrap(), plain);
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    for length in 0..GOLDEN.len() {
        assert!(Save::decode(&GOLDEN[..length]).is_err(), "cut to {length}");
    }
    for bit in 0..GOLDEN.len() * 8 {
        let mut bytes = GOLDEN.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = if bit < 32 { SaveError::NotASave } else { SaveError::Checksum };
        assert_eq!(Save::decode(&bytes), Err(expected));
    }
}

#[test]
fn faults_under_a_sound_checksum_are_named() {
    let cases: [(&[u8], &[u8], &str); 8] = [
        (b"ZGRP\x01", b"ZGRP\x02", "format 2, which a newer Zarith wrote"),
        (b"DATA", b"DATE", "DATA is missing"),
        (b"soon", b"PALT", "PALT is there twice"),
        (b"\x03\0\0\x01", b"\x03\0\0\x03", "no entry 3"),
        (b"\x2c\x01\xfe\xff\x01", b"\xff\xff\xfe\xff\x01", "out of order"),
        (b"\x2c\x01\xfe\xff\x01", b"\x00\x10\xfe\xff\x01", "over 4096 blocks"),
        (b"\x2c\x01\xfe\xff\x01", b"\x2d\x01\xfe\xff\x01", "no block at [0, 300, -2]"),
        (b"chest\0\0\0\x2c\x01\xfe\xff", b"chest\0\x01\0\0\0\0\0", "repeated or out of order"),
    ];
    for (from, to, words) in cases {
        let message = Save::decode(&resealed(from, to)).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_sponge_file_holds_the_smallest_box_with_unknown_blocks_too() {
    let file = saved(&loaded(GOLDEN)).to_sponge().unwrap();
    let structure = zarith_formats::read(&file).unwrap();
    assert_eq!((structure.format, structure.data_version), (Format::Sponge(3), Some(4790)));
    assert_eq!(structure.size, [3, 301, 3]);
    assert_eq!(structure.block_entities[1].position, [1, 300, 0]);
    let back = Save::from_structure_file(&file).unwrap();
    assert_eq!(back.blocks().last(), Some((IVec3::new(1, 300, 0), "pirates:cannon[armed=true]")));
    assert!(back.data().map(|it| it.1).eq(Save::decode(GOLDEN).unwrap().data().map(|it| it.1)));
}

#[test]
fn a_structure_file_gives_only_real_blocks_within_reach() {
    let import = |blocks: &[(i32, u32)]| {
        let structure = Structure {
            format: Format::Sponge(3),
            data_version: Some(1343),
            size: [5000, 1, 1],
            palette: vec!["stone".parse().unwrap(), "structure_void".parse().unwrap()],
            blocks: blocks.iter().map(|&(x, state)| Block { position: [x, 0, 0], state }).collect(),
            block_entities: vec![BlockEntity { position: [9, 0, 0], nbt: b"\n\0\0\0".to_vec() }],
        };
        Save::from_structure_file(&zarith_formats::write_sponge(&structure).unwrap())
    };
    let save = import(&[(0, 1), (1, 0)]).unwrap();
    assert_eq!(save.blocks().collect::<Vec<_>>(), [(IVec3::X, "minecraft:stone")]);
    assert_eq!((save.data_version, save.data().len()), (3463, 0));
    assert_eq!(import(&[(0, 1)]), Err(SaveError::Empty));
    assert!(import(&[(4096, 0)]).unwrap_err().to_string().contains("over 4096 blocks"));
}

#[test]
fn a_structure_file_with_more_than_a_save_holds_is_refused_for_that() {
    let refusal = |name_bytes: usize, array_bytes: usize| {
        let length = (array_bytes as u32).to_be_bytes();
        let nbt = [b"\n\0\0\x07\0\0", &length[..], &vec![0; array_bytes + 1]].concat();
        let structure = Structure {
            format: Format::Sponge(3),
            data_version: None,
            size: [1; 3],
            palette: vec![format!("a:{}", "b".repeat(name_bytes - 2)).parse().unwrap()],
            blocks: vec![Block { position: [0; 3], state: 0 }],
            block_entities: vec![BlockEntity { position: [0; 3], nbt }],
        };
        let save = Save::from_structure_file(&zarith_formats::write_sponge(&structure).unwrap());
        save.map(|save| Save::decode(&save.encode()).unwrap()).err().map(|error| error.to_string())
    };
    assert_eq!(refusal(32_767, 1), None);
    assert_eq!(refusal(32_768, 1).unwrap(), "too many bytes in a block state: the limit is 32767");
    assert!(refusal(3, BLOCK_DATA_BYTES).unwrap().contains("data in one block entity"));
}
