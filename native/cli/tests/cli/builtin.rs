//! The built-in ship holds together and holds water, and the built-in pack has all it needs.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::{env, fs};

use glam::{DQuat, DVec3, IVec3};
use zarith_cli::assets::{Assets, Source};
use zarith_cli::builtin;
use zarith_cli::standin::StandIn;
use zarith_core::{Direction, GroupId, Pose};
use zarith_formats::BlockState;
use zarith_server::{GroupFlags, Mode, Server};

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
    ["planks", "wool", "stone", "glass", "log", "_block"]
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
    assert!(hold > 1500, "the hold has {hold} cells");
}

#[test]
fn the_ship_rights_herself_and_floats_at_her_painted_waterline() {
    let (mut game, mut server, id) = (StandIn::open(&[]).unwrap(), Server::new(), GroupId(1));
    let blocks = game.blocks(&builtin::ship()).unwrap();
    let [air, water] = ["air", "water"].map(|name| game.state(&name.parse().unwrap()).unwrap());
    game.supply_facts(&mut server);
    let heeled = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_x(0.45) };
    server.spawn(id, blocks, heeled, GroupFlags::SOLID).unwrap();
    server.set_mode(id, Mode::Simulated).unwrap();
    for time in 0..1200 {
        for section in server.terrain_needs() {
            server
                .supply_terrain(section, &[if section.y < 0 { water } else { air }], &[])
                .unwrap();
        }
        server.tick(time);
    }
    let pose = server.pose(id).unwrap();
    let tilt = (pose.rotation * DVec3::Y).angle_between(DVec3::Y).to_degrees();
    let draught = -pose.to_world(DVec3::new(22.0, 0.0, 8.5)).y;
    assert!(tilt < 1.5 && (4.0..5.0).contains(&draught), "{tilt}° and {draught} blocks deep");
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
fn the_pack_has_every_block_of_the_ship_and_scenery() {
    let scenery = ["water[level=0]", "sand", "stone", "dirt"].map(|name| name.parse().unwrap());
    let mut assets = Assets::open(&[]).unwrap();
    for state in builtin::ship().palette.iter().chain(&scenery) {
        let baked = assets.bake(state).unwrap();
        assert_eq!(baked.source, Source::Pack, "{state}");
        assert!(!baked.model.quads.is_empty() || baked.model.fluid.is_some(), "{state}");
    }
}

#[test]
fn the_game_knows_every_state_of_the_ship_as_it_is_written() {
    let Some(real) = crate::real_assets() else { return };
    let mut game = Assets::open(&[real]).unwrap();
    for state in builtin::ship().palette {
        let baked = game.bake(&state).unwrap();
        assert_eq!((baked.source, baked.state), (Source::Pack, state));
    }
}

#[test]
fn stairs_have_the_shapes_of_the_games_own() {
    let Some(real) = crate::real_assets() else { return };
    let mut packs = [Assets::open(&[]).unwrap(), Assets::open(&[real]).unwrap()];
    for facing in ["north", "east", "south", "west"] {
        for shape in ["straight", "inner_left", "inner_right", "outer_left", "outer_right"] {
            for half in ["bottom", "top"] {
                let state = format!("oak_stairs[facing={facing},half={half},shape={shape}]");
                let [ours, theirs] = packs.each_mut().map(|pack| {
                    let boxes = pack.bake(&state.parse().unwrap()).unwrap().facts.collision.0;
                    let eighths = (0..8).map(|i| IVec3::new(i & 1, i >> 1 & 1, i >> 2));
                    let middles = eighths.map(|eighth| eighth.as_vec3() / 2.0 + 0.25);
                    let filled =
                        |at| boxes.iter().any(|b| b.min.cmplt(at).all() && b.max.cmpgt(at).all());
                    middles.map(filled).collect::<Vec<_>>()
                });
                assert!(ours == theirs && ours.contains(&true), "{state}");
            }
        }
    }
}

#[test]
fn the_ship_in_the_mod_jar_is_the_built_in_one() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../java/core/src/main/resources/dev/zarith/structures/demo_ship.schem");
    let ship = builtin::ship();
    if env::var_os("ZARITH_BLESS").is_some() {
        fs::write(&path, zarith_formats::write_sponge(&ship).unwrap()).unwrap();
    }
    assert!(
        zarith_formats::read(&fs::read(path).unwrap()).unwrap() == ship,
        "demo_ship.schem is stale; run ZARITH_BLESS=1 cargo test -p zarith-cli --test cli builtin"
    );
}
