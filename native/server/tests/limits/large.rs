//! The largest group there can be, and files that claim more.

use glam::{DVec3, IVec3};
use zarith_core::client::Client;
use zarith_core::grid::GridError;
use zarith_core::limits::{BLOCKS_PER_GROUP, BRICKS_PER_GROUP, PAYLOAD_TO_CLIENT};
use zarith_core::{GroupId, Pose, StateId};
use zarith_formats::{Block, Format, Structure};
use zarith_server::{GroupFlags, Mode, Save};

use crate::cap::{MIB, capped, peak_of};
use crate::host::Cubes;
use crate::level::{AIR, Level, OBSIDIAN, PLANKS, PLAYER, STONE};

const GROUP: GroupId = GroupId(1);

fn state_at(at: IVec3) -> StateId {
    [STONE, PLANKS, OBSIDIAN][((at.x * at.z + at.y) % 3) as usize]
}

/// Layers of 256 × 256 blocks, without end.
fn slab() -> impl Iterator<Item = (IVec3, StateId)> {
    (0..).map(|n| IVec3::new(n % 256, n / 65_536, n / 256 % 256)).map(|at| (at, state_at(at)))
}

#[test]
fn a_group_at_the_block_limit_is_saved_loaded_simulated_sent_and_meshed() {
    capped(1024, || {
        let mut level = Level::filled(AIR);
        let blocks = slab().take(BLOCKS_PER_GROUP);
        level.server.spawn(GROUP, blocks, Pose::default(), GroupFlags::SOLID).unwrap();
        let one_more = level.server.set_block(GROUP, IVec3::NEG_Y, STONE);
        assert_eq!(one_more, Err(GridError::TooManyBlocks.into()));
        let save = level.save(GROUP);

        let (mut level, mut client) = (Level::filled(AIR), Client::new());
        let id = level.load(&save);
        level.server.set_mode(id, Mode::Simulated).unwrap();
        let mut ticks = 0;
        while client.replica().group(id).is_none() {
            ticks += 1;
            level.server.tick(ticks);
            while let Some(outgoing) = level.server.poll_outgoing() {
                assert!(outgoing.payload.len() <= PAYLOAD_TO_CLIENT);
                client.receive(&outgoing.payload).unwrap();
            }
        }
        let grid = client.replica().group(id).unwrap().grid();
        assert_eq!(
            (grid.len(), grid.bounds().unwrap().max),
            (1 << 22, [256.0, 64.0, 256.0].into())
        );
        assert!(grid.blocks().all(|(_, at, block)| block.state == state_at(at)));
        let quads = Cubes::new().draw(&mut client, id).unwrap().len() / 4;
        assert_eq!(quads, 2 * 256 * 256 + 4 * 256 * 64);

        level.time = ticks;
        level.run(60);
        assert!(level.origin(id).y < 0.0 && level.server.trackers(id).eq([PLAYER]));
    });
}

#[test]
fn an_endless_list_of_blocks_is_refused_at_the_limit_it_meets_first() {
    capped(256, || {
        let (mut server, pose) = (Level::filled(AIR).server, Pose::at(DVec3::ZERO));
        let dense = slab().map(|(at, _)| (at, STONE));
        let refusal = server.spawn(GROUP, dense, pose, GroupFlags::SOLID).unwrap_err();
        assert_eq!(refusal.to_string(), "a group holds at most 4194304 blocks");
        let mut taken = 0;
        let sparse = slab().map(|(at, _)| (at * 8, STONE)).inspect(|_| taken += 1);
        let refusal = server.spawn(GROUP, sparse, pose, GroupFlags::SOLID).unwrap_err();
        assert_eq!(refusal.to_string(), "a group spreads over at most 65536 bricks of 8×8×8");
        assert_eq!((taken, server.groups().count()), (BRICKS_PER_GROUP + 1, 0));
    });
}

#[test]
fn files_that_unpack_or_nest_without_end_are_refused() {
    capped(256, || {
        let mebibyte = zarith_formats::write_sponge(&Structure {
            format: Format::Sponge(3),
            data_version: Some(4000),
            size: [256, 16, 256],
            palette: vec!["minecraft:stone".parse().unwrap()],
            blocks: vec![Block { position: [0; 3], state: 0 }],
            block_entities: Vec::new(),
        });
        // Gzip members join, and the file's last word gives only the size of the last.
        let (bomb, nest) = (mebibyte.unwrap().repeat(8192), b"\x0a\0\0".repeat(MIB));
        for (file, cause) in [
            (bomb, "too many unpacked bytes: the limit is 268435456"),
            (nest, "too many levels of nested NBT: the limit is 512"),
        ] {
            let (outcome, peak) = peak_of(|| Save::from_structure_file(&file));
            assert_eq!(outcome.unwrap_err().to_string(), cause);
            assert!(peak < MIB, "{peak}");
        }
    });
}
