//! Reading and editing blocks in bulk, and what an edit wakes.

use glam::{DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::{BlockFacts, Fluid, GridBox};
use zarith_core::grid::GridError;
use zarith_core::limits::BRICKS_PER_GROUP;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{Cause, Climate, Edit, ServerError, ServerEvent};

use crate::level::*;

const ON_DECK: IVec3 = IVec3::new(2, 1, 2);
const STATES: [StateId; 2] = [StateId(20), StateId(21)];

fn set(position: IVec3, state: StateId) -> Edit {
    Edit::Set { position, state, data: None }
}

fn remove(position: IVec3) -> Edit {
    Edit::Remove { position, cause: Cause::Other }
}

/// A boat asleep on the sea with the first of two states on its deck, and a crate asleep in it.
fn moored(facts: [BlockFacts; 2]) -> (Level, [GroupId; 2]) {
    let mut level = Level::filled(WATER);
    STATES
        .into_iter()
        .zip(facts)
        .for_each(|(state, facts)| level.server.supply_facts(state, facts));
    let blocks = [shell([9, 4, 9], PLANKS, false), vec![(ON_DECK, STATES[0])]].concat();
    let ids = [level.add(blocks, [0.0, -1.5, 0.0]), level.add_block(PLANKS, [5.0, -0.5, 5.0])];
    level.settle(1500);
    (level, ids)
}

fn named(name: &str, like: StateId) -> BlockFacts {
    BlockFacts { name: format!("minecraft:{name}"), ..facts(like) }
}

#[test]
fn levers_lamps_and_water_in_a_block_leave_a_ship_and_its_cargo_asleep() {
    let lit = |name| BlockFacts { light_emission: 13, ..named(name, STONE) };
    for pair in [
        [named("lever", TORCH), named("lever", TORCH)],
        [named("redstone_lamp", STONE), lit("redstone_lamp")],
        [named("furnace", STONE), lit("furnace")],
        [facts(SLAB), BlockFacts { fluid: Fluid::WATER, ..facts(SLAB) }],
    ] {
        let (mut level, ids) = moored(pair);
        let poses = ids.map(|id| level.pose(id));
        for flip in 1..=25 {
            let edit = Edit::SetState { position: ON_DECK, state: STATES[flip % 2] };
            assert_eq!(level.server.edit(ids[0], vec![edit]), Ok(1));
            for _ in 0..8 {
                level.run(1);
                assert!(ids.iter().all(|&id| level.server.is_asleep(id)));
            }
            level.assert_client_agrees();
        }
        assert_eq!(ids.map(|id| level.pose(id)), poses);
    }
}

#[test]
fn a_door_that_opens_and_a_heavier_block_wake_a_ship() {
    let door = |size| {
        let mut facts = named("oak_door", PLANKS);
        facts.collision.0 = vec![GridBox::in_sixteenths([0.0; 3], size)];
        facts
    };
    let doors = [door([3.0, 16.0, 16.0]), door([16.0, 16.0, 3.0])];
    for pair in [doors, [facts(PLANKS), facts(STONE)], [facts(TORCH), facts(LEAVES)]] {
        let (mut level, ids) = moored(pair);
        level.server.set_block(ids[0], ON_DECK, STATES[1]).unwrap();
        level.run(1);
        assert!(ids.iter().all(|&id| !level.server.is_asleep(id)));
    }
}

#[test]
fn loose_blocks_count_only_in_a_group_that_has_nothing_firmer() {
    let mut level = Level::filled(STONE);
    let ids = [level.add_block(PLANKS, [0.0; 3]), level.add_block(TORCH, [8.0, 0.0, 0.0])];
    level.settle(100);
    for id in ids {
        level.server.edit(id, vec![set(IVec3::NEG_X, TORCH)]).unwrap();
    }
    assert_eq!(ids.map(|id| level.server.is_asleep(id)), [true, false]);

    // The torch is alone in a brick that the body has not heard of.
    level.server.edit(ids[0], vec![remove(IVec3::ZERO)]).unwrap();
    level.settle(100);
    assert_near(level.centre(ids[0]).x, -0.5, 0.01);
}

#[test]
fn a_change_of_state_keeps_a_split_on_offer() {
    let mut level = Level::filled(STONE);
    let id = level.add(cuboid([5, 1, 1], PLANKS), [0.0; 3]);
    level.mine(id, [3, 0, 0]);
    assert!(level.server.poll_split().is_some());
    level.server.set_block(id, IVec3::X * 4, STONE).unwrap();
    assert_eq!(level.server.poll_split(), None);
    level.server.commit_split(id, &[GroupId(9)]).unwrap();
    let piece = level.server.grid(GroupId(9)).unwrap();
    assert_eq!(piece.block_at(IVec3::X * 4).unwrap().state, STONE);
}

#[test]
fn a_list_with_one_refused_edit_changes_nothing() {
    let mut level = Level::filled(AIR);
    let bricks =
        (0..BRICKS_PER_GROUP as i32 - 1).map(|n| IVec3::new(n % 64, n / 4096, n / 64 % 64));
    let id = level.add_driven(bricks.map(|at| (at * 8, STONE)).collect(), Pose::default());
    level.server.stop_tracking(PLAYER, id);
    let (before, position, far) = (level.save(id), IVec3::ONE, IVec3::MAX);
    let mined = Edit::Remove { position, cause: Cause::Mined(PLAYER) };
    for (last, error) in [
        (set(IVec3::NEG_Y, STONE), GridError::TooManyBricks.into()),
        (set(far, STONE), GridError::OutOfReach(far).into()),
        (set(position, STATES[0]), ServerError::MissingFacts(STATES[0])),
        (Edit::SetState { position, state: STONE }, ServerError::NoBlockAt(id, position)),
        (Edit::SetData { position, data: None }, ServerError::NoBlockAt(id, position)),
        (mined, ServerError::NoBlockAt(id, position)),
        (
            Edit::Remove { position: IVec3::NEG_X, cause: Cause::Burned },
            ServerError::Outdated(id, IVec3::NEG_X),
        ),
    ] {
        let edits = vec![remove(IVec3::ZERO), set(IVec3::NEG_X, PLANKS), last];
        assert_eq!(level.server.edit(id, edits), Err(error));
        assert!(level.save(id) == before);
    }
    assert_eq!(level.server.edit(id, vec![remove(IVec3::ZERO), set(IVec3::NEG_X, PLANKS)]), Ok(2));
}

#[test]
fn removals_travel_together_and_data_follows_the_edits() {
    let mut level = Level::filled(AIR);
    let id = level.add_driven(cuboid([9, 1, 1], PLANKS), Pose::default());
    level.run(2);
    let (sent, at) = (level.payloads, |x| IVec3::X * x);
    let filled = |x| Edit::Set { position: at(x), state: PLANKS, data: Some(vec![7]) };
    let mut edits = Vec::from_iter((0..4).map(filled).chain((3..9).map(at).map(remove)));
    edits.push(Edit::SetState { position: at(0), state: STONE });
    edits.extend([set(at(1), PLANKS), Edit::SetData { position: at(2), data: None }]);
    assert_eq!(level.server.edit(id, edits), Ok(7));
    level.run(1);
    assert_eq!(level.payloads - sent, 2);
    level.assert_client_agrees();
    let found = level.server.blocks_in(id, IVec3::MIN, IVec3::MAX).unwrap();
    let found = found.iter().map(|it| (it.state, it.data.clone()));
    assert!(found.eq([(STONE, Some(vec![7])), (PLANKS, None), (PLANKS, None)]));
}

#[test]
fn boxes_and_clients_agree_with_the_grid_through_random_edits() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut point = || IVec3::from([(); 3].map(|()| random.random_range(-12..12)));
    let mut level = Level::filled(AIR);
    let id = level.add_driven(cuboid([4; 3], PLANKS), Pose::default());
    for _ in 0..200 {
        let edit = |at: IVec3| match at.x % 3 {
            0 => remove(at.with_x(at.y)),
            kind => set(at, StateId(kind.unsigned_abs())),
        };
        level.server.edit(id, (0..30).map(|_| edit(point())).collect()).unwrap();
        level.run(1);
        level.assert_client_agrees();
        let (min, max) = (point() - 6, point() + 6);
        let all = level.server.grid(id).unwrap().blocks();
        let inside = all.filter(|(_, at, _)| (at.cmpge(min) & at.cmple(max)).all());
        let found = level.server.blocks_in(id, min, max).unwrap().into_iter();
        let found = found.map(|it| (it.cell, it.position, it.state));
        assert!(found.eq(inside.map(|(cell, at, block)| (cell, at, block.state))));
    }
}

#[test]
fn a_burn_is_committed_with_other_edits_and_fire_is_felt_on_many_groups() {
    let mut level = Level::filled(AIR);
    let tinder = BlockFacts { ignite_odds: 60, burn_odds: 100, ..facts(PLANKS) };
    level.server.supply_facts(PLANKS, tinder);
    let ids = [0.0, 9.0].map(|x| level.add_driven(cuboid([3; 3], PLANKS), Pose::at(DVec3::X * x)));
    assert!(ids.iter().all(|&id| level.server.ignite(id, IVec3::Y * 3, None)));
    let entity = |group: usize, entity, x| {
        (ids[group], entity, DVec3::new(x, 3.0, 0.0), DVec3::new(x + 0.6, 4.8, 0.6))
    };
    let near = [entity(1, 7, 9.0), entity(0, 7, 9.0), entity(0, 6, 2.0), entity(0, 5, 0.0)];
    assert_eq!(level.server.entities_in_fire(near), [5, 7]);

    let burn = (0..2000).find_map(|_| level.server.step_fire(2, |_| Climate::SPREADS).burns.pop());
    let (group, position) = burn.map(|burn| (burn.group, burn.position)).unwrap();
    let edits = vec![Edit::Remove { position, cause: Cause::Burned }, remove(IVec3::ZERO)];
    assert_eq!((level.server.edit(group, edits), level.count(group)), (Ok(2), 25));
}

#[test]
fn a_tick_reports_the_groups_that_are_new_or_have_moved_or_grown() {
    let mut level = Level::filled(AIR);
    let [a, b] = [(); 2].map(|()| level.add_driven(cuboid([1; 3], STONE), Pose::default()));
    let moved = |level: &mut Level| {
        level.run(1);
        let moves = level.server.drain_events().into_iter().filter_map(|event| match event {
            ServerEvent::Moved { group, pose, bounds } => Some((group, pose.origin.x, bounds)),
            _ => None,
        });
        Vec::from_iter(moves)
    };
    let unit = Some(GridBox::UNIT);
    assert_eq!(moved(&mut level), [(a, 0.0, unit), (b, 0.0, unit)]);
    level.server.set_block(a, IVec3::ZERO, PLANKS).unwrap();
    level.server.set_pose(b, Pose::at(DVec3::X)).unwrap();
    assert_eq!(moved(&mut level), [(b, 1.0, unit)]);
    level.mine(a, [0; 3]);
    assert_eq!(moved(&mut level), [(a, 0.0, None)]);
    level.run(1);
    assert_eq!(moved(&mut level), []);
}
