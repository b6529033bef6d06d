//! `zarith replay` and the capture format.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;
use zarith_cli::simulation::{Capture, MeshHash};
use zarith_cli::standin::StandIn;
use zarith_core::client::Client;
use zarith_core::glam::{DQuat, DVec3};
use zarith_core::{GroupId, Pose};
use zarith_formats::BlockState;
use zarith_server::{GroupFlags, PlayerId, Server};

use crate::fails;
use crate::simulate::{report, write_row};

/// Laid out from `docs/dev/protocol.md`, not by the tool: a row of stone, glass and stone arrives,
/// moves, and loses its last block.
const GOLDEN: &[u8] = include_bytes!("golden.zcap");
/// The client ticks before each of its payloads, and where that lies.
const GOLDEN_PAYLOADS: [(u32, std::ops::Range<usize>); 4] =
    [(1, 42..53), (0, 55..166), (1, 168..235), (2, 237..241)];

fn saved(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.zcap");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    let (_folder, path) = saved(bytes);
    fails([Path::new("replay"), &path])
}

/// The golden capture's packets, with these names for its states.
fn golden_with(states: &[&str]) -> Capture {
    let states = states.iter().map(|state| state.parse::<BlockState>().unwrap());
    let mut capture = Capture::new(states.collect());
    for (ticks, payload) in GOLDEN_PAYLOADS {
        (0..ticks).for_each(|_| capture.tick());
        capture.receive(GOLDEN[payload].to_vec());
    }
    (0..5).for_each(|_| capture.tick());
    capture
}

#[test]
fn captures_are_written_as_the_golden_one_is() {
    assert_eq!(golden_with(&["stone", "glass"]).encode(), GOLDEN);
}

#[test]
fn the_golden_capture_ends_with_the_mesh_of_stone_and_glass() {
    let (folder, path) = saved(GOLDEN);
    let hash_of = |states: &[&str]| {
        let [build, capture] = ["row.schem", "row.zcap"].map(|name| folder.path().join(name));
        write_row(&build, states);
        report("simulate --ticks 1 --capture", &[&capture, &build])["mesh_hash"].take()
    };
    let hash = hash_of(&["stone", "glass"]);
    assert_ne!(hash, hash_of(&["glass", "stone"]));
    let expected = json!({
        "client_ticks": 9, "packets": 4, "bytes": 193, "largest_payload": 111,
        "groups": 1, "blocks": 2, "quads": 11, "mesh_hash": hash,
    });
    assert_eq!(report("replay", &[&path]), expected);
}

#[test]
fn a_simulation_and_its_replays_report_the_same() {
    let (_folder, path) = saved(b"an older capture");
    let simulate = "simulate --groups 2 --ticks 40 --tps 15 --jitter-ms 80 --capture";
    let live = report(simulate, &[&path]);
    assert!(live["quads"].as_u64().unwrap() > 1000 && live["mesh_hash"].is_string());
    let capture = fs::read(&path).unwrap();
    for _ in 0..2 {
        assert_eq!(report("replay", &[&path]), live);
    }
    report(simulate, &[&path]);
    assert!(fs::read(&path).unwrap() == capture);
}

#[test]
fn a_replay_has_the_mesh_of_a_client_that_drew_every_tick_of_turns_and_edits() {
    let (group, ship) = (GroupId(5), zarith_cli::builtin::ship());
    let (mut game, mut server) = (StandIn::open(&[]).unwrap(), Server::new());
    let blocks = game.blocks(&ship).unwrap();
    game.supply_facts(&mut server);
    server.spawn(group, blocks.iter().copied(), Pose::default(), GroupFlags::SOLID).unwrap();
    server.start_tracking(PlayerId(1), group).unwrap();

    let (mut client, mut vertices) = (Client::new(), Vec::new());
    let mut capture = Capture::new(ship.palette);
    for tick in 1..80 {
        if tick < 30 {
            let rotation = DQuat::from_rotation_x(tick as f64 * 0.03);
            server.set_pose(group, Pose { origin: DVec3::X * tick as f64, rotation }).unwrap();
            let (position, state) = blocks[tick * 997 % blocks.len()];
            let cell = server.grid(group).unwrap().cell_at(position);
            server.remove_blocks(group, cell).unwrap();
            server.set_block(group, position.with_z(-1), state).unwrap();
        }
        server.tick(tick as i64);
        while let Some(outgoing) = server.poll_outgoing() {
            client.receive(&outgoing.payload).unwrap();
            capture.receive(outgoing.payload);
        }
        client.tick();
        capture.tick();
        client.update(group, &mut game, &mut vertices).unwrap();
    }
    let mut live = MeshHash::default();
    live.add(client.draw_list(group, 1.0, None), &vertices);
    let (_folder, path) = saved(&capture.encode());
    assert_eq!(report("replay", &[&path])["mesh_hash"], live.to_string());
}

#[test]
fn a_cut_or_damaged_capture_is_refused_with_its_cause() {
    let flipped = |at: usize| {
        let mut bytes = GOLDEN.to_vec();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (Vec::new(), "it is not a capture"),
        (flipped(0), "it is not a capture"),
        (flipped(4), "it is of version 3, and this tool reads 1"),
        (GOLDEN[..5].to_vec(), "cut short in the version"),
        (GOLDEN[..6].to_vec(), "cut short or damaged"),
        (GOLDEN[..GOLDEN.len() - 1].to_vec(), "cut short or damaged"),
        (flipped(70), "cut short or damaged"),
        ([GOLDEN, &[0]].concat(), "cut short or damaged"),
    ] {
        let message = refusal(&bytes);
        assert!(message.contains("run.zcap") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_whole_capture_of_impossible_contents_is_refused_with_its_cause() {
    let (mut cut_packet, mut endless) = (golden_with(&["stone"]), golden_with(&["stone"]));
    cut_packet.receive(vec![5, 1]);
    (0..4_000_000).for_each(|_| endless.tick());
    for (capture, cause) in [
        (golden_with(&["stone"]), "group 1 holds state 1, which has no name"),
        (golden_with(&["stone", "stone"]), "minecraft:stone is listed twice"),
        (
            cut_packet,
            "packet 5: a packet from the server is unreadable: cut short in the cell count",
        ),
        (endless, "it lasts 4000009 ticks, over the limit"),
    ] {
        let message = refusal(&capture.encode());
        assert!(message.contains(cause), "{message}");
    }
}
