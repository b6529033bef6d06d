//! Packets to a client, which plays them back, draws them and acts on what it sees.

use std::mem::take;

use zarith_core::client::Client;
use zarith_core::glam::DQuat;
use zarith_core::vehicle::VehicleState;
use zarith_core::wire::{Greeting, SpawnPart, ToClient, ToServer};

use crate::examples::{example, examples};
use crate::game::Game;
use crate::level::{GROUP, Level};
use crate::screen::Screen;
use crate::{SEPARATOR, Target, pieces};

/// An input is a row of payloads, each after a byte that says what the client does next.
pub const TARGET: Target = Target { run, seeds };

/// The bits of that byte: how many ticks pass, whether a frame is drawn, and a block then broken.
const TICKS: u8 = 0b11;
const DRAW: u8 = 0b100;
const BREAK: u8 = 0b1000;
/// More frames would only slow the search.
const MAX_FRAMES: usize = 4;

fn seeds() -> Vec<Vec<u8>> {
    let step = |then: u8, payload: &[u8]| [&[then], payload].concat();
    let spawn = example("client", "GROUP_SPAWN");
    let after_spawn = |payload: Vec<u8>| {
        let vehicle = example("client", "GROUP_VEHICLE");
        [step(DRAW, &spawn), step(0, &vehicle), step(TICKS, &payload)].join(SEPARATOR)
    };
    // These two need a protocol number and earlier packets that their examples do not have.
    let plain =
        examples("client").into_iter().filter(|it| !["GREETING", "POSE_BATCH"].contains(&it.0));
    let greeting = ToClient::Greeting(Greeting::ours()).encode();
    let mut seeds: Vec<_> = plain.map(|it| it.1).chain([greeting]).map(after_spawn).collect();

    let (first, second) = spawn[3..].split_at(spawn.len() / 2);
    let part = |index, bytes: &[u8]| {
        let part = SpawnPart { transfer: 1, index, count: 2, bytes: bytes.into() };
        ToClient::SpawnPart { group: GROUP, part }.encode()
    };
    let edit = example("client", "GROUP_PLACED");
    seeds.push(
        [step(0, &part(0, first)), step(1, &edit), step(1, &part(1, second))].join(SEPARATOR),
    );

    let mut level = Level::with_car();
    (0..5).for_each(|_| level.tick());
    let session = level.sent.iter().flatten().zip([DRAW | BREAK, 1, 0, 1].into_iter().cycle());
    seeds.push(
        session.map(|(payload, then)| step(then, payload)).collect::<Vec<_>>().join(SEPARATOR),
    );
    seeds
}

fn run(input: &[u8]) -> bool {
    let (mut client, mut screen) = (Client::new(), Screen::new(Game::default()));
    let (mut is_accepted, mut frames) = (true, 0);
    for (&then, payload) in pieces(input).filter_map(<[u8]>::split_first) {
        check_round_trip(payload);
        is_accepted &= client.receive(payload).is_ok();
        (0..then & TICKS).for_each(|_| client.tick());
        if then & DRAW != 0 && frames < MAX_FRAMES {
            frames += 1;
            if let Some((group, hit)) = screen.show(&mut client).filter(|_| then & BREAK != 0) {
                client.break_block(group, hit.cell);
            }
        }
    }
    (0..4).for_each(|_| client.tick());
    screen.show(&mut client);
    while let Some(payload) = client.poll_outgoing() {
        ToServer::decode(&payload).unwrap();
    }
    is_accepted
}

fn check_round_trip(payload: &[u8]) {
    let Ok(mut packet) = ToClient::decode(payload) else { return };
    let mut again = ToClient::decode(&packet.encode()).unwrap();
    let (turns, turns_again) = (take_turns(&mut packet), take_turns(&mut again));
    assert!(turns.iter().zip(&turns_again).all(|(a, b)| a.angle_between(*b) < 1e-3));
    assert_eq!(again, packet);
}

/// A rotation is normalised and a wheel's roll wrapped, so these keep their meaning but not their bits.
fn take_turns(packet: &mut ToClient) -> Vec<DQuat> {
    let rolls = |state: &mut VehicleState| {
        state.wheels.iter_mut().map(|wheel| DQuat::from_rotation_x(take(&mut wheel.roll))).collect()
    };
    match packet {
        ToClient::Spawn { data, .. } => {
            let wheels = data.extras.vehicle.as_mut().map(|vehicle| rolls(&mut vehicle.state));
            [vec![take(&mut data.pose.rotation)], wheels.unwrap_or_default()].concat()
        }
        ToClient::Pose { update, .. } => vec![take(&mut update.pose.rotation)],
        ToClient::Wheels { state, .. } => rolls(state),
        ToClient::Vehicle { data: Some(data), .. } => rolls(&mut data.state),
        _ => Vec::new(),
    }
}
