//! Packets to a server, from a player who drives, holds or stands on a burning car.

use zarith_core::glam::DVec3;
use zarith_core::wire::{Greeting, ToServer};
use zarith_server::{Aim, Intent, PlayerView, Server, SignSide};

use crate::examples::examples;
use crate::game::PLANKS;
use crate::level::{GROUP, Level, PLAYER};
use crate::{SEPARATOR, Target, pieces, screen};

/// An input is a row of payloads, each after a byte that says what the host does first.
pub const TARGET: Target = Target { run, seeds };

/// The bits of that byte.
const TICK: u8 = 1;
const SEAT: u8 = 0b10;
const PICK_UP: u8 = 0b100;
const STEP_ASIDE: u8 = 0b1000;
/// More ticks would only slow the search.
const MAX_TICKS: usize = 6;

fn seeds() -> Vec<Vec<u8>> {
    let level = Level::with_car();
    let (group, grid) = (GROUP, level.server.grid(GROUP).unwrap());
    let (own_cell, ..) = grid.blocks().next().unwrap();
    let own_position = grid.position(own_cell).unwrap();
    let (own_fire, _) = level.server.fire_spots(group).next().unwrap();
    let fitted = examples("server").into_iter().map(|(_, payload)| {
        let mut packet = ToServer::decode(&payload).unwrap();
        match &mut packet {
            ToServer::Mine { cell, .. }
            | ToServer::Use { cell, .. }
            | ToServer::Place { cell, .. } => *cell = own_cell,
            ToServer::SignText { position, .. } => *position = own_position,
            ToServer::PutOut { spot, .. } => *spot = own_fire,
            ToServer::Greeting(greeting) => *greeting = Greeting::ours(),
            _ => {}
        }
        packet.encode()
    });
    let in_each_role = |payload: Vec<u8>| {
        [TICK, SEAT, PICK_UP, STEP_ASIDE].map(|first| {
            [[&[first], &*payload].concat(), [&[TICK], &*payload].concat()].join(SEPARATOR)
        })
    };
    fitted.flat_map(in_each_role).collect()
}

fn run(input: &[u8]) -> bool {
    let mut level = Level::with_car();
    let (mut feet, mut is_accepted) = (DVec3::new(0.5, 2.0, 0.5), true);
    for (&first, payload) in pieces(input).filter_map(<[u8]>::split_first) {
        if first & TICK != 0 && level.sent.len() < MAX_TICKS {
            tick(&mut level, feet);
        }
        if first & STEP_ASIDE != 0 {
            feet = DVec3::new(-1.5, 0.0, 0.5);
        }
        let server = &mut level.server;
        server.update_player(PLAYER, PlayerView { eye: feet + DVec3::Y, reach: 4.5 }).unwrap();
        if let Some((_, position, _)) = server.grid(GROUP).and_then(|grid| grid.blocks().next()) {
            server.edit_sign(PLAYER, SignSide { group: GROUP, position, is_front: true }, vec![]);
        }
        if first & SEAT != 0 {
            // Refused once the car has been mined to pieces.
            let _ = server.set_driver(GROUP, Some(PLAYER));
        }
        if first & PICK_UP != 0 {
            server.set_drag_mode(PLAYER, true);
            server.update_aim(PLAYER, Aim { look: DVec3::NEG_Y, is_sneaking: false }).unwrap();
            server.pick_up(PLAYER, GROUP);
        }
        if let Ok(packet) = ToServer::decode(payload) {
            assert_eq!(ToServer::decode(&packet.encode()), Ok(packet));
        }
        is_accepted &= server.receive(PLAYER, payload).is_ok();
    }
    tick(&mut level, feet);
    level.check();
    is_accepted
}

fn tick(level: &mut Level, feet: DVec3) {
    while let Some(intent) = level.server.poll_intent() {
        commit(&mut level.server, intent);
    }
    level.tick();
    let aboard = level.server.check_aboard(PLAYER, &screen::body(feet, None)).unwrap();
    assert!(aboard.is_none_or(|aboard| aboard.feet.distance(feet) < 256.0), "{aboard:?}");
    let passage = level.server.passage(PLAYER, &screen::body(feet, None), feet);
    assert!(passage.is_none_or(|it| it.from.is_finite() && it.to.is_finite()), "{passage:?}");
}

fn commit(server: &mut Server, intent: Intent) {
    match intent {
        Intent::Mine { player, group, cell, .. } => {
            server.commit_mine(player, group, cell).unwrap()
        }
        Intent::Place { group, against, side, .. } => {
            server.set_block(group, against + side.offset(), PLANKS).unwrap();
        }
        Intent::Use { player, group, position, side, .. } => {
            server.ignite(group, position + side.offset(), Some(player));
        }
        Intent::PutOut { group, spot, .. } => assert!(server.put_out(group, spot)),
    }
}
