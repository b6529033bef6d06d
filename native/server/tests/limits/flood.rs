//! Players who send too much, and those who only seem to.

use std::iter;

use glam::DVec3;
use zarith_core::limits::{PACKET_BURST, PACKETS_PER_TICK};
use zarith_core::wire::{Greeting, ToServer};
use zarith_core::{CellId, Direction, GroupId};
use zarith_server::{PlayerId, PlayerView, Server, ServerError};

use crate::cap::{MIB, capped, peak_of};
use crate::level::{AIR, Level, PLAYER, STONE, cuboid};

const OTHER: PlayerId = PlayerId(2);
/// A step, a push, and a click with each hand.
const BUSIEST_TICK: usize = 4;

/// Two players beside a block, and a packet that uses it.
fn beside_a_block() -> (Server, Vec<u8>) {
    let mut level = Level::filled(AIR);
    let group = level.add_driven(cuboid([1; 3], STONE), Default::default());
    for player in [PLAYER, OTHER] {
        level.server.update_player(player, PlayerView { eye: DVec3::Y, reach: 4.5 }).unwrap();
    }
    let click = ToServer::Use { group, cell: CellId(0), side: Direction::Up, off_hand: false };
    (level.server, click.encode())
}

/// How many of `count` clicks become intents.
fn heard(server: &mut Server, player: PlayerId, click: &[u8], count: usize) -> usize {
    (0..count).for_each(|_| _ = server.receive(player, click));
    iter::from_fn(|| server.poll_intent()).count()
}

#[test]
fn a_flood_is_cut_to_the_rate_and_costs_nobody_else() {
    let (mut server, click) = beside_a_block();
    assert_eq!(heard(&mut server, PLAYER, &click, 10_000), PACKET_BURST);
    let message = "player 1 is throttled: the limit is 80 packets a tick, or 4800 at once";
    assert_eq!(server.receive(PLAYER, &click).unwrap_err().to_string(), message);
    for time in 0..20 {
        server.tick(time);
        assert_eq!(heard(&mut server, PLAYER, &click, 1000), PACKETS_PER_TICK);
        assert_eq!(heard(&mut server, OTHER, &click, 3), 3);
    }
    (20..1000).for_each(|time| server.tick(time));
    assert_eq!(heard(&mut server, PLAYER, &click, 10_000), PACKET_BURST, "quiet saves up no more");
}

#[test]
fn the_busiest_player_is_heard_through_stalls_and_on_a_crawling_server_with_frozen_time() {
    let (mut server, click) = beside_a_block();
    // How many of the client's ticks pass in each of the server's.
    let stall = || iter::once(60 * 20).chain([1; 100]);
    for client_ticks in stall().chain(stall()).chain([20; 600]) {
        let sent = client_ticks * BUSIEST_TICK;
        assert_eq!(heard(&mut server, PLAYER, &click, sent), sent);
        server.tick(0);
    }
}

#[test]
fn a_million_packets_of_any_kind_queue_up_nothing_to_speak_of() {
    capped(256, || {
        let greeting = ToServer::Greeting(Greeting::ours()).encode();
        let aimless = ToServer::Mine { group: GroupId(99), cell: CellId(0) }.encode();
        for payload in [greeting, aimless, vec![200], beside_a_block().1] {
            let (mut server, throttled) = (beside_a_block().0, Err(ServerError::Throttled(PLAYER)));
            let outcomes = (0..1_000_000).map(|_| server.receive(PLAYER, &payload));
            let (read, peak) = peak_of(|| outcomes.filter(|it| *it != throttled).count());
            assert!(read == PACKET_BURST && peak < MIB, "{read} were read, into {peak} bytes");
        }
    });
}

#[test]
fn a_long_version_is_not_repeated_in_the_refusal() {
    let greeting = ToServer::Greeting(Greeting { protocol: 0, version: "\n".repeat(30_000) });
    let message = Server::new().receive(PLAYER, &greeting.encode()).unwrap_err().to_string();
    assert!(message.len() < 300 && !message.contains('\n'), "{message}");
}
