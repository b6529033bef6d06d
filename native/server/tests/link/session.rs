//! Greetings, bad packets, and staying in step through a session.

use glam::{DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::wire::{Greeting, PROTOCOL, ToClient, ToServer};
use zarith_core::{CellId, Pose, StateId};

use crate::link::{GROUP, Link, PLAYER};

#[test]
fn a_client_of_another_protocol_is_answered_and_then_refused_with_both_versions() {
    let mut server = Link::new(0).server;
    let greeting = ToServer::Greeting(Greeting { protocol: 77, version: "9.9".to_owned() });
    let both = format!(
        "the server has Zarith {} (protocol {PROTOCOL}) but the client has Zarith 9.9 (protocol 77)",
        env!("CARGO_PKG_VERSION")
    );
    for packet in [greeting, ToServer::Mine { group: GROUP, cell: CellId(0) }] {
        let message = server.receive(PLAYER, &packet.encode()).unwrap_err().to_string();
        assert!(message.contains(&both), "{message}");
    }
    let answer = ToClient::decode(&server.poll_outgoing().unwrap().payload);
    assert_eq!(answer, Ok(ToClient::Greeting(Greeting::ours())));
}

#[test]
fn a_bad_packet_names_its_sender_and_cause_and_changes_nothing() {
    let mut link = Link::new(0).with_row(3, Pose::default());
    link.stand(DVec3::ZERO, 4.5);
    link.run(2);
    let packets = link.received.len();
    for (payload, cause) in [
        (&[][..], "cut short in the packet type"),
        (&[2], "cut short in the group"),
        (&[2, 7], "cut short in the cell"),
        (&[2, 7, 0, 0], "left over"),
        (&[200, 7, 0], "200 is not one this version reads"),
    ] {
        let message = link.server.receive(PLAYER, payload).unwrap_err().to_string();
        assert!(message.contains("player 1") && message.contains(cause), "{message}");
    }
    link.run(2);
    assert_eq!((link.server.grid(GROUP).unwrap().len(), link.received.len()), (3, packets));
}

#[test]
fn both_sides_agree_after_any_mix_of_edits_breaks_and_tracking() {
    for seed in 0..40 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut link = Link::new(seed).with_row(3, Pose::default());
        (link.jitter_ms, link.break_ticks) = (100.0, 6);
        link.stand(DVec3::ZERO, 4.5);
        for _ in 0..400 {
            let position = IVec3::from([(); 3].map(|()| random.random_range(-1..2)));
            let state = StateId(random.random_range(0..4));
            let seen = link.replica.group(GROUP).and_then(|group| group.grid().cell_at(position));
            let held = link.server.grid(GROUP).unwrap().cell_at(position);
            match random.random_range(0..100) {
                0..35 => _ = link.server.set_block(GROUP, position, state).unwrap(),
                35..50 => _ = link.server.remove_blocks(GROUP, held).unwrap(),
                50..70 => _ = seen.map(|cell| link.replica.break_block(GROUP, cell)),
                70 => link.server.stop_tracking(PLAYER, GROUP),
                71..74 => link.server.start_tracking(PLAYER, GROUP).unwrap(),
                _ => link.run(1),
            }
        }
        if link.server.trackers(GROUP).next().is_none() {
            link.server.start_tracking(PLAYER, GROUP).unwrap();
        }
        link.run(40);
        assert!(link.is_in_sync(), "seed {seed}");
    }
}
