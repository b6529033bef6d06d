//! The replica: greetings, edits, stray packets, pausing and rest.

use zarith_core::glam::IVec3;
use zarith_core::replica::{Change, Replica};
use zarith_core::wire::{Greeting, GroupFlags, PROTOCOL, PoseUpdate, ToClient, ToServer};
use zarith_core::{CellId, GroupId};

use crate::examples::examples;
use crate::{Driven, GROUP, at_x, moved, removed, replica_of, row, solid, spawn};

/// Plays poses with these stamps, one per tick, a block apart from x = 1 on.
fn glide(replica: &mut Replica, stamps: std::ops::Range<i64>) {
    for (time, x) in stamps.zip(1..) {
        replica.take(moved(time, x.into()));
        replica.tick();
    }
}

#[test]
fn the_first_packet_is_the_greeting() {
    let mut replica = Replica::new();
    let first = ToServer::decode(&replica.poll_outgoing().unwrap());
    assert_eq!((first, replica.poll_outgoing()), (Ok(ToServer::Greeting(Greeting::ours())), None));
}

#[test]
fn a_server_of_another_protocol_is_refused_with_both_versions() {
    let mut replica = Replica::new();
    let theirs = Greeting { protocol: 77, version: "9.9\n".to_owned() };
    let expected = format!(
        "the server has Zarith 9.9\\n (protocol 77) but the client has Zarith {} (protocol \
         {PROTOCOL}); install the same version on both",
        env!("CARGO_PKG_VERSION")
    );
    for payload in [ToClient::Greeting(theirs).encode(), spawn(row(1)).encode(), vec![200]] {
        assert_eq!(replica.receive(&payload).unwrap_err().to_string(), expected);
    }
    assert_eq!(replica.groups().count(), 0);
}

#[test]
fn another_mod_version_of_the_same_protocol_is_accepted() {
    let mut replica = Replica::new();
    replica.take(ToClient::Greeting(Greeting { protocol: PROTOCOL, version: "9.9".to_owned() }));
    replica.take(spawn(row(1)));
    assert_eq!(replica.changes(), [Change::Spawned(GROUP)]);
}

#[test]
fn packets_about_an_unknown_group_leave_no_trace() {
    let mut replica = Replica::new();
    // The last three are about the player, and hold whether or not the group has arrived.
    let is_kept =
        |name: &str| ["SPAWN", "DRAG_MODE", "HELD", "BOARD"].iter().any(|n| name.contains(n));
    for (_, payload) in examples("client").iter().filter(|it| !is_kept(it.0) && it.0 != "GREETING")
    {
        replica.receive(payload).unwrap();
    }
    replica.take(ToClient::Despawn { groups: vec![GroupId(7)] });
    assert_eq!(format!("{replica:?}"), format!("{:?}", Replica::new()));
}

#[test]
fn an_edit_is_reported_once_however_often_it_arrives() {
    let mut replica = replica_of(row(3));
    let (group, far) = (GROUP, IVec3::new(-20, 0, 0));
    for (packet, position) in [
        (removed(0), IVec3::ZERO),
        (ToClient::State { group, cell: CellId(1), block: solid(2) }, IVec3::X),
        (ToClient::Placed { group, position: far, block: solid(3) }, far),
    ] {
        replica.take(packet.clone());
        replica.take(packet);
        assert_eq!(replica.changes(), [Change::Edited { group, position }]);
    }
    replica.take(removed(u32::MAX));
    let states: Vec<_> = replica.grid().blocks().map(|b| (b.0.0, b.2.state.0)).collect();
    assert_eq!(states, [(1, 2), (2, 1), (516, 3)]);
    assert_eq!(replica.group(GROUP).unwrap().bounds().unwrap().min.x, -20.0);

    (0..2).for_each(|_| replica.take(ToClient::Despawn { groups: vec![GROUP] }));
    assert_eq!(replica.changes(), [Change::Despawned(GROUP)]);
}

#[test]
fn repeated_and_late_poses_change_nothing() {
    let (mut clean, mut noisy) = (replica_of(row(1)), replica_of(row(1)));
    for time in 1..50 {
        let fresh = moved(time, time as f64);
        let update =
            PoseUpdate { game_time: time - 2, pose: at_x(-9.0), solid: false, teleported: true };
        clean.take(fresh.clone());
        for packet in [fresh.clone(), ToClient::Pose { group: GROUP, update }, fresh] {
            noisy.take(packet);
            assert_eq!(noisy.group(GROUP).unwrap().flags(), GroupFlags::SOLID);
        }
        clean.tick();
        noisy.tick();
        assert_eq!(noisy.drawn_x(), clean.drawn_x());
    }
    assert_eq!(clean.drawn_x(), 47.0);
}

#[test]
fn nothing_moves_or_expires_while_the_game_is_paused() {
    let mut replica = replica_of(row(2));
    glide(&mut replica, 1..11);
    replica.break_block(GROUP, CellId(0));
    let frame = |replica: &Replica| replica.group(GROUP).unwrap().render_pose(0.5);
    let paused = frame(&replica);
    for time in 11..111 {
        replica.take(moved(time, time as f64));
        assert_eq!((frame(&replica), replica.grid().len()), (paused, 1));
    }
    replica.tick();
    assert!(replica.drawn_x() > 100.0, "it catches up with a server that ran on");
}

#[test]
fn a_group_is_at_rest_on_its_twentieth_still_tick() {
    let mut replica = replica_of(row(1));
    glide(&mut replica, 1..11);
    replica.ticks(2);
    assert_eq!(replica.drawn_x(), 10.0);
    for still in 0..25 {
        let group = replica.group(GROUP).unwrap();
        assert_eq!((group.still_ticks(), group.is_at_rest()), (still, still >= 20));
        replica.tick();
    }
}

#[test]
fn playback_starts_afresh_when_the_stamps_fall_far_back() {
    let mut replica = replica_of(row(1));
    glide(&mut replica, 9000..9050);
    glide(&mut replica, 100..110);
    assert_eq!(replica.drawn_x(), 8.0);
}

#[test]
fn a_level_whose_stamps_run_a_little_behind_the_last_one_plays_smoothly() {
    let mut replica = replica_of(row(1));
    glide(&mut replica, 500..550);
    replica.forget(GROUP);
    replica.take(spawn(row(1)));
    glide(&mut replica, 100..110);
    assert_eq!(replica.drawn_x(), 8.0, "two ticks behind, not pinned to the newest pose");
}

#[test]
fn extreme_stamps_are_safe() {
    let mut replica = replica_of(row(1));
    for (time, x) in [i64::MAX, i64::MAX - 1, i64::MIN, i64::MIN + 1, 0].into_iter().zip(1..) {
        replica.take(moved(time, x.into()));
        replica.ticks(5);
        assert!((0.0..=5.0).contains(&replica.drawn_x()));
    }
    glide(&mut replica, 5..105);
    assert!((replica.drawn_x() - 98.0).abs() < 0.5, "{}", replica.drawn_x());
}
