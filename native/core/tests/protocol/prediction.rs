//! The local player's break, before the server has answered.

use zarith_core::glam::IVec3;
use zarith_core::replica::{Change, Replica};
use zarith_core::wire::{ToClient, ToServer};
use zarith_core::{CellId, GroupId};

use crate::{Driven, GROUP, removed, replica_of, row, solid, spawn};

const CELL: CellId = CellId(2);
const POSITION: IVec3 = IVec3::new(2, 0, 0);
const EDITED: [Change; 1] = [Change::Edited { group: GROUP, position: POSITION }];

/// A row of three whose last block has just been broken.
fn broken() -> Replica {
    let mut replica = replica_of(row(3));
    assert!(replica.break_block(GROUP, CELL));
    assert_eq!(replica.changes(), EDITED);
    replica
}

fn length(replica: &Replica) -> f32 {
    replica.group(GROUP).unwrap().bounds().unwrap().max.x
}

#[test]
fn a_break_shows_at_once_and_sends_one_mine() {
    let mut replica = broken();
    assert_eq!((replica.grid().block_at(POSITION), length(&replica)), (None, 2.0));
    for (group, cell) in [(GROUP, CELL), (GROUP, CellId(9)), (GroupId(1), CellId(0))] {
        assert!(!replica.break_block(group, cell));
    }
    let sent = Vec::from_iter(std::iter::from_fn(|| replica.poll_outgoing()));
    assert_eq!(sent, [ToServer::Mine { group: GROUP, cell: CELL }.encode()]);
}

#[test]
fn an_unconfirmed_break_returns_on_tick_30_and_a_late_confirmation_removes_it_again() {
    let mut replica = broken();
    replica.ticks(29);
    assert!(!replica.grid().is_live(CELL) && replica.changes().is_empty());
    replica.tick();
    assert_eq!((replica.grid(), length(&replica)), (&row(3), 3.0));
    assert_eq!(replica.changes(), EDITED);

    replica.take(removed(CELL.0));
    replica.ticks(100);
    assert!(!replica.grid().is_live(CELL));
    assert_eq!(replica.changes(), EDITED);
}

#[test]
fn a_break_confirmed_on_tick_29_never_flickers() {
    let mut replica = broken();
    replica.ticks(29);
    replica.take(removed(CELL.0));
    replica.ticks(100);
    assert!(!replica.grid().is_live(CELL) && replica.changes().is_empty());
}

#[test]
fn each_break_has_its_own_30_ticks() {
    let mut replica = broken();
    replica.ticks(10);
    replica.break_block(GROUP, CellId(0));
    let live_after = [19, 1, 9, 1].map(|ticks| {
        replica.ticks(ticks);
        replica.grid().len()
    });
    assert_eq!(live_after, [1, 2, 2, 3]);
}

#[test]
fn a_block_that_changed_meanwhile_returns_as_the_new_one() {
    let mut replica = broken();
    replica.take(ToClient::State { group: GROUP, cell: CELL, block: solid(7) });
    assert!(!replica.grid().is_live(CELL) && replica.changes().is_empty());
    replica.ticks(30);
    assert_eq!(replica.grid().block_at(POSITION), Some(solid(7)));
}

#[test]
fn a_block_placed_in_the_gap_does_not_inherit_the_old_timer() {
    let mut replica = broken();
    replica.ticks(20);
    replica.take(ToClient::Placed { group: GROUP, position: POSITION, block: solid(7) });
    assert!(replica.break_block(GROUP, CELL));
    replica.ticks(29);
    assert!(!replica.grid().is_live(CELL));
}

#[test]
fn a_fresh_spawn_ends_the_predictions() {
    let mut replica = broken();
    let mut without = row(3);
    without.remove(CELL);
    replica.take(spawn(without.clone()));
    replica.ticks(100);
    assert_eq!(replica.grid(), &without);
}
