//! Both ends and the wire between them, in simulated milliseconds.

use std::collections::VecDeque;
use std::ops::Range;

use glam::{DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::BlockFacts;
use zarith_core::replica::{Replica, ReplicaGroup};
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Intent, PlayerId, PlayerView, Server};

pub const GROUP: GroupId = GroupId(7);
pub const PLAYER: PlayerId = PlayerId(1);
pub const STONE: StateId = StateId(1);
const CLIENT_TICK_MS: f64 = 50.0;

pub struct Link {
    pub server: Server,
    pub replica: Replica,
    pub tps: f64,
    /// Each payload is this much earlier or later, at most, than the mean. None overtakes another.
    pub jitter_ms: f64,
    /// Nothing reaches the client in this span; it all arrives at its end.
    pub link_stall: Range<f64>,
    /// The server does not tick in this span, and does not catch up after it.
    pub server_stall: Range<f64>,
    /// How far each server tick moves [`GROUP`] along x.
    pub step: f64,
    /// How long the host says any block takes to break.
    pub break_ticks: u32,
    /// The size of each payload that has reached the client.
    pub received: Vec<usize>,
    in_flight: VecDeque<(f64, Vec<u8>)>,
    random: Xoshiro256PlusPlus,
    client_ms: f64,
    server_ms: f64,
    game_time: i64,
}

impl Link {
    /// An even link at 20 TPS, whose server knows the states 0 to 255 as cubes. The seed also sets
    /// how the two sides' ticks interleave.
    pub fn new(seed: u64) -> Self {
        let mut server = Server::new();
        (0..256).for_each(|state| server.supply_facts(StateId(state), BlockFacts::cube("a:b")));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            server,
            replica: Replica::new(),
            tps: 20.0,
            jitter_ms: 0.0,
            link_stall: 0.0..0.0,
            server_stall: 0.0..0.0,
            step: 0.0,
            break_ticks: 0,
            received: Vec::new(),
            in_flight: VecDeque::new(),
            client_ms: 0.0,
            server_ms: random.random_range(0.0..CLIENT_TICK_MS),
            random,
            game_time: 1_000_000,
        }
    }

    /// Spawns [`GROUP`], tracked by the player.
    pub fn with(mut self, blocks: impl IntoIterator<Item = (IVec3, StateId)>, pose: Pose) -> Self {
        self.server.spawn(GROUP, blocks, pose, GroupFlags::SOLID).unwrap();
        self.server.start_tracking(PLAYER, GROUP).unwrap();
        self
    }

    /// Spawns [`GROUP`] as a row of stone along x.
    pub fn with_row(self, length: i32, pose: Pose) -> Self {
        self.with((0..length).map(|x| (IVec3::X * x, STONE)), pose)
    }

    pub fn stand(&mut self, eye: DVec3, reach: f64) {
        self.server.update_player(PLAYER, PlayerView { eye, reach }).unwrap();
    }

    pub fn group(&self) -> &ReplicaGroup {
        self.replica.group(GROUP).unwrap()
    }

    pub fn is_in_sync(&self) -> bool {
        self.replica.group(GROUP).map(ReplicaGroup::grid) == self.server.grid(GROUP)
    }

    /// Runs both ends for this many client ticks.
    pub fn run(&mut self, ticks: usize) {
        for _ in 0..ticks {
            while let Some(payload) = self.replica.poll_outgoing() {
                self.server.receive(PLAYER, &payload).unwrap();
            }
            self.client_ms += CLIENT_TICK_MS;
            while self.server_ms <= self.client_ms {
                if !self.server_stall.contains(&self.server_ms) {
                    self.tick_server();
                }
                self.server_ms += 1000.0 / self.tps;
            }
            let (now, is_up) = (self.client_ms, !self.link_stall.contains(&self.client_ms));
            while let Some((_, payload)) =
                self.in_flight.pop_front_if(|(at, _)| is_up && *at <= now)
            {
                self.replica.receive(&payload).unwrap();
                self.received.push(payload.len());
            }
            self.replica.tick();
        }
    }

    fn tick_server(&mut self) {
        while let Some(intent) = self.server.poll_intent() {
            if let Intent::Mine { player, group, cell, longest_break_ticks, .. } = intent
                && self.break_ticks <= longest_break_ticks
            {
                self.server.commit_mine(player, group, cell).unwrap();
            }
        }
        if let Some(pose) = self.server.pose(GROUP) {
            let origin = pose.origin + DVec3::X * self.step;
            self.server.set_pose(GROUP, Pose { origin, ..pose }).unwrap();
        }
        self.game_time += 1;
        self.server.tick(self.game_time);
        while let Some(outgoing) = self.server.poll_outgoing() {
            let delay = self.jitter_ms * self.random.random_range(0.0..2.0);
            self.in_flight.push_back((self.server_ms + delay, outgoing.payload));
        }
    }
}
