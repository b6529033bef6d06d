//! Projectiles that hit groups, and pins from the server to a client.

use glam::{DQuat, DVec3, IVec3, Vec3};
use zarith_core::replica::Replica;
use zarith_core::wire::{ArrowPose, Pin, ToClient};
use zarith_core::{Direction, GroupId, Pose};
use zarith_server::{ArrowEvent, Flight, PlayerId, PlayerView, Recipient, ServerError, Strike};

use crate::level::*;

const ARROW: u32 = 900;

fn shoot(level: &Level, from: [f64; 3], to: [f64; 3]) -> Option<Strike> {
    level.server.strike(&Flight { from: from.into(), to: to.into(), is_first: false })
}

fn stick(level: &mut Level, arrow: u32, from: [f64; 3], to: [f64; 3]) -> Strike {
    let strike = shoot(level, from, to).unwrap();
    level.server.pin(arrow, strike.pin, strike.block).unwrap().unwrap();
    strike
}

fn drawn(client: &Replica) -> Vec<(u32, ArrowPose)> {
    client.pinned_arrows(1.0).collect()
}

fn driven(blocks: Blocks) -> (Level, GroupId) {
    let mut level = Level::filled(AIR);
    let id = level.add_driven(blocks, Pose::default());
    (level, id)
}

fn shift(level: &mut Level, id: GroupId, by: DVec3) {
    let pose = level.pose(id);
    level.server.set_pose(id, Pose { origin: pose.origin + by, ..pose }).unwrap();
    level.run(1);
}

#[test]
fn a_projectile_meets_collision_shapes_and_nothing_else() {
    let row = [SLAB, TORCH, WATER, LEAVES, STONE];
    let (mut level, id) = driven((0..).map(|x| IVec3::X * x).zip(row).collect());
    let low = shoot(&level, [-2.0, 0.25, 0.5], [9.0, 0.25, 0.5]).unwrap();
    assert_eq!((low.block.x, low.point.x, low.side), (0, 0.0, Direction::West));
    assert_eq!(shoot(&level, [-2.0, 0.75, 0.5], [9.0, 0.75, 0.5]).unwrap().block.x, 3);
    assert_eq!(shoot(&level, [0.5, 3.0, 0.5], [0.5, -3.0, 0.5]).unwrap().point.y, 0.5);
    assert_eq!(shoot(&level, [-2.0, 0.75, 0.5], [2.9, 0.75, 0.5]), None);
    assert_eq!(shoot(&level, [-2.0, 0.25, 0.5], [-2.0, 0.25, 0.5]), None);
    assert_eq!(shoot(&level, [f64::NAN; 3], [0.5; 3]), None);
    level.server.set_solid(id, false).unwrap();
    assert_eq!(shoot(&level, [-2.0, 0.25, 0.5], [9.0, 0.25, 0.5]), None);
}

#[test]
fn the_nearer_of_two_turned_groups_is_hit_far_from_the_origin() {
    let mut level = Level::filled(AIR);
    let rotation = DQuat::from_rotation_y(90f64.to_radians());
    let [_, near] = [29_000_005.0, 29_000_002.0].map(|x| {
        let pose = Pose { origin: DVec3::new(x, 0.0, 1.0), rotation };
        level.add_driven(cuboid([1; 3], STONE), pose)
    });
    let strike = shoot(&level, [29_000_000.0, 0.5, 0.5], [29_000_009.0, 0.5, 0.5]).unwrap();
    assert_eq!((strike.pin.group, strike.side), (near, Direction::West));
    assert_near(strike.point.x, 29_000_002.0, 1e-6);
    assert!(strike.pin.heading.abs_diff_eq(Vec3::Z, 1e-6));
    assert!(strike.pin.point.abs_diff_eq(Vec3::new(0.5, 0.5, -0.05), 1e-6));
}

#[test]
fn a_fast_wall_cannot_jump_over_an_arrow() {
    for start in 0..30 {
        let (mut level, wall) = driven(cuboid([1, 3, 3], STONE));
        let mut x = 20.0 + f64::from(start) * 0.17;
        let is_hit = (0..10).any(|_| {
            let hit = shoot(&level, [x, 1.5, 1.5], [x - 1.0, 1.5, 1.5]);
            x -= 1.0;
            shift(&mut level, wall, DVec3::X * 4.0);
            hit.inspect(|hit| assert_eq!(hit.side, Direction::East)).is_some()
        });
        assert!(is_hit, "from {start}");
    }
}

#[test]
fn an_arrow_shot_aboard_does_not_hit_the_wall_that_has_just_passed_its_place() {
    let (mut level, wall) = driven(cuboid([1, 3, 3], STONE));
    shift(&mut level, wall, DVec3::X * 3.0);
    let flight = |is_first| Flight {
        from: DVec3::new(2.0, 1.5, 1.5),
        to: DVec3::new(2.0, 1.5, 4.0),
        is_first,
    };
    assert!(level.server.strike(&flight(false)).is_some());
    assert_eq!(level.server.strike(&flight(true)), None);
}

#[test]
fn an_arrow_turns_with_its_group_on_both_sides_and_costs_nothing_at_rest() {
    let (mut level, id) = driven(cuboid([1; 3], STONE));
    stick(&mut level, ARROW, [-2.0, 0.5, 0.5], [1.0, 0.5, 0.5]);
    level.run(2);
    assert_eq!(level.server.follow_arrows(), []);

    // A quarter turn about y takes +x to -z, and +z to +x.
    let rotation = DQuat::from_rotation_y(90f64.to_radians());
    level.server.teleport(id, Pose { origin: DVec3::new(100.0, 0.0, 0.0), rotation }).unwrap();
    level.run(1);
    let [ArrowEvent::Moved { arrow: ARROW, group, pose }] = level.server.follow_arrows()[..] else {
        panic!("the arrow stayed behind");
    };
    assert_eq!(group, id);
    assert!(pose.point.abs_diff_eq(DVec3::new(100.5, 0.5, 0.05), 1e-6));
    assert_near(pose.yaw.abs().into(), 180.0, 1e-3);
    assert_near(pose.pitch.into(), 0.0, 1e-3);
    level.run(10);
    assert_eq!(drawn(&level.client), [(ARROW, pose)]);
}

#[test]
fn an_arrow_flies_off_with_the_speed_of_its_spot_when_its_block_goes() {
    let (mut level, id) = driven(cuboid([11, 1, 1], STONE));
    stick(&mut level, ARROW, [10.0001, 3.0, 0.0001], [10.0001, 0.0, 0.0001]);
    stick(&mut level, ARROW + 1, [0.5, 3.0, 0.5], [0.5, 0.0, 0.5]);
    let pose = Pose { origin: DVec3::Y * 0.5, rotation: DQuat::from_rotation_y(0.01) };
    level.server.set_pose(id, pose).unwrap();
    level.run(1);
    level.server.follow_arrows();
    level.mine(id, [10, 0, 0]);
    level.run(1);

    let [ArrowEvent::Freed { arrow: ARROW, motion }] = level.server.follow_arrows()[..] else {
        panic!("the arrow was not freed");
    };
    assert!(motion.abs_diff_eq(DVec3::new(0.0, 0.5, -0.1), 1e-3), "{motion}");
    assert_eq!(level.client.poll_freed_arrow(), Some((ARROW, motion.as_vec3())));
    assert_eq!(level.client.poll_freed_arrow(), None);
    assert_eq!(Vec::from_iter(drawn(&level.client).iter().map(|it| it.0)), [ARROW + 1]);
}

#[test]
fn an_arrow_stays_in_a_changed_block_only_while_it_touches_it() {
    let (mut level, id) = driven(cuboid([1; 3], STONE));
    stick(&mut level, 1, [-2.0, 0.25, 0.5], [1.0, 0.25, 0.5]);
    stick(&mut level, 2, [-2.0, 0.75, 0.5], [1.0, 0.75, 0.5]);
    let mut freed_by = |state| {
        level.server.set_block(id, IVec3::ZERO, state).unwrap();
        level.server.follow_arrows()
    };
    let freed = |arrow| [ArrowEvent::Freed { arrow, motion: DVec3::ZERO }];
    assert_eq!(freed_by(PLANKS), []);
    assert_eq!(freed_by(SLAB), freed(2));
    assert_eq!(freed_by(TORCH), freed(1));
}

#[test]
fn arrows_go_with_the_piece_that_holds_their_block() {
    let mut level = Level::filled(AIR);
    let id = level.add(cuboid([7, 1, 1], PLANKS), [0.0; 3]);
    level.server.set_gravity_scale(id, 0.0).unwrap();
    for x in [0, 6] {
        let middle = f64::from(x) + 0.5;
        stick(&mut level, x, [middle, 3.0, 0.5], [middle, 0.0, 0.5]);
    }
    level.mine(id, [4, 0, 0]);
    let [piece] = level.split()[..] else { panic!("no split") };
    let events = level.server.follow_arrows();
    assert!(matches!(events[..], [ArrowEvent::Moved { arrow: 6, group, .. }] if group == piece));

    level.server.teleport(piece, Pose::at(DVec3::Y * 20.0)).unwrap();
    level.run(10);
    let heights = drawn(&level.client).into_iter().map(|(id, at)| (id, at.point.y.round()));
    assert_eq!(Vec::from_iter(heights), [(0, 1.0), (6, 21.0)]);
    assert_eq!(level.client.poll_freed_arrow(), None);
}

#[test]
fn a_late_tracker_gets_the_same_pins_even_of_a_group_that_comes_in_parts() {
    let mixed = |(at, _): (IVec3, _)| (at, [STONE, PLANKS][(at.element_sum() & 1) as usize]);
    let (mut level, id) = driven(cuboid([160, 16, 160], STONE).into_iter().map(mixed).collect());
    for x in 0..4 {
        let middle = f64::from(x) + 0.5;
        stick(&mut level, x, [middle - 1.0, 17.0, 0.5], [middle + 1.0, 15.0, 0.5]);
    }
    assert!(level.server.unpin(1));
    assert!(!level.server.unpin(1));
    level.mine(id, [2, 15, 0]);
    level.run(5);

    let (latecomer, mut late) = (PlayerId(2), Replica::new());
    level.server.start_tracking(latecomer, id).unwrap();
    let mut parts = 0;
    for time in 100..105 {
        level.server.tick(time);
        while let Some(outgoing) = level.server.poll_outgoing() {
            assert_eq!(outgoing.to, Recipient::Player(latecomer));
            let packet = ToClient::decode(&outgoing.payload).unwrap();
            parts += usize::from(matches!(packet, ToClient::SpawnPart { .. }));
            late.receive(&outgoing.payload).unwrap();
        }
    }
    assert!(parts > 1);
    assert_eq!(Vec::from_iter(drawn(&late).iter().map(|it| it.0)), [0, 3]);
    assert_eq!(drawn(&late), drawn(&level.client));
}

#[test]
fn a_far_tracker_hears_of_a_pin_on_coming_within_160_blocks() {
    let (mut level, _) = driven(cuboid([1; 3], STONE));
    let stand = |level: &mut Level, z: f64| {
        let view = PlayerView { eye: DVec3::new(0.5, 1.0, 0.5 + z), reach: 4.5 };
        level.server.update_player(PLAYER, view).unwrap();
        level.server.follow_arrows();
        level.run(1);
    };
    stand(&mut level, 160.1);
    let payloads = level.payloads;
    for arrow in [1, 2] {
        stick(&mut level, arrow, [0.5, 3.0, 0.5], [0.5, 0.0, 0.5]);
    }
    level.server.unpin(1);
    stand(&mut level, 160.1);
    assert_eq!(level.payloads, payloads);
    stand(&mut level, 159.9);
    stand(&mut level, 159.9);
    assert_eq!((drawn(&level.client)[0].0, level.payloads), (2, payloads + 1));
}

#[test]
fn pins_end_with_their_group_and_fit_it_again_after_a_reload() {
    let (mut level, id) = driven(cuboid([20, 1, 1], STONE));
    let strike = stick(&mut level, ARROW, [15.5, 3.0, 0.5], [15.5, 0.0, 0.5]);
    level.run(1);
    let (before, save) = (drawn(&level.client), level.save(id));
    level.server.despawn(id);
    let stranded = ArrowEvent::Stranded { arrow: ARROW, motion: DVec3::ZERO };
    assert_eq!(level.server.follow_arrows(), [stranded]);
    level.run(1);
    assert_eq!(drawn(&level.client), []);

    let group = level.load(&save);
    level.server.pin(ARROW, Pin { group, ..strike.pin }, strike.block).unwrap().unwrap();
    level.run(1);
    assert_eq!(drawn(&level.client), before);
}

#[test]
fn an_impossible_pin_is_refused() {
    let (mut level, group) = driven(cuboid([1; 3], STONE));
    let good = Pin { group, point: Vec3::splat(0.5), heading: Vec3::X };
    let mut pin = |pin, block| level.server.pin(ARROW, pin, block);
    assert_eq!(pin(good, IVec3::X), Ok(None));
    assert_eq!(pin(Pin { point: Vec3::splat(2.0), ..good }, IVec3::ZERO), Ok(None));
    let nowhere = Pin { group: GroupId(99), ..good };
    assert_eq!(pin(nowhere, IVec3::ZERO), Err(ServerError::NoSuchGroup(GroupId(99))));
    for (point, heading) in
        [(Vec3::NAN, Vec3::X), (Vec3::splat(1e6), Vec3::X), (Vec3::ZERO, Vec3::ZERO)]
    {
        let bad = Pin { group, point, heading };
        assert!(matches!(pin(bad, IVec3::ZERO), Err(ServerError::BadPin(_))));
        assert!(ToClient::decode(&ToClient::Pin { arrow: ARROW, pin: bad }.encode()).is_err());
    }
}
