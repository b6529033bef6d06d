//! How a tick's cost grows with ten times the players, groups and area. Prints one JSON object.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use glam::{DQuat, DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::BlockFacts;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, PlayerId, PlayerView, Server, ServerError};

const GROUPS_PER_PLAYER: u32 = 10;
const BLOCKS_OF_AREA_PER_PLAYER: f64 = 200.0 * 200.0;
const VIEW_DISTANCE: u32 = 10;
const WARM_UP_TICKS: usize = 40;
/// The two sizes take turns, so that a busy moment of the machine falls on both.
const ROUNDS: usize = 15;
/// Samples of both sizes take about as long, so that they are interrupted as often.
const TICKS_PER_SAMPLE: [usize; 2] = [10, 1];
const SAMPLES_PER_ROUND: usize = 10;
/// Players keep this far from the edges, so that they see as many groups at both sizes.
const SHORE: f64 = 16.0 * (VIEW_DISTANCE + 2) as f64;

/// Goes straight, and bounces off the edges of the area.
struct Walker {
    position: DVec3,
    step: DVec3,
    /// How far it stays from the edges.
    margin: f64,
}

struct Level {
    server: Server,
    side: f64,
    players: Vec<Walker>,
    groups: Vec<(Walker, DQuat, DQuat)>,
    game_time: i64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = [Level::new(100)?, Level::new(1000)?];
    let mut times = [Vec::new(), Vec::new()];
    for level in &mut levels {
        level.run(WARM_UP_TICKS)?;
    }
    for _ in 0..ROUNDS {
        for ((level, times), ticks) in levels.iter_mut().zip(&mut times).zip(TICKS_PER_SAMPLE) {
            for _ in 0..SAMPLES_PER_ROUND {
                times.push(level.run(ticks)?.iter().sum::<f64>() / ticks as f64);
            }
        }
    }
    let [small, large] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    let pairs = |level: &Level| -> usize {
        level.server.groups().map(|group| level.server.trackers(group).count()).sum()
    };
    let [small_pairs, large_pairs] = levels.each_ref().map(pairs);
    println!(
        "{{\"tracking_100_players_ms\": {small:.3}, \"tracking_1000_players_ms\": {large:.3}, \
         \"tracking_scaling\": {:.2}, \"tracking_100_players_pairs\": {small_pairs}, \
         \"tracking_1000_players_pairs\": {large_pairs}}}",
        large / small
    );
    Ok(())
}

impl Level {
    fn new(players: u32) -> Result<Self, ServerError> {
        let side = (f64::from(players) * BLOCKS_OF_AREA_PER_PLAYER).sqrt();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
        let mut walker = |top_speed: f64, margin: f64| {
            let [x, z, heading, effort] = [(); 4].map(|()| random.random::<f64>());
            let ahead = DQuat::from_rotation_y(heading * std::f64::consts::TAU) * DVec3::X;
            Walker {
                position: DVec3::new(x, 0.0, z) * (side - 2.0 * margin) + margin,
                margin,
                step: ahead * effort * top_speed / 20.0,
            }
        };
        let mut server = Server::new();
        server.supply_facts(StateId(1), BlockFacts::cube("minecraft:stone"));
        let mut groups = Vec::new();
        for id in 0..players * GROUPS_PER_PLAYER {
            let blocks = (0..16).map(|n| (IVec3::new(n % 4, 0, n / 4), StateId(1)));
            let walker = walker(10.0, 0.0);
            server.spawn(GroupId(id), blocks, Pose::at(walker.position), GroupFlags::SOLID)?;
            let spin = DQuat::from_scaled_axis(walker.step * 0.1);
            groups.push((walker, DQuat::IDENTITY, spin));
        }
        (0..players).for_each(|id| server.set_view_distance(PlayerId(id), VIEW_DISTANCE));
        let players = (0..players).map(|_| walker(6.0, SHORE)).collect();
        Ok(Self { server, side, players, groups, game_time: 0 })
    }

    /// The milliseconds of each tick: moving everything, the tick itself, and taking its payloads.
    fn run(&mut self, ticks: usize) -> Result<Vec<f64>, ServerError> {
        let tick = |_| {
            let start = Instant::now();
            for (id, player) in (0..).zip(&mut self.players) {
                let view = PlayerView { eye: player.walk(self.side), reach: 4.5 };
                self.server.update_player(PlayerId(id), view)?;
            }
            for (id, (walker, rotation, spin)) in (0..).zip(&mut self.groups) {
                *rotation = (*spin * *rotation).normalize();
                let pose = Pose { origin: walker.walk(self.side), rotation: *rotation };
                self.server.set_pose(GroupId(id), pose)?;
            }
            self.game_time += 1;
            self.server.tick(self.game_time);
            while black_box(self.server.poll_outgoing()).is_some() {}
            Ok(start.elapsed().as_secs_f64() * 1e3)
        };
        (0..ticks).map(tick).collect()
    }
}

impl Walker {
    fn walk(&mut self, side: f64) -> DVec3 {
        let next = self.position + self.step;
        let is_out =
            next.cmplt(DVec3::splat(self.margin)) | next.cmpgt(DVec3::splat(side - self.margin));
        self.step = DVec3::select(is_out, -self.step, self.step);
        self.position += self.step;
        self.position
    }
}
