//! `zarith bake`, read back by the layout in the manual.

use std::fs;

use zarith_cli::assets::Assets;
use zarith_cli::builtin;
use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::bytes::{DecodeError, Reader};

use super::bake;
use crate::{fails, succeeds, zarith};

const ANY: usize = 1 << 24;

#[test]
fn the_file_holds_the_ship_and_the_extra_states() -> Result<(), DecodeError> {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("ship.zbak");
    succeeds(["bake", "-o", path.to_str().unwrap(), "--state", "water", "--state", "ice"]);
    let (ship, bytes) = (builtin::ship(), fs::read(path).unwrap());
    let file = &mut Reader::new(&bytes);
    assert_eq!(file.take(6, "header")?, b"ZBAK\x01\x00");
    assert_eq!(file.ivec3("size")?.as_uvec3().to_array(), ship.size);

    let mut assets = Assets::open(&[]).unwrap();
    let (names, tints): (Vec<_>, Vec<_>) = file
        .list(ANY, "states", |file| {
            let name = file.str("name")?.to_owned();
            let baked = bake(&mut assets, &name);
            assert_eq!(
                BlockFacts::decode(&mut Reader::new(file.blob(ANY, "facts")?))?,
                baked.facts
            );
            assert_eq!(
                BlockModel::decode(&mut Reader::new(file.blob(ANY, "model")?))?,
                baked.model
            );
            Ok((name, file.list(ANY, "tints", |file| Ok((file.u8("index")?, file.u32("rgb")?)))?))
        })?
        .into_iter()
        .unzip();
    let own = ship.palette.len();
    assert_eq!(names[..own], ship.palette.iter().map(ToString::to_string).collect::<Vec<_>>());
    assert_eq!(names[own..], ["minecraft:water", "minecraft:ice"]);
    assert_eq!(tints[own..], [vec![(254, 0x3F76E4)], vec![]]);
    let number = |start| names.iter().position(|name| name.starts_with(start)).unwrap();
    assert_eq!(tints[number("minecraft:grass_block")], [(0, 0x91BD59)]);

    let pairs = file.list(ANY, "pairs", |file| {
        Ok((file.varint("state")? as usize, file.varint("neighbour")? as usize, file.u8("sides")?))
    })?;
    let (glass, ice) = (number("minecraft:glass"), own + 1);
    assert!(pairs.contains(&(glass, glass, 63)) && pairs.contains(&(ice, ice, 63)));
    assert!(pairs.iter().all(|&(state, neighbour, _)| names[state] == names[neighbour]));

    let blocks = file.list(ANY, "blocks", |file| {
        let position = [file.i16("x")?, file.i16("y")?, file.i16("z")?].map(i32::from);
        Ok(zarith_formats::Block { position, state: file.varint("state")? })
    })?;
    assert_eq!(blocks, ship.blocks);
    file.finish()
}

#[test]
fn an_unknown_block_warns_once_for_all_its_states() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("out");
    let states = ["--state", "mod:gun[armed=true]", "--state", "mod:gun[armed=false]"];
    let output = zarith(["bake", "-o", path.to_str().unwrap()].into_iter().chain(states));
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && warnings.starts_with("warning: mod:gun "), "{warnings}");
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
}

#[test]
fn bad_input_leaves_the_output_as_it_was() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("precious");
    fs::write(&path, "kept").unwrap();
    let out = path.to_str().unwrap();
    for (args, cause) in [
        (&["--state", "stone[broken"][..], "does not end with"),
        (&["--assets", "absent.jar"], "absent.jar"),
        (&["absent.schem"], "absent.schem"),
        (&[out], "already uses that file"),
    ] {
        let message = fails(["bake", "-o", out].iter().chain(args));
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read(&path).unwrap(), b"kept");
    }
}
