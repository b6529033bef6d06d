//! The built-in ship holds together and holds water, and the built-in pack has all it needs.

use std::collections::{HashMap, HashSet};

use glam::IVec3;
use zarith_cli::builtin;
use zarith_core::Direction;
use zarith_formats::BlockState;

fn cells() -> HashMap<IVec3, BlockState> {
    let ship = builtin::ship();
    let state = |index: u32| ship.palette[index as usize].clone();
    ship.blocks.iter().map(|block| (block.position.into(), state(block.state))).collect()
}

fn flood(start: IVec3, open: impl Fn(IVec3) -> bool) -> HashSet<IVec3> {
    let (mut seen, mut edge) = (HashSet::from([start]), vec![start]);
    while let Some(at) = edge.pop() {
        let next = Direction::ALL.map(|side| at + side.offset());
        edge.extend(next.into_iter().filter(|&cell| open(cell) && seen.insert(cell)));
    }
    seen
}

fn is_full(state: &BlockState) -> bool {
    ["planks", "wool", "stone", "sand", "log", "dirt", "_block"]
        .iter()
        .any(|ending| state.name.ends_with(ending))
}

#[test]
fn the_ship_is_one_piece() {
    let cells = cells();
    let joined = flood(builtin::ship().blocks[0].position.into(), |at| cells.contains_key(&at));
    let loose: Vec<_> = cells.iter().filter(|(at, _)| !joined.contains(at)).collect();
    assert!(loose.is_empty(), "{loose:?}");
}

#[test]
fn the_hull_encloses_a_dry_hold() {
    let (cells, size) = (cells(), glam::UVec3::from(builtin::ship().size).as_ivec3());
    let open = |at: IVec3| !cells.get(&at).is_some_and(is_full);
    let near = |at: IVec3| at.cmpge(IVec3::NEG_ONE).all() && at.cmple(size).all();
    let sea = flood(IVec3::NEG_ONE, |at| near(at) && open(at));
    let amidships = IVec3::new(size.x / 2 + 3, 3, size.z / 2);
    assert!(open(amidships) && !sea.contains(&amidships));
    let hold = flood(amidships, open).len();
    assert!(hold > 400, "the hold has {hold} cells");
}

#[test]
fn the_pool_is_two_deep_and_cannot_run_out() {
    let cells = cells();
    let is_water = |at: IVec3| cells.get(&at).is_some_and(|state| state.name == "minecraft:water");
    let pool: Vec<IVec3> = cells.keys().copied().filter(|&at| is_water(at)).collect();
    assert_eq!(pool.iter().map(|at| at.y).collect::<HashSet<_>>().len(), 2);
    for side in Direction::ALL.into_iter().filter(|&side| side != Direction::Up) {
        for next in pool.iter().map(|&at| at + side.offset()) {
            assert!(is_water(next) || cells.get(&next).is_some_and(is_full), "a leak at {next}");
        }
    }
}

#[test]
fn fences_reach_other_fences_and_never_the_air() {
    let cells = cells();
    let mut joints = 0;
    for (at, fence) in cells.iter().filter(|(_, state)| state.name.ends_with("fence")) {
        for (side, step) in [("north", -IVec3::Z), ("south", IVec3::Z), ("east", IVec3::X)] {
            let reaches = fence.properties[side] == "true";
            match cells.get(&(at + step)) {
                None => assert!(!reaches, "{fence} at {at}"),
                Some(next) if next.name.ends_with("fence") => assert!(reaches, "{fence} at {at}"),
                Some(_) => {}
            }
            joints += usize::from(reaches);
        }
    }
    assert!(joints > 100);
}

#[test]
fn the_pack_has_every_block_of_the_ship() {
    let pack = builtin::pack();
    for state in builtin::ship().palette {
        let path = format!("assets/{}.json", state.name.replace(':', "/blockstates/"));
        assert!(pack.contains_key(&path), "{path}");
    }
}
