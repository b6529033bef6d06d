//! Joints.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::{DQuat, DVec3, IVec3};
use zarith_core::{GroupId, Pose};
use zarith_server::{Ending, JointEnd, JointKind, JointSpec, Motor, Travel, Velocity};

use crate::currents::river;
use crate::floating::sea;
use crate::level::*;

const G: f64 = 9.81;

fn on(group: impl Into<Option<GroupId>>, block: [i32; 3]) -> JointEnd {
    let block = IVec3::from(block);
    JointEnd { group: group.into(), block, point: block.as_dvec3() + 0.5 }
}

fn rope(length: f64) -> JointSpec {
    JointSpec::new(JointKind::Rope { length })
}

fn position(level: &mut Level, joint: u128) -> f64 {
    level.server.joint(joint).unwrap().position
}

fn endings(level: &mut Level) -> Vec<Ending> {
    level.server.take_ended_joints().iter().map(|it| it.why).collect()
}

/// A stone whose middle is `length` below that of the world's block at the origin.
fn hung(length: f64, spec: JointSpec) -> (Level, GroupId, u128) {
    let mut level = Level::filled(AIR);
    let stone = level.add_block(STONE, [0.0, -length, 0.0]);
    let joint = level.server.link(on(stone, [0; 3]), on(None, [0; 3]), spec).unwrap();
    (level, stone, joint)
}

/// The mean seconds between two rises of `value` through zero.
fn period(level: &mut Level, value: impl Fn(&Level) -> f64) -> f64 {
    let (mut rises, mut last) = (Vec::new(), value(level));
    for tick in 0..400 {
        level.run(1);
        let now = value(level);
        rises.extend((last < 0.0 && now >= 0.0).then(|| f64::from(tick) + last / (last - now)));
        last = now;
    }
    (rises[3] - rises[0]) / 3.0 / 20.0
}

#[test]
fn a_pendulum_has_the_period_of_theory() {
    let (mut level, stone, _) = hung(5.0, rope(5.0));
    level.server.set_velocity(stone, Velocity::linear(DVec3::X * 0.7)).unwrap();
    let simple = TAU * (5.0 / G).sqrt();
    assert_near(period(&mut level, |it| it.centre(stone).x - 0.5), simple, 0.02 * simple);

    for kind in [JointKind::Ball, JointKind::Hinge { axis: DVec3::Z }] {
        let mut level = Level::filled(AIR);
        let tilted = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_z(0.1) };
        let rod = level.add_at(cuboid([1, 6, 1], STONE), tilted);
        let pivot = tilted.to_world(DVec3::new(0.5, 5.5, 0.5));
        level.server.link(on(rod, [0, 5, 0]), on(None, [0, 5, 0]), JointSpec::new(kind)).unwrap();
        let compound = TAU * ((37.0 / 12.0 + 2.5 * 2.5) / (G * 2.5)).sqrt();
        assert_near(period(&mut level, |it| it.centre(rod).x - pivot.x), compound, 0.02 * compound);
    }
}

#[test]
fn a_spring_has_its_frequency_whatever_it_carries() {
    for state in [LEAVES, STONE] {
        let mut level = Level::filled(AIR);
        let weight = level.add_block(state, [0.0, -5.0, 0.0]);
        let spring =
            JointSpec::new(JointKind::Spring { length: 5.0, frequency: 0.5, damping: 0.0 });
        level.server.link(on(weight, [0; 3]), on(None, [0; 3]), spring).unwrap();
        let rest = -4.5 - G / (TAU * 0.5).powi(2);
        assert_near(period(&mut level, |it| it.centre(weight).y - rest), 2.0, 0.04);
    }
}

#[test]
fn a_ship_of_1600_tonnes_stays_moored_in_a_current_and_sleeps_and_drifts_when_cut_loose() {
    let mut level = river(IVec3::X, WATER);
    let ship = level.add(shell([80, 9, 20], PLANKS, false), [0.0, -1.1, 0.0]);
    let mass = level.server.mass(ship).unwrap().kilograms;
    assert_near(mass, 1.58e6, 0.05e6);
    let line = level.server.link(on(ship, [0, 1, 10]), on(None, [-10, 0, 10]), rope(11.0)).unwrap();
    let bow = |level: &Level| level.pose(ship).to_world(DVec3::new(0.5, 1.5, 10.5)).x + 9.5;
    let mut asleep = 0;
    for _ in 0..10_000 {
        level.run(1);
        assert!(bow(&level) < 11.02);
        asleep += u32::from(level.server.is_asleep(ship));
    }
    let state = level.server.joint(line).unwrap();
    assert_near(state.position, 11.0, 0.02);
    assert!(state.force > 0.02 * mass * G, "{state:?}");
    assert!(asleep > 9_000, "{asleep}");

    level.server.unlink(line);
    level.run(200);
    assert!(bow(&level) > 16.0, "{}", bow(&level));
}

#[test]
fn a_rope_bridge_comes_to_rest() {
    for count in [3, 10, 27] {
        let mut level = Level::filled(AIR);
        let slabs = Vec::from_iter(
            (0..count).map(|at| level.add_block(SLAB, [0.0, 0.0, 1.15 * f64::from(at)])),
        );
        let mut spec = rope(0.16);
        spec.passes_through = true;
        let far = 1.15 * f64::from(count);
        for x in [0.0, 1.0] {
            let end = |slab, z| JointEnd { point: DVec3::new(x, 0.5, z), ..on(slab, [0; 3]) };
            let bank = |z: f64| JointEnd {
                point: DVec3::new(x, 0.5, z),
                ..on(None, [0, 0, z.floor() as i32])
            };
            let mut ends = vec![
                (end(slabs[0], 0.0), bank(-0.15)),
                (end(slabs[slabs.len() - 1], 1.0), bank(far)),
            ];
            ends.extend(slabs.windows(2).map(|pair| (end(pair[1], 0.0), end(pair[0], 1.0))));
            ends.into_iter().for_each(|(a, b)| _ = level.server.link(a, b, spec).unwrap());
        }
        let middle = slabs[slabs.len() / 2];
        level.settle(600);
        // The parabola that the ropes' slack allows, which a stretched chain would hang far below.
        let sag = f64::sqrt(3.0 * far * 0.01 * f64::from(count + 1) / 8.0);
        assert_near(-level.origin(middle).y, sag, 0.2 * sag);
        level.server.apply_impulse(middle, DVec3::X * 500.0, None).unwrap();
        level.settle(300);
    }
}

#[test]
fn a_blow_that_is_over_within_a_tick_counts_with_its_momentum() {
    let strike = |spec: JointSpec, gap: f64| {
        let (mut level, stone, joint) = hung(0.0, spec);
        let shot = level.add_block(STONE, [-1.0 - gap, 0.0, 0.0]);
        [stone, shot].into_iter().for_each(|id| level.server.set_gravity_scale(id, 0.0).unwrap());
        level.server.set_velocity(shot, Velocity::linear(DVec3::X * 5.0)).unwrap();
        let mut borne = 0.0;
        for _ in 0..8 {
            level.run(1);
            borne += level.server.joint(joint).map_or(0.0, |it| it.force * 0.05);
        }
        (borne / (2400.0 * (5.0 - level.speed(shot).x)), endings(&mut level))
    };
    for kind in [JointKind::Weld, JointKind::Ball] {
        // It arrives at each moment of a tick in turn.
        for gap in [0.5, 0.53, 0.56, 0.6, 0.65, 0.7] {
            let mut spec = JointSpec::new(kind);
            spec.breaking_force = Some(4e5);
            let (share, ended) = strike(spec, gap);
            assert!((share - 1.0).abs() < 0.1 && ended.is_empty(), "{kind:?} {gap}: {share}");
            spec.breaking_force = Some(1e5);
            assert_eq!(strike(spec, gap).1, [Ending::Broken], "{kind:?} {gap}");
        }
    }
}

#[test]
fn a_weak_rope_is_not_charged_with_what_the_ground_or_a_weld_bears() {
    let mut weak = rope(4.0);
    weak.breaking_force = Some(2000.0);
    let (mut level, stone, _) = hung(0.0, JointSpec::new(JointKind::Weld));
    level.server.link(on(stone, [0; 3]), on(None, [4, 0, 0]), weak).unwrap();
    level.settle(100);
    assert_eq!(endings(&mut level), []);

    let mut level = Level::filled(STONE);
    let stone = level.add_block(STONE, [0.0; 3]);
    level.server.link(on(stone, [0; 3]), on(None, [4, 0, 0]), weak).unwrap();
    level.server.set_velocity(stone, Velocity::linear(DVec3::X * 0.3)).unwrap();
    level.settle(100);
    assert_eq!(endings(&mut level), []);
}

#[test]
fn a_drawbridge_lifts_on_a_moving_ship_without_holding_it_back() {
    let sail = |is_hinged: bool| {
        let mut level = sea(WATER);
        let ship = level.add(shell([30, 5, 12], PLANKS, true), [0.0, -1.7, 0.0]);
        let bridge = level.add(cuboid([5, 1, 3], PLANKS), [12.0, 3.3, 4.5]);
        let mut hinge = JointSpec::new(JointKind::Hinge { axis: DVec3::Z });
        (hinge.limits, hinge.passes_through) = (Some(Travel { min: 0.0, max: FRAC_PI_2 }), true);
        let mut link = || level.server.link(on(bridge, [0, 0, 1]), on(ship, [12, 4, 6]), hinge);
        let joint = is_hinged.then(|| link().unwrap());
        level.settle(1000);
        // Both come back asleep, and without terrain.
        [ship, bridge].into_iter().for_each(|id| level.server.sleep(id).unwrap());
        for tick in 0..300 {
            level.server.apply_force(ship, DVec3::X * 4e5, None).unwrap();
            if let Some(joint) = joint.filter(|_| tick == 150) {
                let lift = Motor::Position { target: 1.2, speed: 0.5, force: 1e6 };
                level.server.set_motor(joint, lift).unwrap();
            }
            level.run(1);
        }
        let along = level.pose(ship).rotation.inverse() * level.pose(bridge).rotation * DVec3::X;
        (level.origin(ship).x, along.y.asin())
    };
    let ((alone, _), (hinged, angle)) = (sail(false), sail(true));
    assert!(alone > 20.0, "{alone}");
    assert_near(hinged, alone, 0.03 * alone);
    assert_near(angle, 1.2, 0.02);
}

#[test]
fn a_slider_keeps_to_its_limits_and_a_weak_motor_gives_way() {
    let mut slider = JointSpec::new(JointKind::Slider { axis: DVec3::Y });
    slider.limits = Some(Travel { min: -2.0, max: 3.0 });
    let (mut level, stone, joint) = hung(0.0, slider);
    for (force, height) in [(0.0, -2.0), (3e4, 3.0), (2e4, -2.0)] {
        level.server.set_motor(joint, Motor::Speed { speed: 2.0, force }).unwrap();
        level.run(100);
        assert!(
            level.origin(stone).abs_diff_eq(DVec3::Y * height, 0.02),
            "{}",
            level.origin(stone)
        );
    }
}

#[test]
fn a_motor_turns_a_hinge_at_its_speed_and_sleeps_at_its_angle() {
    let (mut level, stone, joint) = hung(0.0, JointSpec::new(JointKind::Hinge { axis: DVec3::Y }));
    level.server.set_motor(joint, Motor::Speed { speed: 2.0, force: 1e5 }).unwrap();
    level.run(100);
    assert_near(level.server.velocity(stone).unwrap().angular.y, 2.0, 0.02);
    level.server.set_motor(joint, Motor::Position { target: 3.0, speed: 2.0, force: 1e5 }).unwrap();
    level.settle(200);
    assert!(level.pose(stone).rotation.angle_between(DQuat::from_rotation_y(3.0)) < 0.01);
}

#[test]
fn a_winch_lifts_what_it_has_the_force_for() {
    for (force, length) in [(4e4, 2.0), (1e4, 8.0)] {
        let (mut level, stone, joint) = hung(8.0, rope(8.0));
        level.run(5);
        level.server.set_motor(joint, Motor::Position { target: 2.0, speed: 1.0, force }).unwrap();
        level.run(60);
        assert_near(level.origin(stone).y, -f64::max(length, 5.0), 0.15);
        level.settle(200);
        assert_near(level.origin(stone).y, -length, 0.06);
    }
}

#[test]
fn a_joint_breaks_above_its_force_and_a_rope_by_a_jerk() {
    let weight = 2400.0 * G;
    let weld = JointSpec::new(JointKind::Weld);
    for (mut spec, share, holds) in [
        (weld, 1.1, true),
        (weld, 0.9, false),
        (rope(4.0), 1.1, true),
        (rope(4.0), 0.9, false),
        (rope(6.0), 5.0, false),
    ] {
        spec.breaking_force = Some(share * weight);
        let (mut level, stone, _) = hung(4.0, spec);
        level.run(40);
        assert_eq!(level.origin(stone).y > -7.0, holds, "{spec:?}");
        assert_eq!(endings(&mut level), Vec::from_iter((!holds).then_some(Ending::Broken)));
    }
}

#[test]
fn welded_groups_may_lie_inside_each_other() {
    let mut level = Level::filled(STONE);
    let [a, b] = [0.0, 1.5].map(|x| level.add(cuboid([8; 3], PLANKS), [x, 2.0, 0.0]));
    let mut weld = JointSpec::new(JointKind::Weld);
    weld.passes_through = true;
    level.server.link(on(a, [4; 3]), on(b, [4; 3]), weld).unwrap();
    level.settle(200);
    assert!(level.origin(a).abs_diff_eq(DVec3::ZERO, 0.02), "{}", level.origin(a));
    assert!(level.origin(b).abs_diff_eq(DVec3::X * 1.5, 0.02), "{}", level.origin(b));
}

#[test]
fn an_anchor_follows_its_block_into_a_piece_and_ends_with_it() {
    let mut level = Level::filled(AIR);
    let rod = level.add(cuboid([1, 8, 1], STONE), [0.0, -10.0, 0.0]);
    let joint = level.server.link(on(rod, [0, 7, 0]), on(None, [0; 3]), rope(3.0)).unwrap();
    level.run(5);
    level.mine(rod, [0, 5, 0]);
    level.run(40);
    let piece = level.server.joint(joint).unwrap().first.group.unwrap();
    assert_eq!(level.count(piece), 2);
    assert_near(level.origin(piece).y, -10.0, 0.02);
    assert!(level.origin(rod).y < -20.0);
    assert_eq!(Vec::from_iter(level.client.roped_groups()), [piece]);

    level.mine(piece, [0, 7, 0]);
    level.run(40);
    assert!(level.origin(piece).y < -20.0);
    assert_eq!(endings(&mut level), [Ending::Lost]);
    assert_eq!(level.client.roped_groups().count(), 0);
}

/// The saves of a tug and its barge under way, and their joint.
fn tow() -> ([Vec<u8>; 2], u128) {
    let mut level = sea(WATER);
    let [tug, barge] = [10.0, 0.0].map(|x| level.add(cuboid([5, 1, 3], PLANKS), [x, -0.6, 0.0]));
    level.server.set_uuid(tug, 1).unwrap();
    level.server.set_uuid(barge, 2).unwrap();
    let joint = level.server.link(on(tug, [0, 0, 1]), on(barge, [4, 0, 1]), rope(6.0)).unwrap();
    pull(&mut level, tug, 60);
    ([tug, barge].map(|id| level.save(id)), joint)
}

fn pull(level: &mut Level, tug: GroupId, ticks: u32) {
    for _ in 0..ticks {
        level.server.apply_force(tug, DVec3::X * 3e4, None).unwrap();
        level.run(1);
    }
}

#[test]
fn a_tow_survives_a_restart_in_both_orders_of_loading() {
    let (saves, joint) = tow();
    for order in [[0, 1], [1, 0]] {
        let mut level = sea(WATER);
        let early = level.load(&saves[order[0]]);
        let (place, speed) = (level.origin(early), level.speed(early));
        level.run(50);
        assert!(speed.x > 1.0 && level.origin(early) == place, "{speed}");
        // It is saved again while it waits.
        let again = level.save(early);
        level.server.despawn(early);
        let (early, late) = (level.load(&again), level.load(&saves[order[1]]));
        let [tug, barge] = order.map(|index| [early, late][index]);
        let start = level.origin(barge).x;
        pull(&mut level, tug, 10);
        assert_near(level.speed(barge).x, speed.x, 0.3 * speed.x);
        pull(&mut level, tug, 100);
        assert!(level.origin(barge).x > start + 5.0);
        assert_near(position(&mut level, joint), 6.0, 0.05);
        assert_eq!((level.client.drawn_ropes(tug, 0.5).len(), endings(&mut level)), (1, vec![]));
    }
}

#[test]
fn a_joint_that_ends_while_one_group_is_away_is_reported_once() {
    let (saves, joint) = tow();
    for [present, away] in [[0, 1], [1, 0]] {
        let mut level = sea(WATER);
        level.load(&saves[present]);
        assert!(level.server.unlink(joint));
        let late = level.load(&saves[away]);
        let place = level.origin(late);
        level.run(10);
        assert_eq!((level.server.joints(None), endings(&mut level).len()), (vec![], 1));
        assert_ne!(level.origin(late), place);
    }
}

#[test]
fn a_copy_has_no_joints_and_another_dimension_or_a_teleport_ends_them() {
    let (saves, joint) = tow();
    let mut level = sea(WATER);
    let [tug, _, copy] = [0, 1, 0].map(|index| level.load(&saves[index]));
    assert_eq!(level.server.joints(Some(copy)), []);
    assert_eq!(level.server.joint(joint).unwrap().first.group, Some(tug));
    level.server.teleport(tug, Pose::at(DVec3::X * 500.0)).unwrap();
    level.run(2);
    assert_eq!(endings(&mut level), [Ending::Broken]);

    let mut nether = sea(LAVA);
    nether.server.set_dimension("the_nether");
    nether.load(&saves[0]);
    nether.run(1);
    assert_eq!((nether.server.joints(None), endings(&mut nether)), (vec![], vec![Ending::Lost]));
}

#[test]
fn a_joint_outlasts_a_rebuilt_simulation_and_follows_a_driven_group() {
    let mut level = Level::filled(AIR);
    let crane = level.add_driven(cuboid([1; 3], STONE), Pose::default());
    let load = level.add_block(STONE, [0.0, -4.0, 0.0]);
    level.server.link(on(load, [0; 3]), on(crane, [0; 3]), rope(4.0)).unwrap();
    level.settle(100);
    level.server.recover();
    for tick in 1..=40 {
        level.server.set_pose(crane, Pose::at(DVec3::Y * 0.1 * f64::from(tick))).unwrap();
        level.run(1);
    }
    assert_near(level.origin(load).y, 0.0, 0.15);
}

#[test]
fn a_slack_rope_is_drawn_at_its_length_between_the_drawn_poses() {
    let mut level = Level::filled(AIR);
    let boat = level.add_driven(cuboid([1; 3], PLANKS), Pose::default());
    level.server.link(on(boat, [0; 3]), on(None, [6, 0, 0]), rope(10.0)).unwrap();
    for tick in 1..=20 {
        level.server.set_pose(boat, Pose::at(DVec3::Z * 0.1 * f64::from(tick))).unwrap();
        level.run(1);
    }
    let (points, drawn) =
        (&level.client.drawn_ropes(boat, 0.3)[0], level.client.group(boat).unwrap());
    assert_eq!(points[0], drawn.render_pose(0.3).to_world(DVec3::splat(0.5)));
    assert!(points.last().unwrap().abs_diff_eq(DVec3::new(6.5, 0.5, 0.5), 1e-9));
    assert_near(points.windows(2).map(|it| it[0].distance(it[1])).sum(), 10.0, 0.01);
    assert!(points[points.len() / 2].y < -2.5);
}

#[test]
fn bad_joints_are_refused_with_the_cause() {
    let (mut level, stone, joint) = hung(4.0, JointSpec::new(JointKind::Ball));
    let (end, post) = (on(stone, [0; 3]), on(None, [0; 3]));
    for (first, second, spec, cause) in [
        (post, end, rope(5.0), "first end"),
        (end, end, rope(5.0), "first end"),
        (on(stone, [1, 0, 0]), post, rope(5.0), "no block"),
        (JointEnd { point: DVec3::splat(50.0), ..end }, post, rope(99.0), "from its block"),
        (end, post, rope(2.0), "between"),
        (end, post, rope(f64::NAN), "length"),
        (end, post, JointSpec::new(JointKind::Hinge { axis: DVec3::ZERO }), "axis"),
    ] {
        let refusal = level.server.link(first, second, spec).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(level.server.set_motor(joint, Motor::Speed { speed: 1.0, force: 1.0 }).is_err());
    assert_eq!((0..100).filter(|_| level.server.link(end, post, rope(5.0)).is_ok()).count(), 63);
}
