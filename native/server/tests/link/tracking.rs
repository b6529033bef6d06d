//! The server deciding who sees what, with a replica for each player.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use glam::{DQuat, DVec3, IVec3, Vec3};
use zarith_core::block::BlockFacts;
use zarith_core::replica::Replica;
use zarith_core::track::{GroupIds, Sighting};
use zarith_core::wire::{PART_BYTES, Passenger, ToClient};
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Intent, PlayerId, PlayerView, Recipient, Server};
use zarith_vanilla::{JavaVersion, Viewer};

use crate::link::{GROUP, PLAYER, STONE};
use crate::transfer::mottled;

const LATE: PlayerId = PlayerId(2);
const FAR: DVec3 = DVec3::new(5000.0, 0.0, 0.0);

#[derive(Default)]
struct Level {
    server: Server,
    replicas: BTreeMap<PlayerId, Replica>,
    game_time: i64,
}

impl Level {
    /// With [`PLAYER`] at the origin.
    fn new() -> Self {
        let mut level = Self::default();
        let stone = BlockFacts::cube("minecraft:stone");
        (0..1024).for_each(|state| level.server.supply_facts(StateId(state), stone.clone()));
        level.stand(PLAYER, DVec3::ZERO);
        level
    }

    fn stand(&mut self, player: PlayerId, eye: DVec3) {
        self.server.set_view_distance(player, 4);
        self.server.update_player(player, PlayerView { eye, reach: 4.5 }).unwrap();
    }

    fn stone(&mut self) -> GroupId {
        self.server.spawn_new([(IVec3::ZERO, STONE)], Pose::default(), GroupFlags::SOLID).unwrap()
    }

    fn drain(&mut self) -> Vec<(PlayerId, Vec<u8>)> {
        let mut sent = Vec::new();
        while let Some(outgoing) = self.server.poll_outgoing() {
            let players = match outgoing.to {
                Recipient::Player(player) => vec![player],
                Recipient::Trackers(group) => self.server.trackers(group).collect(),
            };
            sent.extend(players.into_iter().map(|player| (player, outgoing.payload.clone())));
        }
        sent
    }

    fn tick_raw(&mut self) -> Vec<(PlayerId, Vec<u8>)> {
        self.game_time += 1;
        self.server.tick(self.game_time);
        self.drain()
    }

    /// Returns what [`PLAYER`] gets.
    fn tick(&mut self) -> Vec<ToClient> {
        let mut packets = Vec::new();
        for (player, payload) in self.tick_raw() {
            self.replicas.entry(player).or_default().receive(&payload).unwrap();
            packets.extend((player == PLAYER).then(|| ToClient::decode(&payload).unwrap()));
        }
        packets
    }

    fn known(&self) -> usize {
        self.replicas[&PLAYER].groups().count()
    }
}

fn see_and_mine_the_bow(blocks: Vec<(IVec3, StateId)>) {
    let mut level = Level::new();
    let (bow, _) = *blocks.iter().max_by_key(|block| block.0.x.max(block.0.z)).unwrap();
    level.server.spawn(GROUP, blocks, Pose::default(), GroupFlags::SOLID).unwrap();
    let middle = level.server.bounds(GROUP).unwrap().centre();
    assert!((middle - bow.as_vec3()).abs().max_element() > 80.0, "the middle is out of view");
    level.stand(PLAYER, bow.as_dvec3() + 2.0);
    (0..5).for_each(|_| _ = level.tick());

    let replica = level.replicas.get_mut(&PLAYER).unwrap();
    let cell = replica.group(GROUP).unwrap().grid().cell_at(bow).unwrap();
    assert!(replica.break_block(GROUP, cell));
    while let Some(payload) = replica.poll_outgoing() {
        level.server.receive(PLAYER, &payload).unwrap();
    }
    assert!(matches!(level.server.poll_intent(), Some(Intent::Mine { .. })));
    level.server.commit_mine(PLAYER, GROUP, cell).unwrap();
    assert!(level.tick().contains(&ToClient::Removed { group: GROUP, cells: vec![cell] }));
}

#[test]
fn a_player_at_the_bow_of_the_texas_sees_it_and_mines_it_at_view_distance_4() {
    see_and_mine_the_bow((0..175).map(|x| (IVec3::X * x, STONE)).collect());

    let beside_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let shared = env::var_os("ZARITH_SHARED").map_or_else(beside_repository, PathBuf::from);
    let Ok(file) = fs::read(shared.join("structures/uss-texas.schem")) else {
        return writeln!(io::stderr(), "SKIPPED: uss-texas.schem is not in ZARITH_SHARED").unwrap();
    };
    let blocks = zarith_formats::read(&file).unwrap().blocks.into_iter();
    see_and_mine_the_bow(
        blocks.map(|block| (block.position.into(), StateId(block.state))).collect(),
    );
}

#[test]
fn groups_that_end_and_groups_that_leave_go_in_one_despawn() {
    let mut level = Level::new();
    let groups = [(); 30].map(|()| level.stone());
    level.tick();
    assert_eq!(level.known(), 30);
    groups[..10].iter().for_each(|&group| assert!(level.server.despawn(group)));
    level.stand(PLAYER, FAR);
    assert_eq!(level.tick(), [ToClient::Despawn { groups: groups.into() }]);
    assert_eq!(level.known(), 0);
    level.server.set_pose(groups[10], Pose::at(FAR)).unwrap();
    assert!(matches!(level.tick()[..], [ToClient::Spawn { group, .. }] if group == groups[10]));
}

#[test]
fn moving_groups_share_one_batch_and_resting_ones_cost_nothing() {
    let mut level = Level::new();
    let groups = [(); 100].map(|()| level.stone());
    level.tick();
    assert_eq!(level.tick(), []);
    let pose = |tick| {
        let tick = f64::from(tick);
        Pose {
            origin: DVec3::splat(2.0 + tick * 0.1),
            rotation: DQuat::from_rotation_y(tick * 0.1),
        }
    };
    for tick in 1..10 {
        groups.iter().for_each(|&group| level.server.set_pose(group, pose(tick)).unwrap());
        match &level.tick()[..] {
            [ToClient::PoseBatch { moves, .. }] => assert_eq!(moves.len(), 100),
            full => assert_eq!((tick, full.len()), (1, 100)),
        }
    }
    assert_eq!(level.tick().len(), 100, "each says that it has stopped");
    let at_rest = level.replicas[&PLAYER].group(groups[0]).unwrap().newest_pose();
    assert_eq!(Some(at_rest), level.server.pose(groups[0]));
    assert!((0..1000).all(|_| level.tick().is_empty()));
}

#[test]
fn a_fleet_arrives_over_many_ticks_behind_each_ticks_poses() {
    let mut level = Level::new();
    let mover = level.stone();
    level.tick();
    for count in [200_000, 200_000].into_iter().chain([30_000; 20]) {
        level.server.spawn_new(mottled(count), Pose::default(), GroupFlags::SOLID).unwrap();
    }
    let mut ticks = 0;
    while level.known() < 23 {
        ticks += 1;
        level.server.set_pose(mover, Pose::at(DVec3::Y * f64::from(ticks))).unwrap();
        let packets = level.tick();
        assert!(matches!(packets[0], ToClient::Pose { .. } | ToClient::PoseBatch { .. }));
        let bytes: usize = packets.iter().map(|packet| packet.encode().len()).sum();
        assert!(bytes < 3 * PART_BYTES && ticks < 100, "{bytes} bytes in tick {ticks}");
    }
    assert!(ticks > 5);
}

#[test]
fn a_group_that_ends_while_it_waits_its_turn_is_never_sent() {
    let mut level = Level::new();
    level.server.spawn_new(mottled(200_000), Pose::default(), GroupFlags::SOLID).unwrap();
    let (ends, leaves) = (level.stone(), level.stone());
    assert_eq!(level.tick().len(), 1);
    level.server.despawn(ends);
    level.server.set_pose(leaves, Pose::at(FAR)).unwrap();
    let later = (0..10).flat_map(|_| level.tick());
    assert!(later.into_iter().all(|packet| matches!(packet, ToClient::SpawnPart { .. })));
}

#[test]
fn a_host_that_takes_over_is_told_and_nothing_is_sent_without_it() {
    let mut level = Level::new();
    level.server.leave_sightings_to_host();
    let group = level.stone();
    for (eye, sees) in [(DVec3::ZERO, true), (FAR, false)] {
        level.stand(PLAYER, eye);
        assert_eq!(level.tick(), []);
        assert_eq!(level.server.poll_sighting(), Some(Sighting { sees, player: PLAYER, group }));
        assert_eq!(level.server.poll_sighting(), None);
    }
}

#[test]
fn mounting_and_leaving_reach_all_viewers_and_late_ones() {
    let mut level = Level::new();
    level.server.spawn(GROUP, mottled(200_000), Pose::default(), GroupFlags::SOLID).unwrap();
    level.tick();
    let riders = [8, 9].map(|entity| Passenger { entity, seat: Vec3::splat(entity as f32) });
    level.server.set_passengers(GROUP, riders.into()).unwrap();
    level.tick();
    level.stand(LATE, DVec3::ZERO);
    for expected in [&riders[..], &riders[1..], &[]] {
        level.server.set_passengers(GROUP, expected.into()).unwrap();
        level.tick();
        assert_eq!([PLAYER, LATE].map(|id| level.replicas[&id].passengers(GROUP)), [expected; 2]);
    }

    let nowhere = Passenger { entity: 8, seat: Vec3::NAN };
    for bad in [vec![riders[0]; 2], vec![nowhere], vec![riders[0]; 257]] {
        assert!(level.server.set_passengers(GROUP, bad).is_err());
        level.server.start_tracking(PLAYER, GROUP).unwrap();
        level.tick();
        assert_eq!(level.replicas[&PLAYER].passengers(GROUP), []);
    }
}

#[test]
fn levels_that_share_ids_never_clash_and_a_uuid_outlasts_a_save() {
    let (mut first, mut second, ids) = (Level::new(), Level::new(), GroupIds::starting_at(6));
    first.server.share_ids(ids.clone());
    second.server.share_ids(ids);
    first.server.spawn(GroupId(7), [], Pose::default(), GroupFlags::SOLID).unwrap();
    let groups = [first.stone(), first.stone(), second.stone()];
    assert_eq!(groups, [6, 8, 9].map(GroupId));

    let names = [(STONE, "minecraft:stone")].into();
    let save = first.server.save(groups[0], 1, DVec3::ZERO, &names).unwrap();
    let save = zarith_server::Save::decode(&save.encode()).unwrap();
    let loaded = second.server.allocate_id().unwrap();
    second.server.load(loaded, save, STONE, |_| Some(STONE)).unwrap();
    let uuid = first.server.uuid(groups[0]).unwrap();
    assert_eq!(second.server.uuid(loaded), Some(uuid));
    assert_ne!(first.server.uuid(groups[1]).unwrap(), uuid);
}

#[test]
fn a_player_without_the_mod_gets_the_games_packets_and_none_of_ours() {
    let mut level = Level::new();
    level.server.add_vanilla_player(LATE, Viewer::java(JavaVersion::P775));
    level.stand(LATE, DVec3::ZERO);
    let group = level.stone();
    let packet_ids = |level: &mut Level| {
        let sent = level.tick_raw().into_iter().filter(|(player, _)| *player == LATE);
        Vec::from_iter(sent.map(|(_, packet)| packet[0]))
    };
    level.server.forget_facts();
    assert_eq!(packet_ids(&mut level), [0x01, 0x63, 0x01, 0x63, 0x6B]);
    level.server.set_drag_mode(LATE, true);
    level.server.remove_blocks(group, [zarith_core::CellId(0)]).unwrap();
    assert_eq!(packet_ids(&mut level), [0x4D]);
    assert_eq!(level.server.trackers(group).collect::<Vec<_>>(), [PLAYER]);
    level.server.remove_player(LATE);
    level.server.despawn(group);
    assert!(packet_ids(&mut level).is_empty());
}
