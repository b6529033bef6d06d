//! Groups that come apart.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use glam::{DQuat, DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{Edit, PhysicsError, ServerError, Velocity};

use crate::level::*;

/// A deck of 25 blocks with a mast of 6 at x = z = 2.
fn masted() -> Blocks {
    let mut blocks = cuboid([5, 1, 5], PLANKS);
    blocks.extend((1..7).map(|y| (IVec3::new(2, y, 2), PLANKS)));
    blocks
}

fn blocks_of(level: &Level, id: GroupId) -> BTreeMap<[i32; 3], StateId> {
    let blocks = level.server.grid(id).unwrap().blocks();
    blocks.map(|(_, at, block)| (at.to_array(), block.state)).collect()
}

/// A build of the reference data with every block made of planks.
#[allow(clippy::explicit_write, reason = "the harness would capture eprintln")]
pub fn reference(file: &str) -> Option<Blocks> {
    let default = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let shared = std::env::var_os("ZARITH_SHARED").map_or_else(default, PathBuf::from);
    let Ok(bytes) = std::fs::read(shared.join("structures").join(file)) else {
        writeln!(std::io::stderr(), "SKIPPED: there is no {file} in {}", shared.display()).unwrap();
        return None;
    };
    let blocks = zarith_formats::read(&bytes).unwrap().blocks;
    Some(blocks.into_iter().map(|block| (block.position.into(), PLANKS)).collect())
}

#[test]
fn a_piece_takes_pose_motion_owner_and_data_along() {
    let mut level = Level::filled(AIR);
    let pose = Pose { origin: DVec3::new(5.0, 9.0, 1.0), rotation: DQuat::from_rotation_y(0.7) };
    let id = level.add_at(masted(), pose);
    let velocity = Velocity { linear: DVec3::X, angular: DVec3::new(0.5, 0.0, 1.0) };
    level.server.set_velocity(id, velocity).unwrap();
    level.server.set_owner(id, Some(42)).unwrap();
    let (top, deck, centre) = (IVec3::new(2, 6, 2), IVec3::ZERO, level.centre(id));
    let label = |position: IVec3| Edit::SetData { position, data: Some(vec![position.y as u8]) };
    level.server.edit(id, vec![label(top), label(deck)]).unwrap();

    level.mine(id, [2, 2, 2]);
    let [mast] = level.split()[..] else { panic!("not one piece") };
    assert_eq!((level.count(id), level.count(mast), level.pose(mast)), (26, 4, level.pose(id)));
    assert_eq!(level.server.owner(mast), Some(42));
    let data = |id| {
        let all = level.server.blocks_in(id, IVec3::MIN, IVec3::MAX).unwrap().into_iter();
        Vec::from_iter(all.filter_map(|it| Some((it.position, it.data?))))
    };
    assert_eq!((data(id), data(mast)), (vec![(deck, vec![0])], vec![(top, vec![6])]));
    for part in [id, mast] {
        let expected = velocity.linear + velocity.angular.cross(level.centre(part) - centre);
        assert_near(level.speed(part).distance(expected), 0.0, 1e-9);
        assert_eq!(level.server.velocity(part).unwrap().angular, velocity.angular);
    }
    level.run(1);
    level.assert_client_agrees();
}

#[test]
fn a_mast_mined_through_topples_and_the_largest_part_keeps_the_id() {
    let mut level = Level::filled(STONE);
    let mut tree: Blocks = (0..8).map(|y| (IVec3::Y * y, PLANKS)).collect();
    tree.extend([
        (IVec3::new(1, 7, 0), PLANKS),
        (IVec3::new(2, 7, 0), STONE),
        (IVec3::X, STONE),
        (IVec3::X * 2, STONE),
    ]);
    let id = level.add(tree, [0.0; 3]);
    level.settle(60);
    assert_near(level.tilt(id), 0.0, 0.5);
    level.mine(id, [0, 1, 0]);
    level.settle(400);
    assert!(level.count(id) == 8 && level.tilt(id) > 45.0 && level.centre(id).y < 3.0);
    assert_eq!(level.count(GroupId(2)), 3);
}

#[test]
fn edges_connect_and_replacing_a_block_can_cut() {
    let mut level = Level::filled(AIR);
    let corner = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0]];
    let id = level.add(corner.map(|at| (at.into(), PLANKS)).into(), [0.0; 3]);
    level.mine(id, [1, 0, 0]);
    level.server.set_block(id, IVec3::new(1, 2, 0), STONE).unwrap();
    assert!(level.split().is_empty());
    level.server.set_block(id, IVec3::new(1, 2, 0), TORCH).unwrap();
    let [top] = level.split()[..] else { panic!("not one piece") };
    assert_eq!((level.count(id), level.count(top)), (3, 1));
}

#[test]
fn soft_and_loose_blocks_go_with_the_solid_they_hang_on_and_hold_nothing() {
    let mut level = Level::filled(AIR);
    let mut blocks = masted();
    // A curtain of leaves from the top of the mast to the deck, a torch on each, and one adrift.
    blocks.extend((1..7).map(|y| (IVec3::new(4, y, 2), LEAVES)));
    blocks.extend([
        (IVec3::new(3, 6, 2), LEAVES),
        (IVec3::new(1, 5, 2), TORCH),
        (IVec3::Y, TORCH),
        (IVec3::new(2, 9, 2), TORCH),
    ]);
    let id = level.add(blocks, [0.0; 3]);
    level.mine(id, [2, 3, 2]);
    let [mast] = level.split()[..] else { panic!("not one piece") };
    let hanging =
        blocks_of(&level, mast).into_iter().filter(|block| block.1 != PLANKS).map(|block| block.0);
    assert_eq!(
        Vec::from_iter(hanging),
        [[1, 5, 2], [2, 9, 2], [3, 6, 2], [4, 4, 2], [4, 5, 2], [4, 6, 2]]
    );
}

#[test]
fn parts_that_never_touched_stay_with_the_nearest() {
    let mut level = Level::filled(AIR);
    let mut blocks = masted();
    let (flag, dinghy, kite) = ([4, 6, 2], [8, 0, 0], [2, 60, 2]);
    blocks.extend([flag, [5, 6, 2], dinghy, [9, 0, 0], kite].map(|at| (at.into(), STONE)));
    let id = level.add(blocks, [0.0; 3]);
    // One removal that touches three separate parts cuts none of them.
    let cells = [[0, 0, 0], [5, 6, 2], [9, 0, 0]]
        .map(|at| level.server.grid(id).unwrap().cell_at(at.into()).unwrap());
    level.server.remove_blocks(id, cells).unwrap();
    assert!(level.split().is_empty());

    level.mine(id, [2, 2, 2]);
    let [mast] = level.split()[..] else { panic!("not one piece") };
    let holds = |id, at| blocks_of(&level, id).contains_key(&at);
    assert!(holds(mast, flag) && holds(mast, kite) && holds(id, dinghy));
}

#[test]
fn mining_one_plank_does_not_scatter_a_real_ship() {
    for file in ["ship3.nbt", "uss-texas.schem"] {
        let Some(mut blocks) = reference(file) else { return };
        // A pole under the keel, so that one of the two removals is a real split.
        let keel = blocks[0].0;
        blocks.extend((1..4).map(|depth| (keel - IVec3::Y * depth, PLANKS)));
        let mut level = Level::filled(AIR);
        let id = level.add(blocks.clone(), [0.0; 3]);
        level.mine(id, blocks[blocks.len() / 4].0.into());
        assert!(level.split().is_empty(), "{file}");
        level.mine(id, (keel - IVec3::Y * 2).into());
        let sizes: Vec<_> = level.split().into_iter().map(|piece| level.count(piece)).collect();
        assert_eq!((sizes, level.count(id)), (vec![1], blocks.len() - 3), "{file}");
    }
}

#[test]
fn random_mining_conserves_blocks_and_leaves_every_piece_connected() {
    for seed in 0..4 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut level = Level::filled(STONE);
        let mut house = shell([9, 7, 9], PLANKS, true);
        house.iter_mut().step_by(7).for_each(|block| block.1 = STAIRS);
        let id = level.add(house, [-4.0, 0.0, -4.0]);
        let (mut left, mut most) = (blocks_of(&level, id), 0);
        while !left.is_empty() {
            for _ in 0..random.random_range(1..5).min(left.len()) {
                let at = *left.keys().nth(random.random_range(0..left.len())).unwrap();
                let holds =
                    |id: &GroupId| level.server.grid(*id).unwrap().cell_at(at.into()).is_some();
                let holder = level.server.groups().find(holds).unwrap();
                level.mine(holder, at);
                left.remove(&at);
            }
            level.run(1);
            let pieces: Vec<_> = level.server.groups().map(|id| blocks_of(&level, id)).collect();
            assert_eq!(pieces.iter().map(BTreeMap::len).sum::<usize>(), left.len());
            assert_eq!(
                pieces
                    .iter()
                    .flatten()
                    .map(|(at, state)| (*at, *state))
                    .collect::<BTreeMap<_, _>>(),
                left
            );
            assert!(
                pieces
                    .iter()
                    .all(|piece| is_connected(piece.keys().map(|&at| at.into()).collect()))
            );
            most = most.max(pieces.iter().filter(|piece| !piece.is_empty()).count());
            level.assert_client_agrees();
        }
        assert!(most >= 10, "only {most} pieces");
    }
}

/// By brute force.
fn is_connected(mut rest: Vec<IVec3>) -> bool {
    let mut front = Vec::from_iter(rest.pop());
    while let Some(at) = front.pop() {
        front.extend(rest.extract_if(.., |other| other.distance_squared(at) <= 2));
    }
    rest.is_empty()
}

#[test]
fn a_save_between_cut_and_commit_holds_every_block_and_splits_on_loading() {
    let mut level = Level::filled(STONE);
    let id = level.add(masted(), [0.0; 3]);
    level.mine(id, [2, 2, 2]);
    let unpolled = level.save(id);
    assert_eq!(level.server.poll_split().unwrap().pieces[0].blocks, 4);
    assert_eq!(level.save(id), unpolled);

    let mut level = Level::filled(STONE);
    let id = level.load(&unpolled);
    assert_eq!(level.count(id), 30);
    let [mast] = level.split()[..] else { panic!("not one piece") };
    assert_eq!((level.count(id), level.count(mast)), (26, 4));
}

#[test]
fn splitting_emptying_and_saving_in_one_tick_is_safe() {
    let mut level = Level::filled(STONE);
    let id = level.add(masted(), [0.0; 3]);
    level.run(3);
    level.mine(id, [2, 2, 2]);
    let [mast] = level.split()[..] else { panic!("not one piece") };
    level.mine(mast, [2, 4, 2]);
    assert_eq!(level.server.poll_split().unwrap().group, mast);
    for group in [id, mast] {
        let cells: Vec<_> =
            level.server.grid(group).unwrap().blocks().map(|block| block.0).collect();
        level.server.remove_blocks(group, cells).unwrap();
    }
    assert_eq!(
        level.server.commit_split(mast, &[GroupId(50)]),
        Err(PhysicsError::NoSplit(mast).into())
    );
    let emptied = level.load(&level.save(mast));
    level.server.apply_impulse(id, DVec3::X, Some(DVec3::ONE)).unwrap();
    level.server.despawn(mast);
    level.settle(3);
    assert_eq!((level.count(id), level.count(emptied)), (0, 0));
    level.assert_client_agrees();

    level.server.set_block(id, IVec3::Y * 3, STONE).unwrap();
    level.settle(60);
    assert_near(level.centre(id).y, 0.5, 0.01);
}

#[test]
fn wrong_ids_change_nothing_and_an_ignored_split_leaves_the_group_whole() {
    let mut level = Level::filled(AIR);
    let id = level.add(masted(), [0.0; 3]);
    [2, 4].into_iter().for_each(|y| level.mine(id, [2, y, 2]));
    let split = level.server.poll_split().unwrap();
    assert_eq!(split.pieces[0].world_position, DVec3::new(2.5, 6.0, 2.5));
    let wrong = Err(PhysicsError::WrongIds { group: id, pieces: 2 }.into());
    assert_eq!(level.server.commit_split(id, &[GroupId(8)]), wrong);
    assert_eq!(level.server.commit_split(id, &[GroupId(8); 2]), wrong);
    assert_eq!(level.server.commit_split(id, &[GroupId(8), id]), Err(ServerError::GroupExists(id)));
    level.run(3);
    assert_eq!((level.server.groups().count(), level.count(id)), (1, 29));
}

#[test]
fn a_driven_group_does_not_split() {
    let mut level = Level::filled(AIR);
    let id = level.add_driven(masted(), Pose::default());
    level.mine(id, [2, 2, 2]);
    assert_eq!(level.server.poll_split(), None);
}
