//! The sections that a ship adds to a save.

use std::collections::BTreeMap;

use glam::{DVec3, IVec3};
use zarith_core::bytes::Reader;
use zarith_server::{Deed, Save, Server};

use crate::{GROUP, STONE, server};

/// Laid out from `docs/dev/protocol.md`, not by the encoder. Worlds hold such bytes, so it never
/// changes.
const GOLDEN: &[u8] = include_bytes!("golden-ship-v1.bin");

fn loaded() -> Server {
    let mut server = server();
    server.set_dimension("minecraft:overworld");
    server.set_collapsing(true);
    server.load(GROUP, Save::decode(GOLDEN).unwrap(), STONE, |_| Some(STONE)).unwrap();
    server
}

fn sections(save: &[u8]) -> BTreeMap<String, &[u8]> {
    let (mut input, mut all) = (Reader::new(&save[10..save.len() - 4]), BTreeMap::new());
    while let Ok(tag) = input.take(4, "tag") {
        all.insert(String::from_utf8_lossy(tag).into(), input.blob(usize::MAX, "body").unwrap());
    }
    all
}

#[test]
fn the_golden_ship_reads_as_documented() {
    let mut server = loaded();
    let deed = Deed { is_ship: true, is_unlocked: false, is_evicted: true, crew: vec![5, 6] };
    assert_eq!(server.deed(GROUP), deed);
    assert!(server.is_frozen(GROUP));
    let fuel = server.mod_value(GROUP, Some(IVec3::X), "lifts:fuel");
    assert_eq!(fuel, Some(&b"\n\0\0\x01\0\x05value\x09\0"[..]));
    let attached = server.attached(GROUP).unwrap();
    assert_eq!((attached.ticks[0].delay, attached.ticks[0].priority), (4, -1));
    assert_eq!(attached.entities[0].holders, [IVec3::ZERO]);
    let (lead, hinge) = (server.joint(21).unwrap(), server.joint(22).unwrap());
    assert_eq!((lead.is_lead, lead.awaits), (true, None));
    assert_eq!((hinge.is_lead, hinge.awaits), (false, Some(9)));
}

#[test]
fn each_section_of_the_golden_ship_passes_through_a_server() {
    let names = BTreeMap::from([(STONE, "minecraft:stone")]);
    let again = loaded().save(GROUP, 4790, DVec3::new(1.5, 1.0, 0.5), &names).unwrap().encode();
    assert_eq!(sections(GOLDEN).len(), 19);
    assert_eq!(sections(&again), sections(GOLDEN));
}
