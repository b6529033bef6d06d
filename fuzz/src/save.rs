//! Saves: read, written again, and loaded into a server that runs on.

use zarith_core::bytes::{Put, Reader};
use zarith_core::glam::IVec3;
use zarith_server::Save;

use crate::game::{self, STONE};
use crate::level::{GROUP, Level, PLAYER};
use crate::{SEPARATOR, Target, pieces, sealed, unsealed};

/// An input is the start of a save, then sections without their lengths. The checksum is added.
pub const TARGET: Target = Target { run, seeds };

const HEADER_BYTES: usize = 10;

fn seeds() -> Vec<Vec<u8>> {
    let mut level = Level::with_car();
    let cell = level.server.grid(GROUP).unwrap().blocks().last().unwrap().0;
    let block = level.server.grid(GROUP).unwrap().position(cell);
    for place in [None, block] {
        level.server.set_mod_value(GROUP, place, "lifts:fuel", Some(&[1, 2, 3])).unwrap();
    }
    let whole = level.save(GROUP).encode();
    let plank = level.server.grid(GROUP).unwrap().blocks().next().unwrap().0;
    level.server.remove_blocks(GROUP, [cell, plank]).unwrap();
    let saves = [
        &include_bytes!("../../native/server/tests/level/golden-v1.bin")[..],
        include_bytes!("../../native/server/tests/physics/golden-vehicle-v1.bin"),
        include_bytes!("../../native/server/tests/level/golden-ship-v1.bin"),
        &whole,
        &level.save(GROUP).encode(),
    ];
    saves.map(in_pieces).into_iter().chain([unsealed(saves[0]).to_vec()]).collect()
}

fn in_pieces(save: &[u8]) -> Vec<u8> {
    let (header, sections) = unsealed(save).split_at(HEADER_BYTES);
    let (mut input, mut pieces) = (Reader::new(sections), vec![header.to_vec()]);
    while let Ok(tag) = input.take(4, "tag") {
        pieces.push([tag, input.blob(usize::MAX, "section").unwrap()].concat());
    }
    pieces.join(SEPARATOR)
}

fn run(input: &[u8]) -> bool {
    let mut pieces = pieces(input);
    let mut content = pieces.next().unwrap().to_vec();
    for (tag, body) in pieces.filter_map(<[u8]>::split_first_chunk::<4>) {
        content.put_bytes(tag);
        content.put_blob(body);
    }
    let Ok(save) = Save::decode(&sealed(&content)) else { return false };
    assert_eq!(Save::decode(&save.encode()).as_ref(), Ok(&save));
    check_export(&save);

    let mut level = Level::new();
    let resolve = |name: &str| game::states().find(|state| state.1 == name).map(|state| state.0);
    if level.server.load(GROUP, save.clone(), STONE, resolve).is_err() {
        assert_eq!(level.server.groups().count(), 0);
        return false;
    }
    let again = level.save(GROUP);
    assert!(again.blocks().eq(save.blocks()) && again.data().eq(save.data()));
    level.server.start_tracking(PLAYER, GROUP).unwrap();
    (0..3).for_each(|_| level.tick());
    level.check();
    true
}

fn check_export(save: &Save) {
    let is_small = save.blocks().all(|(position, _)| position.abs().cmplt(IVec3::splat(16)).all());
    if let Some(Ok(file)) = is_small.then(|| save.to_sponge()) {
        assert!(zarith_formats::read(&file).unwrap().blocks.len() <= save.blocks().len());
    }
}
