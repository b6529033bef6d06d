//! A server that sends more than a client takes on.

use glam::{DVec3, IVec3, Vec3};
use zarith_core::block::{BlockFacts, Kind};
use zarith_core::bytes::Put;
use zarith_core::client::{Client, FillError};
use zarith_core::grid::{Block, Grid};
use zarith_core::limits::*;
use zarith_core::replica::{BACKLOG_BYTES, Replica, ReplicaError, Shortage};
use zarith_core::shade::ShadeUpdate;
use zarith_core::wire::{GroupFlags, PART_BYTES, Pin, SpawnPart, Spot, ToClient, spawn_payloads};
use zarith_core::{GroupId, Pose, StateId};

use crate::cap::{KIB, MIB, capped, peak_of};
use crate::host::Cubes;

const FIRST: GroupId = GroupId(0);

fn solid(state: usize) -> Block {
    Block { state: StateId(state as u32), kind: Kind::Solid }
}

/// One block in each of `bricks` bricks, `step` blocks apart: the most memory for the fewest bytes.
fn dust(bricks: usize, step: i32) -> Grid {
    let at = |n: i32| IVec3::new(n % 256 - 128, 0, n / 256 - 128) * step;
    Grid::from_blocks((0..bricks as i32).map(|n| (at(n), solid(1)))).unwrap()
}

fn payloads(id: u32, grid: &Grid) -> Vec<Vec<u8>> {
    let pose = Pose::at(DVec3::X * 10_000.0 * f64::from(id % 1000));
    spawn_payloads(GroupId(id), id, 0, &pose, GroupFlags::SOLID, grid, &Default::default())
}

fn send(replica: &mut Replica, id: u32, grid: &Grid) -> Result<(), ReplicaError> {
    payloads(id, grid).iter().try_for_each(|payload| replica.receive(payload))
}

fn client_of(grids: &[Grid]) -> Client {
    let mut client = Client::new();
    for payload in (0..).zip(grids).flat_map(|(id, grid)| payloads(id, grid)) {
        client.receive(&payload).unwrap();
    }
    client
}

#[test]
fn a_group_past_the_count_is_not_shown_until_there_is_a_place() {
    capped(512, || {
        let (mut replica, block, last) = (Replica::new(), dust(1, 8), GROUPS_PER_CLIENT as u32);
        (0..last).for_each(|id| send(&mut replica, id, &block).unwrap());
        let message = "group 32768 is not shown: a client holds at most 32768 groups";
        for grid in [&block, &dust(8000, 8)] {
            assert_eq!(send(&mut replica, last, grid).unwrap_err().to_string(), message);
        }
        assert_eq!(send(&mut replica, 5, &block), Ok(()), "one that it has may come again");
        replica.receive(&ToClient::Despawn { groups: vec![FIRST] }.encode()).unwrap();
        assert_eq!(send(&mut replica, last, &block), Ok(()));
        assert_eq!(replica.groups().count(), GROUPS_PER_CLIENT);
    });
}

#[test]
fn a_group_past_the_memory_is_refused_before_its_bricks_are_made() {
    capped(1024, || {
        // A second state gives each brick a kilobyte of indices, for two more bytes on the wire.
        let mut grid = dust(BRICKS_PER_GROUP, 8);
        let beside: Vec<_> = grid.blocks().map(|(_, at, _)| at + IVec3::X).collect();
        beside.into_iter().for_each(|at| _ = grid.place(at, solid(2)).unwrap());
        let mut replica = Replica::new();
        let ((), held) = peak_of(|| (0..7).for_each(|id| send(&mut replica, id, &grid).unwrap()));
        assert!(held < GROUP_BYTES_PER_CLIENT / 8 * 7, "{held} is more than was reckoned");

        let parts = payloads(7, &grid);
        let (outcome, peak) = peak_of(|| parts.iter().try_for_each(|it| replica.receive(it)));
        let message = "group 7 is not shown: a client's groups take at most 1024 MiB";
        assert_eq!(outcome.unwrap_err().to_string(), message);
        assert!(peak < 3 * parts.concat().len() && peak < held / 7 / 10, "{peak}");
        replica.forget(FIRST);
        assert_eq!(send(&mut replica, 7, &grid), Ok(()));
    });
}

#[test]
fn a_group_that_edits_grow_past_the_memory_is_dropped_alone() {
    capped(512, || {
        let (mut replica, grid) = (Replica::new(), dust(BRICKS_PER_GROUP, 8));
        (1..8).for_each(|id| send(&mut replica, id, &grid).unwrap());
        send(&mut replica, 0, &Grid::default()).unwrap();
        let placed = |(_, position, block)| ToClient::Placed { group: FIRST, position, block };
        let outcomes = grid.blocks().map(|block| replica.receive(&placed(block).encode()));
        let errors: Vec<_> = outcomes.filter_map(Result::err).collect();
        assert_eq!(errors, [ReplicaError::NoRoom(FIRST, Shortage::Memory)]);
        assert!(replica.groups().map(|(id, _)| id.0).eq(1..8));
    });
}

#[test]
fn states_past_the_limit_are_not_taken_on() {
    capped(256, || {
        let mottled = |states: std::ops::Range<usize>| {
            let at = |n: usize| IVec3::new(n as i32 % 512, 0, n as i32 / 512);
            Grid::from_blocks(states.map(|n| (at(n), solid(n)))).unwrap()
        };
        let (mut replica, limit) = (Replica::new(), STATES_PER_CLIENT);
        let refusal = Err(ReplicaError::NoRoom(FIRST, Shortage::States));
        assert_eq!(send(&mut replica, 0, &mottled(1..limit + 2)), refusal);
        assert_eq!(send(&mut replica, 0, &mottled(0..limit)), Ok(()));
        let placed = |n| ToClient::Placed { group: FIRST, position: IVec3::Y, block: solid(n) };
        assert_eq!(replica.receive(&placed(limit - 1).encode()), Ok(()));
        assert_eq!(replica.receive(&placed(limit).encode()), refusal);
    });
}

#[test]
fn parts_that_never_end_stay_within_the_backlog() {
    capped(256, || {
        let mut replica = Replica::new();
        let mut part = |id| {
            let part = SpawnPart { transfer: 1, index: 1, count: 384, bytes: vec![0; PART_BYTES] };
            replica.receive(&ToClient::SpawnPart { group: GroupId(id), part }.encode())
        };
        let (last, peak) = peak_of(|| (0..4000).map(&mut part).reduce(|_, last| last));
        assert_eq!(last, Some(Err(ReplicaError::Backlog(GroupId(3999)))));
        assert!(peak < BACKLOG_BYTES + MIB, "{peak}");
    });
}

#[test]
fn a_declared_count_sets_no_memory_aside() {
    capped(256, || {
        let empty = payloads(0, &Grid::default()).remove(0);
        for (head, field, limit) in [
            (&empty[..empty.len() - 1], "brick count", BRICKS_PER_GROUP),
            (&[&empty[..empty.len() - 1], &[1, 0, 0, 0, 0, 0, 0]].concat(), "palette size", 512),
            (&[5, 0], "cell count", 32_768),
            (&[7, 0], "fire count", 1024),
            (&[9, 1, 0, 0, 0], "mod version", NAME_BYTES),
            (&[10, 0, 0, 0, 1], "part size", PART_BYTES),
            (&[11], "group count", 32_768),
            (&[14, 0, 0, 0, 0, 0, 0, 0, 0], "move count", 16_384),
            (&[15, 0], "passengers", 256),
        ] {
            for (count, cause) in [
                (limit, format!("cut short in the {field}")),
                (limit + 1, format!("the {field} is {}, over the limit of {limit}", limit + 1)),
            ] {
                let (mut replica, mut payload) = (Replica::new(), head.to_vec());
                payload.put_count(count);
                let (outcome, peak) = peak_of(|| replica.receive(&payload));
                let message = outcome.unwrap_err().to_string();
                assert!(message.contains(&cause) && peak < KIB, "{message}, with {peak} bytes");
            }
        }
    });
}

#[test]
fn full_bricks_past_the_block_limit_are_refused_by_name() {
    capped(256, || {
        let mut data = payloads(0, &Grid::default()).remove(0).split_off(2);
        data.pop();
        data.put_count(BRICKS_PER_GROUP);
        for n in 0..BRICKS_PER_GROUP {
            [n % 256, 0, n / 256].into_iter().for_each(|part| data.put_i16(part as i16));
            data.put_bytes(&[1, 1]);
            data.put_bytes(&[0xFF; 1 + 8 * 32]);
        }
        let (mut replica, count) = (Replica::new(), data.len().div_ceil(PART_BYTES) as u32);
        let outcome = (0..).zip(data.chunks(PART_BYTES)).try_for_each(|(index, bytes)| {
            let part = SpawnPart { transfer: 1, index, count, bytes: bytes.to_vec() };
            replica.receive(&ToClient::SpawnPart { group: FIRST, part }.encode())
        });
        assert!(outcome.unwrap_err().to_string().ends_with("a group holds at most 4194304 blocks"));
    });
}

#[test]
fn arrows_and_riders_past_the_limit_are_not_followed() {
    capped(256, || {
        let mut replica = Replica::new();
        send(&mut replica, 0, &dust(1, 8)).unwrap();
        let pin = Pin { group: FIRST, point: Vec3::ZERO, heading: Vec3::X };
        let spot = Some(Spot { group: FIRST, feet: Vec3::ZERO });
        for entity in 0..ENTITIES_PER_CLIENT as u32 + 10 {
            replica.receive(&ToClient::Pin { arrow: entity, pin }.encode()).unwrap();
            replica.receive(&ToClient::Rider { entity, spot }.encode()).unwrap();
        }
        let unknown = ToClient::Despawn { groups: (1..32_768).map(GroupId).collect() }.encode();
        (0..100).for_each(|_| replica.receive(&unknown).unwrap());
        let counts = [replica.pinned_arrows(1.0).count(), replica.riders().count()];
        assert_eq!(counts, [ENTITIES_PER_CLIENT; 2]);
    });
}

#[test]
fn a_small_spawn_whose_light_would_take_gigabytes_is_not_meshed() {
    capped(256, || {
        let mut client = client_of(&[dust(BRICKS_PER_GROUP, 32)]);
        let (outcome, peak) = peak_of(|| Cubes::new().draw(&mut client, FIRST));
        let message =
            "group 0 does not fit in a client's 2048 MiB of meshes and 4096 MiB of vertices";
        assert_eq!(outcome.unwrap_err().to_string(), message);
        assert!(peak < 4 * KIB, "{peak}");
        assert_eq!(client.replica().group(FIRST).unwrap().grid().len(), BRICKS_PER_GROUP);
    });
}

#[test]
fn meshes_share_their_memory_and_take_no_more_than_is_reckoned() {
    capped(512, || {
        // Each block has 27 bricks of light to itself.
        let scattered = |count: i32, state| {
            let at = |n: i32| IVec3::new(n % 32, n / 1024, n / 32 % 32) * 64;
            Grid::from_blocks((0..count).map(|n| (at(n), solid(state)))).unwrap()
        };
        let (mut client, large) =
            (client_of(&[scattered(2048, 1), scattered(19_000, 2)]), GroupId(1));
        let (drawn, peak) = peak_of(|| Cubes::new().draw(&mut client, FIRST).unwrap().len());
        assert_eq!(drawn, 2048 * 6 * 4);
        assert!(peak < 2048 * 27 * 4 * KIB, "{peak}");
        assert_eq!(client.fill(large, &mut []), Err(FillError::NoRoom(large)));
        client.forget_mesh(FIRST);
        assert!(client.fill(large, &mut []).is_ok());
    });
}

#[test]
fn a_group_over_too_many_chunks_casts_no_shade_and_others_do() {
    capped(256, || {
        let mut client = client_of(&[dust(BRICKS_PER_GROUP, 32), dust(1, 8)]);
        client.supply_facts(StateId(1), BlockFacts::cube("a:b"));
        (0..30).for_each(|_| client.tick());
        let (update, peak) = peak_of(|| client.update_shade());
        let ShadeUpdate::Done(changes) = update else { panic!("{update:?}") };
        let chunks: Vec<_> = changes.iter().map(|change| change.chunk.to_array()).collect();
        assert_eq!(chunks, [[(10_000 - 1024) / 16, -1024 / 16]]);
        assert!(peak < MIB, "{peak}");
    });
}
