use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::GridBox;
use zarith_core::glam::{DQuat, DVec3, Vec3};
use zarith_core::grid::Grid;
use zarith_core::replica::Replica;
use zarith_core::track::{PoseFeed, PoseMail, REFRESH_MOVES};
use zarith_core::wire::{GroupFlags, Move, PoseUpdate, SpawnData, ToClient};
use zarith_core::{GroupId, PlayerId, Pose, limits};

use crate::SHIP;

const GROUP: GroupId = GroupId(300);

/// One group's feed, with a replica for each viewer.
struct Audience {
    feed: PoseFeed,
    bounds: GridBox,
    update: PoseUpdate,
    replicas: BTreeMap<PlayerId, Replica>,
}

impl Audience {
    /// One viewer, who has had a full `pose`.
    fn new(bounds: GridBox, pose: Pose) -> Self {
        let update = PoseUpdate { game_time: 0, pose, solid: true, teleported: false };
        let mut new = Self { feed: PoseFeed::default(), bounds, update, replicas: BTreeMap::new() };
        new.join(0);
        assert!(is_full(&new.tick(|_| {})[0]));
        new
    }

    fn join(&mut self, player: u32) {
        let PoseUpdate { game_time, pose, .. } = self.update;
        let data = SpawnData {
            game_time,
            pose,
            flags: GroupFlags::SOLID,
            grid: Grid::default(),
            extras: Default::default(),
        };
        let spawn = ToClient::Spawn { group: GROUP, data: data.into() };
        self.replicas.entry(PlayerId(player)).or_default().receive(&spawn.encode()).unwrap();
        self.feed.add_viewer(PlayerId(player));
    }

    /// Returns the one packet that each viewer gets, by ascending player.
    fn tick(&mut self, change: impl FnOnce(&mut PoseUpdate)) -> Vec<ToClient> {
        (self.update.game_time, self.update.teleported) = (self.update.game_time + 1, false);
        change(&mut self.update);
        let (mut mail, mut packets) = (PoseMail::default(), BTreeMap::new());
        self.feed.post(GROUP, self.update, self.bounds, self.replicas.keys().copied(), &mut mail);
        mail.deliver(self.update.game_time, |player, payload| {
            self.replicas.get_mut(&player).unwrap().receive(payload).unwrap();
            assert_eq!(packets.insert(player, ToClient::decode(payload).unwrap()), None);
        });
        assert_eq!(packets.len(), self.replicas.len());
        packets.into_values().collect()
    }

    fn step(&mut self, by: DVec3) -> ToClient {
        self.tick(|update| update.pose.origin += by).remove(0)
    }

    /// How far any viewer has any corner from where the server has it.
    fn error(&self) -> f64 {
        let poses = self.replicas.values().map(|known| known.group(GROUP).unwrap().newest_pose());
        let corners = self.bounds.corners().map(|corner| corner.as_dvec3());
        let errors =
            |pose: Pose| corners.map(|at| pose.to_world(at) - self.update.pose.to_world(at));
        poses.flat_map(errors).map(DVec3::length).fold(0.0, f64::max)
    }
}

fn is_full(packet: &ToClient) -> bool {
    matches!(packet, ToClient::Pose { .. })
}

fn only_move(packet: &ToClient) -> Move {
    let ToClient::PoseBatch { moves, .. } = packet else { panic!("{packet:?} is no batch") };
    assert_eq!(moves.len(), 1);
    moves[0]
}

/// Turns about the middle of `bounds`.
fn spin(pose: &mut Pose, bounds: GridBox, by: DVec3) {
    let centre = bounds.centre().as_dvec3();
    let (middle, rotation) = (pose.to_world(centre), DQuat::from_scaled_axis(by) * pose.rotation);
    pose.rotation = rotation.normalize();
    pose.origin = middle - pose.rotation * centre;
}

fn in_mid_chunk() -> Audience {
    Audience::new(GridBox::UNIT, Pose::at(DVec3::splat(7.5)))
}

#[test]
fn a_ship_stays_within_a_millimetre_for_100_000_ticks_whenever_its_viewers_came() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut nudge = || DVec3::from([(); 3].map(|()| random.random_range(-1.0..1.0)));
    let mut audience = Audience::new(SHIP, Pose::at(DVec3::new(29e6, 64.0, -29e6)));
    let (mut velocity, mut turn, mut worst, mut full) = (DVec3::ZERO, DVec3::ZERO, 0.0, 0);
    for tick in 0..100_000 {
        if tick % 997 < 2 {
            audience.join(1 + tick % 2);
        }
        velocity = (velocity + nudge() * 0.01).clamp_length_max(0.5);
        turn = (turn + nudge() * 0.001).clamp_length_max(0.02);
        let packets = audience.tick(|update| {
            spin(&mut update.pose, SHIP, turn);
            update.pose.origin += velocity;
        });
        full += usize::from(is_full(&packets[0]));
        worst = audience.error().max(worst);
    }
    println!("at worst {:.2} mm; {full} full poses", worst * 1e3);
    assert!(worst < 0.001 && full < 5000);
}

#[test]
fn the_largest_grid_is_as_exact_and_may_flip_in_one_tick() {
    let reach = Vec3::splat(limits::GRID_REACH as f32);
    let bounds = GridBox { min: -reach, max: reach };
    let mut audience = Audience::new(bounds, Pose::at(DVec3::splat(8.0)));
    for tick in 0..50 {
        let rotation = DQuat::from_scaled_axis(DVec3::new(0.1, 0.2, 0.3) * f64::from(tick + 1));
        let sign = if tick % 2 == 0 { 1.0 } else { -1.0 };
        only_move(&audience.tick(|update| update.pose.rotation = rotation * sign)[0]);
        assert!(audience.error() < 0.001);
    }
}

#[test]
fn a_group_may_turn_at_the_very_edge_of_the_world() {
    let mut audience = Audience::new(SHIP, Pose::at(DVec3::splat(limits::WORLD_REACH)));
    for tick in 1..200 {
        audience
            .tick(|update| update.pose.rotation = DQuat::from_rotation_y(f64::from(tick) / 99.0));
        assert!(audience.error() < 0.002);
    }
}

/// Bytes per group and tick for 100 groups of `size` that keep `speed` (blocks a tick), while
/// their course and spin wander.
fn bytes_per_group(size: f32, speed: f64, spin_rate: f64) -> f64 {
    const TICKS: i64 = 1000;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut nudge = || DVec3::from([(); 3].map(|()| random.random_range(-1.0..1.0)));
    let bounds = GridBox { min: Vec3::ZERO, max: Vec3::new(size, size / 3.0, size / 5.0).ceil() };
    // Entity ids as a game that has run for a while has them: large and far apart.
    let start =
        |n: u32| (GroupId(5_000_000 + n * 500), Pose::at(nudge() * 500.0), nudge(), nudge());
    let mut groups: Vec<_> = (0..100).map(start).map(|rest| (PoseFeed::default(), rest)).collect();
    let (mut mail, mut bytes) = (PoseMail::default(), 0);
    for game_time in 0..TICKS {
        for (feed, (group, pose, course, axis)) in &mut groups {
            *course = (*course + nudge() * DVec3::new(0.02, 0.002, 0.02)).normalize();
            *axis = (*axis + nudge() * 0.02).normalize();
            spin(pose, bounds, *axis * spin_rate);
            pose.origin += *course * speed;
            let update = PoseUpdate { game_time, pose: *pose, solid: true, teleported: false };
            feed.post(*group, update, bounds, [PlayerId(0)], &mut mail);
        }
        let mut batches = 0;
        mail.deliver(game_time, |_, payload| {
            bytes += payload.len();
            batches += usize::from(!is_full(&ToClient::decode(payload).unwrap()));
        });
        assert_eq!(batches, usize::from(game_time > 0));
    }
    bytes as f64 / 100.0 / TICKS as f64
}

#[test]
fn a_moving_turning_group_takes_at_most_16_bytes_a_tick() {
    for (size, speed, spin_rate) in
        [(1.0, 0.5, 0.3), (8.0, 0.1, 0.05), (8.0, 0.5, 0.05), (50.0, 0.5, 0.05), (175.0, 0.5, 0.01)]
    {
        let bytes = bytes_per_group(size, speed, spin_rate);
        println!("{size} long, {} m/s, {} rad/s: {bytes:.1} bytes", speed * 20.0, spin_rate * 20.0);
        assert!(bytes <= 16.0);
    }
}

#[test]
fn a_turn_alone_sends_rotation_alone_and_a_slide_position_alone() {
    let mut audience = Audience::new(SHIP, Pose::default());
    let turn = only_move(&audience.tick(|update| spin(&mut update.pose, SHIP, DVec3::Y * 0.1))[0]);
    assert_eq!(turn.change.map(|part| part != 0), [false, false, false, false, true, false, true]);

    let mut audience = in_mid_chunk();
    assert_eq!(only_move(&audience.step(DVec3::X / 4.0)).change, [1024, 0, 0, 0, 0, 0, 0]);
    assert_eq!(only_move(&audience.step(DVec3::X / 4.0)).change, [0; 7], "as it was going");
}

#[test]
fn long_moves_borders_teleports_solidity_and_stops_go_in_full() {
    let after_a_move = |change: fn(&mut PoseUpdate)| {
        let mut audience = in_mid_chunk();
        only_move(&audience.step(DVec3::X / 8.0));
        let is_full = is_full(&audience.tick(change)[0]);
        assert!(audience.error() <= if is_full { 0.0 } else { 0.001 });
        is_full
    };
    assert!(!after_a_move(|update| update.pose.origin.y += 7.99));
    assert!(after_a_move(|update| update.pose.origin.y += 8.0));
    assert!(!after_a_move(|update| update.pose.origin.x += 7.8));
    assert!(after_a_move(|update| update.pose.origin.x += 7.9), "into the next chunk");
    assert!(after_a_move(|update| (update.pose.origin.y, update.teleported) = (7.0, true)));
    assert!(after_a_move(|update| (update.pose.origin.y, update.solid) = (7.0, false)));
    assert!(after_a_move(|_| {}));
}

#[test]
fn a_full_pose_comes_round_again_and_when_the_group_outgrows_its_lattice() {
    let mut audience = in_mid_chunk();
    let full = (0..1000).filter(|_| is_full(&audience.step(DVec3::Y / 3.0)));
    assert_eq!(full.collect::<Vec<_>>(), [REFRESH_MOVES, 2 * REFRESH_MOVES + 1]);
    audience.bounds = SHIP;
    assert!(is_full(&audience.step(DVec3::Y / 3.0)));
    assert_eq!(only_move(&audience.step(DVec3::Y / 3.0)).lattice.unwrap().rotation_bits, 19);
}

#[test]
fn only_the_new_viewer_gets_a_full_pose() {
    let mut audience = in_mid_chunk();
    audience.step(DVec3::Y / 3.0);
    audience.join(1);
    let packets = audience.tick(|update| update.pose.origin.y += 0.1);
    assert_eq!(packets.iter().map(is_full).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn gaps_between_ids_take_as_few_bytes_as_they_can() {
    let batch = |id| {
        let moves = vec![Move { group: GroupId(id), lattice: None, change: [0; 7] }];
        ToClient::PoseBatch { game_time: 0, moves }
    };
    let gaps: [(u32, &[u8]); 5] = [
        (1, &[1]),
        (127, &[0x7f]),
        (128, &[0x80, 1]),
        (16_383, &[0xff, 0x7f]),
        (16_384, &[0x80, 0x80, 1]),
    ];
    for (id, bytes) in gaps {
        let payload = batch(id).encode();
        assert_eq!(&payload[10..payload.len() - 1], bytes);
        assert_eq!(ToClient::decode(&payload), Ok(batch(id)));
    }
}

#[test]
fn a_move_that_leads_nowhere_is_refused_and_changes_nothing() {
    let mut audience = in_mid_chunk();
    let first = only_move(&audience.step(DVec3::Y));
    let no_rotation = Move { lattice: None, change: [0, 0, 0, 0, 0, 0, -4096], ..first };
    for (bad, cause) in [(first, "a lattice comes with"), (no_rotation, "unit quaternion")] {
        let batch = ToClient::PoseBatch { game_time: 3, moves: vec![bad] }.encode();
        let error = audience.replicas.get_mut(&PlayerId(0)).unwrap().receive(&batch).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    only_move(&audience.step(DVec3::Y));
    assert!(audience.error() < 0.001);
}
