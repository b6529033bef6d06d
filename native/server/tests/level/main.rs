//! The rules that keep builds: saves, structure files, landings, the sea, and living aboard.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod folders;
mod import;
mod intents;
mod landing;
mod reorient;
mod saves;
mod sea;
mod sections;

use glam::IVec3;
use zarith_core::block::BlockFacts;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Server};

const GROUP: GroupId = GroupId(7);
const STONE: StateId = StateId(1);

/// A server for which states 0 to 9 are plain cubes.
fn server() -> Server {
    let mut server = Server::new();
    (0..10).for_each(|state| server.supply_facts(StateId(state), BlockFacts::cube("cube")));
    server
}

fn server_with(positions: impl IntoIterator<Item = IVec3>, pose: Pose) -> Server {
    let mut server = server();
    let blocks = positions.into_iter().map(|position| (position, STONE));
    server.spawn(GROUP, blocks, pose, GroupFlags::SOLID).unwrap();
    server
}
