use glam::IVec3;
use zarith_core::StateId;
use zarith_core::block::BlockFacts;
use zarith_formats::{Block, Format, Structure};
use zarith_server::{Import, Mode, Server};

use crate::GROUP;

/// A box of 7 x 4 x 7 cells, each of which is the state that `at` names, or air for "".
fn import(data_version: i32, at: impl Fn([i32; 3]) -> &'static str) -> Import {
    let (mut palette, mut blocks) = (Vec::new(), Vec::new());
    for position in (0..196).map(|cell| [cell % 7, cell / 49, cell / 7 % 7]) {
        if !at(position).is_empty() {
            blocks.push(Block { position, state: palette.len() as u32 });
            palette.push(at(position).parse().unwrap());
        }
    }
    let (format, data_version, size) = (Format::Sponge(3), Some(data_version), [7, 4, 7]);
    let structure =
        Structure { format, data_version, size, palette, blocks, block_entities: vec![] };
    Import::read(&zarith_formats::write_sponge(&structure).unwrap()).unwrap()
}

fn block(import: &Import, position: [i32; 3]) -> Option<&str> {
    import.save.blocks().find(|block| block.0 == IVec3::from(position)).map(|block| block.1)
}

#[test]
fn the_sea_goes_with_its_plants_and_a_pool_aboard_stays() {
    for sea in ["water[level=0]", "lava[level=0]"] {
        let ship = import(4790, |position| match position {
            [3, 2, 3] => "water[level=0]",
            [2..=4, 1..=2, 2..=4] => "oak_planks",
            [1, 1, 3] if sea.starts_with("water") => "oak_fence[waterlogged=true]",
            [1, 0, 1] => "kelp[age=3]",
            [_, 0..=2, _] => sea,
            _ => "",
        });
        assert_eq!(block(&ship, [3, 2, 3]), Some("minecraft:water[level=0]"));
        let fence = block(&ship, [1, 1, 3]);
        assert_eq!(
            fence,
            sea.starts_with("water").then_some("minecraft:oak_fence[waterlogged=false]")
        );
        assert_eq!(ship.save.blocks().len(), 18 + fence.iter().len());
        assert_eq!(ship.sea_blocks + ship.save.blocks().len(), 147);
    }
}

#[test]
fn a_channel_that_the_box_cuts_is_no_sea() {
    let farm = import(4790, |position| match position {
        [3, 1, _] => "water[level=0]",
        [_, 0..=1, _] => "farmland",
        _ => "",
    });
    assert_eq!((farm.sea_blocks, farm.save.blocks().len()), (0, 98));
}

#[test]
fn a_sponge_file_keeps_any_stamp_that_it_can_have() {
    let versions = [1343, 1519, 2586, 5000].map(|it| import(it, |_| "stone").save.data_version);
    assert_eq!(versions, [3463, 1519, 2586, 5000]);
}

#[test]
fn a_stand_in_weighs_by_its_own_name_until_it_is_replaced() {
    let build = import(4790, |position| match position {
        [0, 0, 0] => "ships:oak_helm[facing=north]",
        [1, 0, 0] => "ships:steel_hull",
        [1, 1, 0] => "ships:floater",
        _ => "",
    });
    let (mut server, concrete, stone) = (Server::new(), StateId(1), StateId(2));
    server.supply_facts(concrete, BlockFacts::cube("minecraft:magenta_concrete"));
    server.supply_facts(stone, BlockFacts::cube("minecraft:stone"));
    server.load(GROUP, build.save, concrete, |_| None).unwrap();
    let mass = |server: &Server| server.mass(GROUP).unwrap().kilograms.round();
    assert_eq!(mass(&server), 500.0 + 7000.0 + 800.0);
    server.set_mode(GROUP, Mode::Simulated).unwrap();
    assert_eq!(mass(&server), 500.0 + 7000.0 + 800.0);
    server.set_block(GROUP, IVec3::X, stone).unwrap();
    server.tick(0);
    assert_eq!(mass(&server), 500.0 + 2400.0 + 800.0);
}
