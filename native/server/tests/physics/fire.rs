//! Fire on groups: its odds, what starts and ends it, and who hears of it.

use std::collections::{BTreeSet, HashSet};

use glam::{DQuat, DVec3, IVec3};
use zarith_core::block::{BlockFacts, BlockFlags};
use zarith_core::collide::Body;
use zarith_core::fire::SPOTS_PER_GROUP;
use zarith_core::replica::Replica;
use zarith_core::wire::{Spot, ToServer};
use zarith_core::{GroupId, Pose};
use zarith_server::{Climate, Intent, PlayerId, PlayerView};

use crate::level::*;

const DRY: Climate = Climate::SPREADS;
const NORMAL: u8 = 2;

/// Planks burn as in the game, and fire on obsidian as on netherrack.
fn level(seed: u64) -> Level {
    let mut level = Level::filled(STONE);
    level
        .server
        .supply_facts(PLANKS, BlockFacts { ignite_odds: 5, burn_odds: 20, ..facts(PLANKS) });
    let flags = BlockFlags::BURNS_FOREVER;
    level.server.supply_facts(OBSIDIAN, BlockFacts { flags, ..facts(OBSIDIAN) });
    level.server.seed_fire(seed);
    level
}

/// Keeps the calling order, and answers only what was asked for.
fn burn(level: &mut Level, ticks: u32, climate: impl Fn(IVec3) -> Climate) {
    for _ in 0..ticks {
        let needs: HashSet<_> = level.server.fire_needs().into_iter().collect();
        let step = level.server.step_fire(NORMAL, |at| {
            assert!(needs.contains(&at), "{at} was not announced");
            climate(at)
        });
        step.burns.iter().for_each(|it| assert!(level.server.commit_burn(it.group, it.position)));
        step.catches.iter().for_each(|catch| level.server.commit_catch(catch));
        level.run(1);
    }
}

fn lit(level: &mut Level, blocks: Blocks, spot: [i32; 3]) -> GroupId {
    let id = level.add_driven(blocks, Pose::default());
    assert!(level.server.ignite(id, spot.into(), None));
    id
}

fn spots(level: &Level, id: GroupId) -> Vec<IVec3> {
    level.server.fire_spots(id).map(|(spot, _)| spot).collect()
}

fn seen(client: &Replica, id: GroupId) -> &[IVec3] {
    client.group(id).unwrap().fire_spots().as_slice()
}

#[test]
fn a_wooden_hut_burns_down_and_splits_and_a_stone_one_does_not() {
    let mut level = level(1);
    let [wood, stone] = [(PLANKS, 0.0), (STONE, 30.0)].map(|(state, x)| {
        let id = level.add(shell([6, 5, 6], state, true), [x, 0.0, 0.0]);
        assert!(level.server.ignite(id, IVec3::ONE, None));
        id
    });
    let whole = level.count(wood);
    burn(&mut level, 6000, |_| DRY);
    let pieces: Vec<_> = level.server.groups().filter(|&id| id != stone).collect();
    let left: usize = pieces.iter().map(|&id| level.count(id)).sum();
    assert!(pieces.len() > 2 && left < whole / 5, "{left} of {whole} in {} pieces", pieces.len());
    assert_eq!((level.count(stone), spots(&level, stone)), (whole, vec![]));
    level.assert_client_agrees();
    pieces.iter().for_each(|&id| assert_eq!(seen(&level.client, id), spots(&level, id)));
}

#[test]
fn a_first_turn_has_the_odds_of_the_game() {
    // Fire on one plank: the plank is below it, and its four sides and nothing else can catch.
    const FIRES: u32 = 6000;
    for (climate, burn_odds, leap_odds) in
        [(DRY, 20.0 / 250.0, 0.02), (DRY | Climate::HUMID, 0.1, 0.0)]
    {
        let mut level = level(2);
        let ids: Vec<_> =
            (0..FIRES).map(|_| lit(&mut level, cuboid([1; 3], PLANKS), [0, 1, 0])).collect();
        let mut burns = 0;
        for step in 1..=40 {
            burns += level.server.step_fire(NORMAL, |_| climate).burns.len();
            assert!(step >= 30 || burns == 0);
        }
        let fires = || ids.iter().flat_map(|&id| level.server.fire_spots(id));
        let share = |count: usize| count as f64 / f64::from(FIRES);
        assert_near(share(burns), burn_odds, 0.012);
        assert_near(share(fires().filter(|fire| fire.0.y == 0).count()) / 4.0, leap_odds, 0.003);
        assert_near(share(fires().filter(|fire| *fire == (IVec3::Y, 1)).count()), 1.0 / 3.0, 0.02);
        assert!(ids.iter().all(|&id| level.count(id) == 1), "a dropped intent burns nothing");
    }
}

#[test]
fn fire_leaps_up_the_axis_that_points_at_the_sky() {
    for (up, rotation) in [(IVec3::Y, DQuat::IDENTITY), (IVec3::X, DQuat::from_rotation_z(1.2))] {
        let mut level = level(3);
        let blocks = vec![(-up, OBSIDIAN), (up * 4, PLANKS), (up * -4, PLANKS)];
        let id = level.add_driven(blocks, Pose { rotation, ..Pose::default() });
        let mut heights = BTreeSet::new();
        for _ in 0..300 {
            assert!(level.server.ignite(id, IVec3::ZERO, None));
            (0..41).for_each(|_| _ = level.server.step_fire(NORMAL, |_| DRY));
            for spot in spots(&level, id) {
                heights.insert(spot.dot(up));
                level.server.put_out(id, spot);
            }
        }
        assert_eq!(heights, [0, 3, 4].into());
    }
}

#[test]
fn a_seed_decides_the_fire() {
    let run = |seed| {
        let mut level = level(seed);
        let id = lit(&mut level, shell([6, 5, 6], PLANKS, true), [1; 3]);
        burn(&mut level, 600, |_| DRY);
        level.save(id)
    };
    assert!(run(4) == run(4) && run(4) != run(5));
}

#[test]
fn where_the_rule_forbids_it_fire_stands_still_but_water_ends_it() {
    let mut level = level(6);
    let id = lit(&mut level, cuboid([3, 1, 3], PLANKS), [1; 3]);
    burn(&mut level, 1000, |_| Climate::RAIN | Climate::LAVA);
    assert_eq!(
        (level.count(id), Vec::from_iter(level.server.fire_spots(id))),
        (9, vec![(IVec3::ONE, 0)])
    );
    let quench = |_| level.server.step_fire(NORMAL, |_| Climate::WATER).quenched;
    assert_eq!(Vec::from_iter((0..5).flat_map(quench)), [DVec3::splat(1.5)]);
    level.run(1);
    assert_eq!(seen(&level.client, id), []);
}

#[test]
fn fire_stays_above_the_waterline() {
    let mut level = level(7);
    let id = lit(&mut level, cuboid([4, 6, 4], PLANKS), [1, 6, 1]);
    (0..4).for_each(|z| assert!(level.server.ignite(id, IVec3::new(-1, 3, z), None)));
    for _ in 0..3000 {
        burn(&mut level, 1, |at| if at.y < 3 { DRY | Climate::WATER } else { DRY });
        assert!(spots(&level, id).iter().all(|spot| spot.y >= 3));
    }
    assert!((32..70).contains(&level.count(id)), "{} are left", level.count(id));
}

#[test]
fn rain_ends_fire_unless_it_has_a_roof_or_burns_forever() {
    let mut level = level(8);
    let kinds = [cuboid([3, 1, 3], STONE), shell([3; 3], STONE, true), cuboid([3, 1, 3], OBSIDIAN)];
    let ids = kinds
        .map(|blocks| Vec::from_iter((0..200).map(|_| lit(&mut level, blocks.clone(), [1; 3]))));
    let burning = |level: &Level| {
        ids.each_ref().map(|ids| ids.iter().flat_map(|&id| spots(level, id)).count())
    };
    burn(&mut level, 39, |_| DRY | Climate::RAIN);
    let [open, roofed, eternal] = burning(&level);
    assert!(
        (140..180).contains(&open) && [roofed, eternal] == [200; 2],
        "{open} {roofed} {eternal}"
    );
    (0..2000).for_each(|_| _ = level.server.step_fire(NORMAL, |_| DRY));
    assert_eq!(burning(&level), [0, 0, 200]);
}

#[test]
fn lava_of_the_world_or_of_the_group_lights_wood_and_not_stone() {
    let mut level = level(9);
    let mut add = |blocks, y| level.add_driven(blocks, Pose::at(DVec3::Y * y));
    let ids = [
        add(cuboid([1; 3], PLANKS), 0.0),
        add(vec![(IVec3::ZERO, PLANKS), (IVec3::X * 2, LAVA)], 20.0),
        add(cuboid([1; 3], STONE), 0.0),
        add(cuboid([1; 3], PLANKS), 40.0),
    ];
    let mut caught = [false; 4];
    for _ in 0..1000 {
        burn(&mut level, 1, |at| if at.y < 5 { DRY | Climate::LAVA } else { DRY });
        (0..4).for_each(|index| caught[index] |= !spots(&level, ids[index]).is_empty());
    }
    assert_eq!(caught, [true, true, false, false]);
}

#[test]
fn fire_goes_when_nothing_holds_it() {
    let mut level = level(10);
    let [mined, covered, turned, kept] =
        [(); 4].map(|()| lit(&mut level, cuboid([2, 1, 1], STONE), [0, 1, 0]));
    for refused in [IVec3::Y, IVec3::ZERO, IVec3::NEG_X, IVec3::MAX] {
        assert!(!level.server.ignite(kept, refused, None), "{refused}");
    }
    level.run(1);
    level.mine(mined, [0; 3]);
    level.server.set_block(covered, IVec3::Y, STONE).unwrap();
    for (id, angle) in [(turned, 0.9), (kept, 0.7)] {
        level
            .server
            .set_pose(id, Pose { rotation: DQuat::from_rotation_x(angle), ..Pose::default() })
            .unwrap();
    }
    level.server.forget_facts();
    level.run(1);
    assert_eq!(
        [mined, covered, turned, kept].map(|id| seen(&level.client, id).len()),
        [0, 0, 0, 1]
    );
}

#[test]
fn fire_follows_the_piece_that_it_clings_to() {
    let mut level = level(11);
    let id = level.add(cuboid([7, 1, 1], PLANKS), [0.0; 3]);
    let [left, gap, right] = [[0, 1, 0], [4, 0, 0], [6, 1, 0]].map(IVec3::from);
    level.mine(id, gap.into());
    [left, gap, right].iter().for_each(|&spot| assert!(level.server.ignite(id, spot, None)));
    let piece = level.split()[0];
    level.run(1);
    assert_eq!([id, piece].map(|id| seen(&level.client, id)), [[left, gap], [gap, right]]);
}

#[test]
fn a_late_tracker_and_a_reload_have_the_same_fires() {
    let mut level = level(12);
    let id = lit(&mut level, shell([6, 5, 6], PLANKS, true), [1; 3]);
    burn(&mut level, 500, |_| DRY);
    let mut late = Replica::new();
    level.server.start_tracking(PlayerId(2), id).unwrap();
    late.receive(&level.server.poll_outgoing().unwrap().payload).unwrap();
    assert!(seen(&late, id).len() > 3);
    assert_eq!(seen(&late, id), seen(&level.client, id));

    let loaded = level.load(&level.save(id));
    assert!(level.server.fire_spots(id).any(|(_, age)| age > 0));
    assert!(level.server.fire_spots(loaded).eq(level.server.fire_spots(id)));
}

#[test]
fn a_large_fire_is_capped_and_sent_less_often() {
    let mut level = level(13);
    let floor = cuboid([40, 1, 40], PLANKS);
    let id = level.add_driven(floor.clone(), Pose::default());
    let lit = floor.iter().filter(|block| level.server.ignite(id, block.0 + IVec3::Y, None));
    assert_eq!(lit.count(), SPOTS_PER_GROUP);
    level.run(1);
    let before = level.payloads;
    for spot in spots(&level, id).into_iter().take(40) {
        level.server.put_out(id, spot);
        level.run(1);
    }
    level.run(8);
    assert_eq!(level.payloads - before, 5);
    assert_eq!(seen(&level.client, id), spots(&level, id));
}

#[test]
fn a_later_fire_does_not_burn_with_the_rights_of_who_lit_an_earlier_one() {
    let mut level = level(14);
    let id = level.add_driven(cuboid([3; 3], PLANKS), Pose::default());
    let top = IVec3::new(1, 3, 1);
    assert!(level.server.ignite(id, top, Some(PLAYER)) && level.server.put_out(id, top));
    burn(&mut level, 5, |_| DRY);
    assert!(level.server.ignite(id, top, None));
    let first_burn = (0..5000).find_map(|_| {
        level.run(1);
        level.server.fire_needs();
        level.server.step_fire(NORMAL, |_| DRY).burns.first().map(|burn| burn.lighter)
    });
    assert_eq!(first_burn, Some(None));
}

#[test]
fn a_punch_within_reach_becomes_an_intent() {
    let mut level = level(14);
    let id = lit(&mut level, cuboid([1; 3], STONE), [0, 1, 0]);
    level.run(1);
    for (height, expected) in [(9.1, None), (8.9, Some((PLAYER, id, IVec3::Y)))] {
        let view = PlayerView { eye: DVec3::new(0.5, height, 0.5), reach: 4.5 };
        level.server.update_player(PLAYER, view).unwrap();
        assert!(level.client.put_out(id, IVec3::Y));
        level.run(1);
        let punch = level.server.poll_intent().map(|intent| match intent {
            Intent::PutOut { player, group, spot, .. } => (player, group, spot),
            other => panic!("{other:?} is no punch"),
        });
        assert_eq!(punch, expected);
    }
}

#[test]
fn an_entity_is_in_fire_only_where_its_box_overlaps_the_spot() {
    let mut level = level(15);
    let pose = Pose {
        origin: DVec3::new(100.0, 0.0, 0.0),
        rotation: DQuat::from_rotation_y(std::f64::consts::PI),
    };
    let id = level.add_driven(cuboid([3, 1, 1], STONE), pose);
    level.server.ignite(id, IVec3::new(2, 1, 0), None);
    let (_, low, high) = level.server.burning().next().unwrap();
    for (x, y, burns) in
        [(97.5, 1.0, true), (97.9, 1.9, true), (98.0, 1.0, false), (97.5, 2.0, false)]
    {
        let (min, max) = (DVec3::new(x, y, -0.8), DVec3::new(x + 0.6, y + 1.8, -0.2));
        assert_eq!(level.server.entities_in_fire([(id, 9, min, max)]) == [9], burns, "{x} {y}");
        assert_eq!(min.cmplt(high).all() && max.cmpgt(low).all(), burns);
    }
}

#[test]
fn a_player_on_a_moving_deck_burns_where_they_stand_on_it() {
    let mut level = level(16);
    let id = lit(&mut level, cuboid([8, 1, 1], STONE), [4, 1, 0]);
    for x in [0.0, 0.5] {
        level.server.set_pose(id, Pose::at(DVec3::X * x)).unwrap();
        level.run(1);
        level.server.drain_events();
    }
    for (x, burns) in [(4.5, true), (7.5, false)] {
        // The game has them three blocks behind.
        let feet = DVec3::new(x + 0.5 - 3.0, 1.0, 0.5);
        let spot = Some(Spot { group: id, feet: feet.with_x(x).as_vec3() });
        level.server.receive(PLAYER, &ToServer::Aboard { spot }.encode()).unwrap();
        let body = Body {
            feet,
            width: 0.6,
            height: 1.8,
            velocity: DVec3::ZERO,
            step_height: 0.6,
            on_ground: true,
            holds_edges: false,
            ride: None,
            gait: Default::default(),
        };
        assert!(level.server.check_aboard(PLAYER, &body).unwrap().is_some());
        let (bounds, (_, low, high)) = (body.bounds(), level.server.burning().next().unwrap());
        assert!(bounds.min.cmplt(high).all() && bounds.max.cmpgt(low).all());
        let touching = level.server.entities_in_fire([(id, PLAYER.0, bounds.min, bounds.max)]);
        assert_eq!(touching == [PLAYER.0], burns);
    }
}
