//! What a group is and has through spawning, splitting, saving, loading and despawning.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use zarith_core::{GroupId, Pose};
use zarith_server::{Save, ServerError};

use crate::level::*;

fn has_uuid(save: &[u8]) -> bool {
    save.windows(4).any(|window| window == b"UUID")
}

#[test]
fn every_group_has_a_uuid_of_its_own_that_finds_it() {
    let mut level = Level::filled(STONE);
    let beam = level.add(cuboid([5, 1, 1], PLANKS), [0.0; 3]);
    level.server.set_uuid(beam, 7).unwrap();
    let (other, copy) = (level.add_block(STONE, [9.0; 3]), level.load(&level.save(beam)));
    level.mine(beam, [3, 0, 0]);
    let ids = [beam, other, copy, level.split()[0]];
    let uuids = ids.map(|id| level.server.uuid(id).unwrap());
    assert_eq!((uuids[0], BTreeSet::from(uuids).len()), (7, 4));
    assert_eq!(uuids.map(|uuid| level.server.find_by_uuid(uuid)), ids.map(Some));
    assert_eq!(level.server.set_uuid(other, 7), Err(ServerError::UuidTaken(beam)));

    let saves = [beam, ids[3]].map(|id| level.save(id));
    assert!(ids.into_iter().all(|id| level.server.despawn(id)));
    assert_eq!(uuids.map(|uuid| level.server.find_by_uuid(uuid)), [None; 4]);
    let loaded = saves.map(|save| level.load(&save));
    assert_eq!([7, uuids[3]].map(|uuid| level.server.find_by_uuid(uuid)), loaded.map(Some));
}

#[test]
fn a_uuid_that_the_host_stores_stays_out_of_saves() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [0.0; 3]);
    let made = level.server.uuid(id).unwrap();
    level.server.adopt_uuid(id, 7).unwrap();
    assert_eq!([made, 7].map(|uuid| level.server.find_by_uuid(uuid)), [None, Some(id)]);
    assert!(!has_uuid(&level.save(id)));
    level.server.set_uuid(id, 7).unwrap();
    assert!(has_uuid(&level.save(id)));
}

#[test]
fn a_save_that_one_feature_refuses_leaves_nothing_with_the_others() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [0.0; 3]);
    level.server.set_uuid(id, 7).unwrap();
    assert!(level.server.ignite(id, IVec3::Y, None));
    let save = level.save(id);
    level.server.despawn(id);

    let content = [&save[..save.len() - 4], b"VHCL\x01\xff"].concat();
    let damaged = [&content[..], &crc32fast::hash(&content).to_le_bytes()].concat();
    let error = level.server.load(id, Save::decode(&damaged).unwrap(), STONE, |_| Some(STONE));
    assert!(error.unwrap_err().to_string().contains("the save is damaged"));
    assert_eq!((level.server.groups().count(), level.server.find_by_uuid(7)), (0, None));
    assert_eq!((level.server.fire_spots(id).count(), level.server.physics_stats().awake), (0, 0));
}

#[test]
fn a_group_under_a_used_id_inherits_nothing() {
    let save_after = |prepare: fn(&mut Level, GroupId)| {
        let mut level = Level::filled(STONE);
        let id = level.add(cuboid([5, 1, 1], STONE), [0.0; 3]);
        prepare(&mut level, id);
        level.server.despawn(id);
        level
            .server
            .spawn(id, cuboid([1; 3], STONE), Pose::at(DVec3::Y), Default::default())
            .unwrap();
        level.save(id)
    };
    let used = save_after(|level, id| {
        let vehicle = zarith_core::vehicle::Vehicle::new(None, zarith_core::Direction::East, STONE);
        level.server.set_vehicle(id, Some(vehicle)).unwrap();
        level.server.set_uuid(id, 7).unwrap();
        assert!(level.server.ignite(id, IVec3::Y, None));
        level.mine(id, [3, 0, 0]);
    });
    assert_eq!(used, save_after(|_, _| {}));
}

#[test]
fn the_longest_name_that_a_mod_can_give_a_value_loads_again() {
    let mut level = Level::filled(STONE);
    let (id, name) = (level.add_block(STONE, [0.0; 3]), "n".repeat(32_768));
    let refused = level.server.set_mod_value(id, None, &name, Some(&[]));
    assert_eq!(refused, Err(ServerError::ModValueTooLarge(32_769)));
    assert_eq!(level.server.set_mod_value(id, None, &name[1..], Some(&[])), Ok(true));
    let copy = level.load(&level.save(id));
    assert_eq!(level.server.mod_value(copy, None, &name[1..]), Some(&[][..]));
}
