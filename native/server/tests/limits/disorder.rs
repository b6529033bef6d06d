//! Real traffic of both directions, repeated, shuffled and dropped.

use std::collections::BTreeSet;
use std::iter;

use glam::{DVec3, IVec3, Vec2, Vec3};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use zarith_core::block::BlockFacts;
use zarith_core::client::Client;
use zarith_core::replica::{Replica, ReplicaError};
use zarith_core::wire::{Passenger, Pin, Spot, ToClient, ToServer};
use zarith_core::{CellId, Direction, GroupId, Pose};
use zarith_server::{Aim, Intent, PlayerView};

use crate::garage::THROTTLE;
use crate::host::Cubes;
use crate::level::*;

const RAFT: GroupId = GroupId(1);
const CAR: GroupId = GroupId(2);
/// It comes in parts.
const CLOUD: GroupId = GroupId(3);
/// It is removed on the way.
const CRATE: GroupId = GroupId(4);

type Traffic = Vec<Vec<u8>>;

fn harbour() -> Level {
    let mut level = Level::filled(STONE);
    let planks = BlockFacts { ignite_odds: 5, burn_odds: 20, ..facts(PLANKS) };
    level.server.supply_facts(PLANKS, planks);
    level.add_driven(cuboid([6, 1, 6], PLANKS), Pose::at(DVec3::Y * 9.0));
    level.add_car(PLANKS, [4.0, 0.75, 0.0]);
    let cloud = cuboid([60, 1, 60], STONE).into_iter().map(|(at, state)| (at * 8, state));
    level.add_driven(cloud.collect(), Pose::at(DVec3::Y * 99.0));
    level.add_block(PLANKS, [0.0, 6.0, 0.0]);
    level.server.update_player(PLAYER, PlayerView { eye: DVec3::Y * 7.0, reach: 4.5 }).unwrap();
    level.server.update_aim(PLAYER, Aim { look: DVec3::NEG_Y, is_sneaking: false }).unwrap();
    level
        .server
        .set_passengers(CAR, vec![Passenger { entity: PLAYER.0, seat: Vec3::ONE }])
        .unwrap();
    level.server.set_drag_mode(PLAYER, true);
    assert!(level.server.pick_up(PLAYER, CRATE));
    level
}

/// Commits all that is asked, ticks, and returns what is sent.
fn tick(level: &mut Level) -> Traffic {
    let server = &mut level.server;
    while let Some(intent) = server.poll_intent() {
        match intent {
            Intent::Mine { player, group, cell, .. } => {
                server.commit_mine(player, group, cell).unwrap();
            }
            Intent::Place { group, against, side, .. } => {
                server.set_block(group, against + side.offset(), STONE).unwrap();
            }
            Intent::Use { group, position, .. } => {
                server.set_block(group, position, SLAB).unwrap();
            }
            Intent::PutOut { group, spot, .. } => assert!(server.put_out(group, spot)),
        }
    }
    let needs = server.terrain_needs();
    level.supply(needs);
    level.time += 1;
    level.server.tick(level.time);
    iter::from_fn(|| level.server.poll_outgoing()).map(|outgoing| outgoing.payload).collect()
}

/// Plays a session. Returns the level at its end, and what went to the client and to the server.
fn session() -> (Level, Traffic, Traffic) {
    let (mut level, mut down, mut up) = (harbour(), Vec::new(), Vec::new());
    let (fire, spot) = (IVec3::new(2, 1, 2), Some(Spot { group: RAFT, feet: Vec3::Y }));
    for step in 0..60 {
        let Level { server, client, .. } = &mut level;
        server
            .set_pose(RAFT, Pose::at(DVec3::new(f64::from(step).powi(2) / 4e3, 9.0, 0.0)))
            .unwrap();
        client.drive(CAR, THROTTLE, 0);
        let pin = Pin { group: RAFT, point: Vec3::splat(0.5), heading: Vec3::X };
        let mut sent = Vec::new();
        match step {
            5 => {
                assert!(server.ignite(RAFT, fire, None) && server.pin(9, pin, IVec3::ZERO).is_ok())
            }
            10 => assert!(client.put_out(RAFT, fire) && client.break_block(RAFT, CellId(0))),
            15 => assert!(client.use_block(RAFT, CellId(1), Direction::Up, false)),
            20 => assert!(client.place_block(RAFT, CellId(2), Direction::Down, Vec3::ZERO, false)),
            25 => assert!(client.throw_held() && client.drop_held()),
            30 => assert!(client.push(CRATE, Vec2::X) && client.land(CRATE, 9.0)),
            35 => sent.push(ToServer::Aboard { spot }.encode()),
            40 => assert!(server.despawn(CRATE) && client.break_block(CRATE, CellId(0))),
            45 => assert!(server.board(PLAYER, spot).is_some()),
            50 => server.set_vehicle(CAR, server.vehicle(CAR).cloned()).unwrap(),
            _ => {}
        }
        sent.extend(iter::from_fn(|| client.poll_outgoing()));
        sent.iter().for_each(|payload| server.receive(PLAYER, payload).unwrap());
        up.append(&mut sent);
        for payload in tick(&mut level) {
            level.client.receive(&payload).unwrap();
            down.push(payload);
        }
    }
    let types = |all: &Traffic| BTreeSet::from_iter(all.iter().map(|payload| payload[0])).len();
    assert_eq!((types(&down), types(&up)), (19, 11), "all but RIDER and MESHED");
    (level, down, up)
}

/// Each payload up to twice. Even seeds shuffle them all, and odd ones only neighbours.
fn jumbled(traffic: &Traffic, seed: u64) -> Traffic {
    let mut random = Random::seed_from_u64(seed);
    let copies = |payload| iter::repeat_n(payload, [0, 1, 1, 1, 2, 2][random.random_range(0..6)]);
    let mut traffic: Traffic = traffic.iter().cloned().flat_map(copies).collect();
    let span = if seed.is_multiple_of(2) { usize::MAX } else { 8 };
    traffic.chunks_mut(span).for_each(|some| some.shuffle(&mut random));
    traffic
}

#[track_caller]
fn assert_agrees(replica: &Replica, level: &Level) {
    assert!(replica.groups().map(|(id, _)| id).eq(level.server.groups()));
    for (id, group) in replica.groups() {
        assert!(Some(group.grid()) == level.server.grid(id), "the grids of {id} differ");
        let error = group.newest_pose().origin.distance(level.origin(id));
        assert!(error < 0.001, "{id} is {error} blocks off");
    }
}

#[test]
fn a_client_that_gets_every_packet_twice_ends_equal_to_the_server() {
    let ((level, down, _), mut replica) = (session(), Replica::new());
    down.iter().flat_map(|it| [it, it]).for_each(|payload| replica.receive(payload).unwrap());
    assert_agrees(&replica, &level);
}

#[test]
fn late_copies_of_poses_move_nothing() {
    let (mut level, down, _) = session();
    let is_pose = |payload: &&Vec<u8>| {
        matches!(ToClient::decode(payload), Ok(ToClient::Pose { .. } | ToClient::PoseBatch { .. }))
    };
    down.iter().filter(is_pose).for_each(|payload| level.client.receive(payload).unwrap());
    level.run(5);
    assert_agrees(&level.client, &level);
}

#[test]
fn one_groups_lost_move_costs_the_others_nothing() {
    let ((level, down, _), mut replica) = (session(), Replica::new());
    let mut refused = 0;
    for payload in down {
        match ToClient::decode(&payload).unwrap() {
            ToClient::PoseBatch { game_time, mut moves } => {
                // Without the first, none of the raft's moves can be taken.
                moves.retain(|it| it.group != RAFT || it.lattice.is_none());
                let batch = ToClient::PoseBatch { game_time, moves }.encode();
                refused += usize::from(replica.receive(&batch).is_err());
            }
            _ => replica.receive(&payload).unwrap(),
        }
    }
    assert!(refused > 10, "{refused}");
    assert!(replica.group(CAR).unwrap().newest_pose().origin.distance(level.origin(CAR)) < 0.001);
}

#[test]
fn a_client_comes_through_jumbled_traffic_and_is_right_once_the_groups_are_sent_again() {
    let (mut level, down, _) = session();
    level.server.stop_tracking(PLAYER, RAFT);
    for id in [RAFT, CAR, CLOUD] {
        level.server.start_tracking(PLAYER, id).unwrap();
    }
    let mut afresh = vec![ToClient::Despawn { groups: vec![CRATE] }.encode()];
    (0..5).for_each(|_| afresh.append(&mut tick(&mut level)));

    for seed in 0..40 {
        let (mut client, mut cubes) = (Client::new(), Cubes::new());
        for payload in jumbled(&down, seed) {
            let outcome = client.receive(&payload);
            let is_misfit = |error: &ReplicaError| {
                matches!(error, ReplicaError::Edit(..)) || error.to_string().contains("bad move")
            };
            assert!(outcome.as_ref().err().is_none_or(is_misfit), "seed {seed}: {outcome:?}");
            client.tick();
            for (id, group) in client.replica().groups() {
                let pose = group.render_pose(0.5);
                assert!(
                    pose.origin.length() < 200.0 && pose.rotation.is_normalized(),
                    "{id}: {pose:?}"
                );
                let mut wheels = group.vehicle().into_iter().flat_map(|it| it.wheels(0.5));
                assert!(wheels.all(|wheel| wheel.blocks.iter().all(|it| it.is_finite())));
            }
            let drawn = cubes.draw(&mut client, RAFT);
            assert_eq!(drawn.is_ok(), client.replica().group(RAFT).is_some());
        }
        afresh.iter().for_each(|payload| client.receive(payload).unwrap());
        assert_agrees(client.replica(), &level);
    }
}

#[test]
fn a_server_comes_through_jumbled_traffic_and_its_client_stays_right() {
    let up = session().2;
    for seed in 0..12 {
        let mut level = harbour();
        for (step, payload) in jumbled(&up, seed).iter().enumerate() {
            if step as u64 == seed {
                level.server.despawn(CRATE);
            }
            level.server.receive(PLAYER, payload).unwrap();
            tick(&mut level).iter().for_each(|payload| level.client.receive(payload).unwrap());
        }
        level.run(3);
        assert_agrees(&level.client, &level);
        assert!((35..=37).contains(&level.count(RAFT)), "a break and a placing count once each");
    }
}
