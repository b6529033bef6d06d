//! The grid, the packets, playback and the replica, driven through the public API.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod bytes;
mod clock;
mod damage;
mod examples;
mod golden;
mod grid;
mod mask;
mod prediction;
mod replica;
mod track;
mod transfer;
mod wheels;

use zarith_core::block::Kind;
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::grid::{Block, Grid};
use zarith_core::replica::{Change, Replica};
use zarith_core::wire::{GroupFlags, PoseUpdate, SpawnData, ToClient};
use zarith_core::{CellId, GroupId, Pose, StateId};

const GROUP: GroupId = GroupId(300);

fn solid(state: u32) -> Block {
    Block { state: StateId(state), kind: Kind::Solid }
}

/// Blocks of state 1 from the origin along x. The first eight have the cells 0 to 7.
fn row(length: i32) -> Grid {
    Grid::from_blocks((0..length).map(|x| (IVec3::new(x, 0, 0), solid(1)))).unwrap()
}

fn at_x(x: f64) -> Pose {
    Pose::at(DVec3::new(x, 0.0, 0.0))
}

fn spawn(grid: Grid) -> ToClient {
    let data = SpawnData {
        game_time: 0,
        pose: at_x(0.0),
        flags: GroupFlags::SOLID,
        grid,
        extras: Default::default(),
    };
    ToClient::Spawn { group: GROUP, data: data.into() }
}

fn moved(game_time: i64, x: f64) -> ToClient {
    let update = PoseUpdate { game_time, pose: at_x(x), solid: true, teleported: false };
    ToClient::Pose { group: GROUP, update }
}

fn removed(cell: u32) -> ToClient {
    ToClient::Removed { group: GROUP, cells: vec![CellId(cell)] }
}

/// A replica that holds `grid` as [`GROUP`] and has nothing to report or send.
fn replica_of(grid: Grid) -> Replica {
    let mut replica = Replica::new();
    replica.take(spawn(grid));
    replica.changes();
    while replica.poll_outgoing().is_some() {}
    replica
}

trait Driven {
    fn take(&mut self, packet: ToClient);
    fn ticks(&mut self, count: usize);
    fn changes(&mut self) -> Vec<Change>;
    fn grid(&self) -> &Grid;
    fn drawn_x(&self) -> f64;
}

impl Driven for Replica {
    #[track_caller]
    fn take(&mut self, packet: ToClient) {
        self.receive(&packet.encode()).unwrap();
    }

    fn ticks(&mut self, count: usize) {
        (0..count).for_each(|_| self.tick());
    }

    fn changes(&mut self) -> Vec<Change> {
        std::iter::from_fn(|| self.poll_change()).collect()
    }

    fn grid(&self) -> &Grid {
        self.group(GROUP).unwrap().grid()
    }

    fn drawn_x(&self) -> f64 {
        self.group(GROUP).unwrap().render_pose(1.0).origin.x
    }
}
