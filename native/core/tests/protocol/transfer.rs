//! Groups that arrive in parts.

use zarith_core::glam::IVec3;
use zarith_core::grid::Grid;
use zarith_core::replica::{Change, Replica, ReplicaError};
use zarith_core::wire::{GroupFlags, PART_BYTES, SpawnPart, ToClient, spawn_payloads};
use zarith_core::{CellId, GroupId};

use crate::{Driven, GROUP, at_x, moved, removed, replica_of, row, solid};

/// 8,000 bricks of one block each, which take three parts.
fn scattered() -> Grid {
    Grid::from_blocks((0..8000).map(|n| (IVec3::new(n % 100, 0, n / 100) * 8, solid(1)))).unwrap()
}

fn parts(transfer: u32) -> [Vec<u8>; 3] {
    let payloads = spawn_payloads(
        GROUP,
        transfer,
        0,
        &at_x(0.0),
        GroupFlags::SOLID,
        &scattered(),
        &Default::default(),
    );
    payloads.try_into().unwrap()
}

fn receive_all<'a>(replica: &mut Replica, payloads: impl IntoIterator<Item = &'a Vec<u8>>) {
    payloads.into_iter().for_each(|payload| replica.receive(payload).unwrap());
}

#[test]
fn a_small_group_is_one_plain_spawn() {
    let payloads =
        spawn_payloads(GROUP, 1, 0, &at_x(0.0), GroupFlags::SOLID, &row(100), &Default::default());
    assert_eq!(payloads, [crate::spawn(row(100)).encode()]);
}

#[test]
fn parts_may_repeat_and_come_in_any_order() {
    let parts = parts(1);
    for order in [[0, 0, 1, 2], [2, 1, 2, 0], [1, 0, 1, 2]] {
        let mut replica = Replica::new();
        receive_all(&mut replica, order[..3].iter().map(|&index| &parts[index]));
        assert!(replica.group(GROUP).is_none());
        receive_all(&mut replica, [&parts[order[3]]]);
        assert!(*replica.grid() == scattered());
        receive_all(&mut replica, &parts);
        assert_eq!(replica.changes(), [Change::Spawned(GROUP)]);
    }
}

#[test]
fn edits_and_the_newest_pose_wait_for_the_last_part() {
    let (mut replica, parts) = (Replica::new(), parts(1));
    receive_all(&mut replica, &parts[..1]);
    let (group, position) = (GROUP, IVec3::NEG_Y);
    for packet in [
        removed(0),
        ToClient::Placed { group, position, block: solid(2) },
        ToClient::State { group, cell: CellId(8000 * 512 + 7 * 64), block: solid(3) },
        ToClient::State { group, cell: CellId(1), block: solid(4) },
        moved(2, 5.0),
        moved(1, 4.0),
    ] {
        replica.take(packet);
    }
    receive_all(&mut replica, &parts[1..]);
    let blocks = [IVec3::ZERO, position, IVec3::X].map(|at| replica.grid().block_at(at));
    assert_eq!((blocks, replica.drawn_x()), ([None, Some(solid(3)), None], 5.0));
}

#[test]
fn a_new_transfer_displaces_an_unfinished_one_with_its_edits() {
    let (mut replica, old, new) = (Replica::new(), parts(1), parts(2));
    receive_all(&mut replica, &old[..2]);
    replica.take(removed(0));
    receive_all(&mut replica, [&new[0], &old[2], &new[1], &new[2]]);
    assert!(*replica.grid() == scattered());
}

#[test]
fn a_despawn_ends_a_transfer() {
    let (mut replica, parts) = (Replica::new(), parts(1));
    receive_all(&mut replica, &parts[..2]);
    replica.take(ToClient::Despawn { groups: vec![GROUP] });
    receive_all(&mut replica, &parts[2..]);
    assert!(replica.changes().is_empty());
}

#[test]
fn a_stray_part_does_not_swallow_the_edits_of_a_group_on_screen() {
    let mut replica = replica_of(row(3));
    receive_all(&mut replica, &parts(1)[1..2]);
    replica.take(removed(0));
    assert_eq!(replica.grid().len(), 2);
}

#[test]
fn damaged_parts_are_named_and_leave_the_old_group() {
    let (mut replica, mut parts) = (replica_of(row(3)), parts(1));
    *parts[2].last_mut().unwrap() = 0xFF;
    receive_all(&mut replica, &parts[..2]);
    let part = SpawnPart { transfer: 1, index: 2, count: 4, bytes: vec![] };
    let miscounted = ToClient::SpawnPart { group: GROUP, part }.encode();
    for (payload, cause) in [
        (&miscounted, "part count: 4, where earlier parts said 3"),
        (&parts[2], "a cell weighs but is not present"),
    ] {
        let message = replica.receive(payload).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(replica.changes().is_empty() && *replica.grid() == row(3));
}

#[test]
fn unfinished_transfers_hold_at_most_128_mib() {
    let mut replica = Replica::new();
    let first_part = |id| {
        let part = SpawnPart { transfer: 1, index: 0, count: 2, bytes: vec![0; PART_BYTES] };
        ToClient::SpawnPart { group: GroupId(id), part }.encode()
    };
    let refused = (0..=1024).find(|&id| replica.receive(&first_part(id)).is_err()).unwrap();
    assert!(refused > 1000, "{refused}");
    assert_eq!(replica.receive(&first_part(refused)), Err(ReplicaError::Backlog(GroupId(refused))));
    replica.forget(GroupId(0));
    assert_eq!(replica.receive(&first_part(refused)), Ok(()));
}
