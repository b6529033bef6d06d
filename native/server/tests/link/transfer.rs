//! Groups too large for one payload.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use glam::{DVec3, IVec3};
use zarith_core::wire::ToServer;
use zarith_core::{Pose, StateId};

use crate::link::{GROUP, Link, PLAYER, STONE};

const MIB: usize = 1 << 20;

/// `count` blocks of 186 states, in a slab 256 wide and deep.
pub fn mottled(count: u32) -> Vec<(IVec3, StateId)> {
    let block = |n: u32| {
        let position = IVec3::new(n as i32 % 256, n as i32 / 65_536, n as i32 / 256 % 256);
        (position, StateId((n.wrapping_mul(2_654_435_761) >> 16) % 186))
    };
    (0..count).map(block).collect()
}

/// Sends a moving group, mining its first block on the way. Returns how many bytes that took.
fn send_while_mining(blocks: &[(IVec3, StateId)]) -> usize {
    let mut link = Link::new(0).with(blocks.iter().copied(), Pose::default());
    link.step = 0.1;
    link.run(1);
    let mined = blocks[0].0;
    link.stand(mined.as_dvec3(), 4.5);
    let cell = link.server.grid(GROUP).unwrap().cell_at(mined).unwrap();
    link.server.receive(PLAYER, &ToServer::Mine { group: GROUP, cell }.encode()).unwrap();
    link.run(1);
    assert!(!link.server.grid(GROUP).unwrap().is_live(cell));
    assert!(link.replica.group(GROUP).is_none(), "the transfer is still under way");

    link.run(40);
    let mut expected: HashMap<_, _> = blocks[1..].iter().copied().collect();
    for (_, position, block) in link.group().grid().blocks() {
        assert_eq!(expected.remove(&position), Some(block.state), "at {position}");
    }
    assert!(expected.is_empty() && link.is_in_sync());
    assert!((link.group().render_pose(1.0).origin.x - 4.0).abs() < 1e-6, "two ticks behind");
    assert!(link.received.iter().all(|&size| size < MIB));
    link.received.iter().sum()
}

#[test]
fn linear_plotter_arrives_whole_with_a_block_mined_on_the_way() {
    let beside_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let shared = env::var_os("ZARITH_SHARED").map_or_else(beside_repository, PathBuf::from);
    let Ok(file) = fs::read(shared.join("structures/linear_plotter.litematic")) else {
        let why = "structures/linear_plotter.litematic is not in ZARITH_SHARED";
        return writeln!(io::stderr(), "SKIPPED: {why}").unwrap();
    };
    let blocks = zarith_formats::read(&file).unwrap().blocks.into_iter();
    let blocks: Vec<_> =
        blocks.map(|block| (block.position.into(), StateId(block.state))).collect();
    assert_eq!(blocks.len(), 853_330);
    println!("{} bytes", send_while_mining(&blocks));
}

#[test]
fn a_made_up_build_of_the_same_size_arrives_whole_with_a_block_mined_on_the_way() {
    assert!(send_while_mining(&mottled(853_330)) > MIB, "it would not have fitted in one payload");
}

#[test]
fn removing_more_cells_than_one_packet_lists_reaches_the_client() {
    let mut link = Link::new(0).with(mottled(400_000), Pose::default());
    link.run(20);
    let cells = Vec::from_iter(link.group().grid().blocks().skip(1).map(|block| block.0));
    link.server.remove_blocks(GROUP, cells).unwrap();
    link.run(1);
    assert!(link.is_in_sync() && link.group().grid().len() == 1);
}

#[test]
fn a_player_who_leaves_and_returns_during_a_transfer_gets_the_group_as_it_is_now() {
    let mut link = Link::new(0).with(mottled(200_000), Pose::default());
    link.run(1);
    assert!(link.replica.group(GROUP).is_none());
    link.server.stop_tracking(PLAYER, GROUP);
    link.server.set_block(GROUP, IVec3::NEG_Y, STONE).unwrap();
    link.server.set_pose(GROUP, Pose::at(DVec3::Z)).unwrap();
    link.server.start_tracking(PLAYER, GROUP).unwrap();
    link.run(20);
    assert!(link.is_in_sync() && link.group().grid().len() == 200_001);
    assert_eq!(link.group().render_pose(1.0).origin, DVec3::Z);
}
