use glam::{DVec3, IVec3, Vec3};
use zarith_core::replica::Replica;
use zarith_core::{CellId, Direction, Pose};
use zarith_server::{Intent, PlayerId, PlayerView, Server};

use crate::{GROUP, server_with};

const PLAYER: PlayerId = PlayerId(1);
const BLOCK: IVec3 = IVec3::new(-9, 0, 3);

/// A player whose eyes are `height` above the block uses it, and places against its top.
fn clicked(height: f64) -> (Server, CellId) {
    let mut server = server_with([BLOCK], Pose::default());
    let cell = server.grid(GROUP).unwrap().cell_at(BLOCK).unwrap();
    let mut replica = Replica::new();
    server.start_tracking(PLAYER, GROUP).unwrap();
    replica.receive(&server.poll_outgoing().unwrap().payload).unwrap();
    assert!(replica.use_block(GROUP, cell, Direction::East, false));
    assert!(replica.place_block(GROUP, cell, Direction::Up, Vec3::new(-8.75, 1.0, 3.0), true));
    assert!(!replica.use_block(GROUP, CellId(cell.0 + 1), Direction::East, false));

    let eye = DVec3::new(-8.5, 1.0 + height, 3.5);
    server.update_player(PLAYER, PlayerView { eye, reach: 4.5 }).unwrap();
    while let Some(payload) = replica.poll_outgoing() {
        server.receive(PLAYER, &payload).unwrap();
    }
    (server, cell)
}

#[test]
fn clicks_within_reach_become_intents() {
    let (mut server, _) = clicked(6.9);
    let Some(Intent::Use { player, group, position, side, off_hand, .. }) = server.poll_intent()
    else {
        panic!("using is missing");
    };
    assert_eq!((player, group, position), (PLAYER, GROUP, BLOCK));
    assert_eq!((side, off_hand), (Direction::East, false));
    let Some(Intent::Place { against, side, point, off_hand, .. }) = server.poll_intent() else {
        panic!("placing is missing");
    };
    assert_eq!((against, side, off_hand), (BLOCK, Direction::Up, true));
    assert!(point.abs_diff_eq(Vec3::new(0.25, 1.0, 0.0), 1.0 / 256.0), "{point}");
}

#[test]
fn clicks_from_afar_or_on_a_block_that_has_gone_do_not() {
    assert_eq!(clicked(7.1).0.poll_intent(), None);
    let (mut server, cell) = clicked(1.0);
    server.remove_blocks(GROUP, [cell]).unwrap();
    assert_eq!(server.poll_intent(), None);
}
