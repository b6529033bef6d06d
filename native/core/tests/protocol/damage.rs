//! Cut and corrupt packets: each gives an error that names the cause, and changes nothing.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::bytes::DecodeError;
use zarith_core::limits::{PAYLOAD_TO_CLIENT, PAYLOAD_TO_SERVER};
use zarith_core::replica::{Replica, ReplicaError};
use zarith_core::wire::{ToClient, ToServer};

use crate::examples::{example, examples};
use crate::{Driven, GROUP};

fn replica_with_the_golden_group() -> Replica {
    let mut replica = Replica::new();
    replica.receive(&example("client", "GROUP_SPAWN")).unwrap();
    replica
}

/// Hands over `payload`. If it is refused, nothing in the replica may differ.
fn refusal(payload: &[u8]) -> Option<ReplicaError> {
    let mut replica = replica_with_the_golden_group();
    let before = format!("{replica:?}");
    let error = replica.receive(payload).err();
    match error {
        // The replica rightly remembers that the server is of another version.
        Some(ReplicaError::Version(_)) => {}
        Some(_) => assert_eq!(format!("{replica:?}"), before, "{payload:02x?}"),
        // Without a checksum, damage can spell another valid packet, which must be safe to play.
        None => {
            replica.ticks(4);
            let pose = replica.group(GROUP).map(|group| group.render_pose(0.5)).unwrap_or_default();
            assert!(pose.origin.is_finite() && pose.rotation.is_normalized(), "{payload:02x?}");
        }
    }
    error
}

fn corruptions(payload: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(payload[0].into());
    (0..1000).map(move |_| {
        let mut bytes = payload.to_vec();
        for _ in 0..random.random_range(1..=3) {
            let at = random.random_range(0..bytes.len());
            match random.random_range(0..4) {
                0 => bytes[at] ^= 1 << random.random_range(0..8),
                1 => bytes[at] = random.random(),
                2 => bytes[at] = 0xFF,
                _ => bytes.insert(at, random.random()),
            }
        }
        bytes
    })
}

#[test]
fn every_prefix_of_every_packet_is_cut_short() {
    for (name, payload) in examples("client") {
        for length in 0..payload.len() {
            let message = refusal(&payload[..length]).unwrap().to_string();
            assert!(message.contains("cut short in the "), "{name} at {length}: {message}");
        }
    }
    for (name, payload) in examples("server") {
        for length in 0..payload.len() {
            let error = ToServer::decode(&payload[..length]).unwrap_err();
            assert!(matches!(error, DecodeError::Truncated { .. }), "{name} at {length}: {error}");
        }
    }
}

#[test]
fn bytes_after_any_packet_are_refused() {
    let extended = |(_, payload): (_, Vec<u8>)| [payload, vec![0, 0]].concat();
    let trailing = DecodeError::Trailing { count: 2 };
    for payload in examples("client").into_iter().map(extended) {
        assert_eq!(refusal(&payload), Some(trailing.clone().into()));
    }
    for payload in examples("server").into_iter().map(extended) {
        assert_eq!(ToServer::decode(&payload), Err(trailing.clone()));
    }
}

#[test]
fn seeded_corruption_is_refused_or_is_a_packet_that_plays_safely() {
    for (name, payload) in examples("client") {
        let refused = corruptions(&payload).filter_map(|bytes| refusal(&bytes)).count();
        assert!(refused > 300, "{name}: {refused}");
    }
    for (name, payload) in examples("server") {
        let read: Vec<_> =
            corruptions(&payload).filter_map(|bytes| ToServer::decode(&bytes).ok()).collect();
        assert!(read.len() < 700, "{name}: {}", read.len());
        for packet in read {
            assert_eq!(ToServer::decode(&packet.encode()), Ok(packet));
        }
    }
}

#[test]
fn each_impossible_value_is_named() {
    const NAN: [u8; 8] = f64::NAN.to_le_bytes();
    const FAR: [u8; 8] = 32_000_001_f64.to_le_bytes();
    // The packet, where to overwrite it, with what, and the cause.
    let cases: &[(&str, usize, &[u8], &str)] = &[
        ("GROUP_POSE", 0, &[200], "packet type: 200 is not one this version reads"),
        ("GROUP_POSE", 1, &[0xFF; 5], "group: the varint does not fit"),
        ("GROUP_POSE", 11, &NAN, "origin: NaN"),
        ("GROUP_POSE", 11, &FAR, "is not a position in the world"),
        ("GROUP_POSE", 59, &NAN, "rotation: NaN"),
        ("GROUP_POSE", 59, &[0; 8], "is not a unit quaternion"),
        ("GROUP_POSE", 67, &[4], "pose flags: bits 0x04 are reserved"),
        ("GROUP_FIRES", 3, &[0x81, 0x08], "fire count is 1025, over the limit of 1024"),
        ("GROUP_FIRES", 4, &[0, 0x10], "fire spot: [4096, 9, 256] is over 4096 blocks"),
        ("GROUP_SPAWN", 67, &[0x80], "group flags: bits 0x80 are reserved"),
        ("GROUP_SPAWN", 68, &[0x81, 0x80, 0x04], "brick count is 65537, over the limit of 65536"),
        ("GROUP_SPAWN", 69, &[0, 2], "over 4096 blocks from the group's origin"),
        ("GROUP_SPAWN", 75, &[0], "palette: it is empty"),
        ("GROUP_SPAWN", 75, &[0x81, 0x04], "palette size is 513, over the limit of 512"),
        ("GROUP_SPAWN", 79, &[1], "state 1 is listed twice"),
        ("GROUP_SPAWN", 80, &[0], "the brick has no layer"),
        ("GROUP_SPAWN", 81, &[0, 0], "a listed layer is empty"),
        ("GROUP_SPAWN", 89, &[7], "a cell is live but not present"),
        ("GROUP_SPAWN", 98, &[1], "a cell collides but does not weigh"),
        ("GROUP_SPAWN", 105, &[7], "a cell weighs but is not present"),
        ("GROUP_SPAWN", 145, &[0x27], "palette indices: 3 is not below 3"),
        ("GROUP_SPAWN", 145, &[0x04], "no cell has state 5"),
        ("GROUP_SPAWN", 146, &[0; 6], "two bricks are at [0, 0, 0]"),
        ("GROUP_REMOVED", 3, &[0x81, 0x80, 0x02], "cell count is 32769, over the limit"),
        ("GROUP_STATE", 3, &[9], "cell 9 has never held a block"),
        ("GROUP_STATE", 7, &[3], "kind: 3 is not below 3"),
        ("GROUP_PLACED", 11, &[0, 0x10], "[-2, 9, 4096] is over 4096 blocks"),
        ("SPAWN_PART", 4, &[3], "part index: 3 is not below 3"),
        ("SPAWN_PART", 5, &[0x81, 0x03], "part count is 385, over the limit of 384"),
        ("SPAWN_PART", 6, &[0x81, 0x80, 0x08], "part size is 131073, over the limit"),
        ("GROUP_WHEELS", 16, &[86], "wheel count is 86, over the limit of 85"),
        ("GROUP_VEHICLE", 25, &[1], "cannot face up or down"),
        ("GROUP_VEHICLE", 27, &[0x81, 0x02], "settings count is 257, over the limit of 256"),
        ("GROUP_VEHICLE", 31, &[0], "must start with a version"),
        ("GROUP_VEHICLE", 35, &[0x40], "steer angle: 2 is not between 0 and 1.5"),
        ("GROUP_VEHICLE", 41, &[86], "wheel count is 86, over the limit of 85"),
        ("GROUP_VEHICLE", 64, &[0], "0 states for 1 wheels"),
        ("GREETING", 6, &[0xFF], "mod version: invalid utf-8"),
    ];
    for &(name, at, patch, cause) in cases {
        let mut payload = example("client", name);
        payload[at..at + patch.len()].copy_from_slice(patch);
        let message = refusal(&payload).map(|error| error.to_string()).unwrap_or_default();
        assert!(message.contains(cause), "{name} at {at}: {message:?} lacks {cause:?}");
    }
}

#[test]
fn an_oversized_payload_is_refused_unread() {
    let down = ToClient::decode(&vec![3; PAYLOAD_TO_CLIENT + 1]).unwrap_err();
    assert_eq!(down.to_string(), "the payload size is 1048577, over the limit of 1048576");
    let up = ToServer::decode(&vec![2; PAYLOAD_TO_SERVER + 1]).unwrap_err();
    assert_eq!(up.to_string(), "the payload size is 32768, over the limit of 32767");
}
