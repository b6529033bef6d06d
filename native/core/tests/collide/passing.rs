//! Through narrow places, and blocks that bear only some.

use zarith_core::Pose;
use zarith_core::collide::{Body, Gait};
use zarith_core::glam::{DQuat, DVec2, DVec3, Vec3Swizzles};

use crate::stage::{Stage, floor, solid, turned};
use crate::walker::*;

/// 24 headings, each level and tilted by 15° towards eight sides.
fn poses() -> impl Iterator<Item = Pose> {
    (0..24 * 9).map(|case| {
        let side = DQuat::from_rotation_y(f64::from(case % 9 * 45).to_radians()) * DVec3::X;
        let tilt =
            DQuat::from_axis_angle(side, if case % 9 == 8 { 0.0 } else { 15f64.to_radians() });
        let heading = DQuat::from_rotation_y(f64::from(case / 9 * 15).to_radians());
        Pose { origin: FAR, rotation: heading * tilt }
    })
}

/// One who stands exactly on a point of the grid.
fn standing(stage: &mut Stage, spot: DVec3, height: f64) -> Walker {
    let mut walker = Walker::at(DVec3::ZERO);
    (walker.body.feet, walker.body.height) = (walker.body.feet_at(spot, &stage.pose), height);
    stage.run(&mut walker, 3);
    walker
}

/// Heads for a column of the grid.
fn head_for(stage: &mut Stage, walker: &mut Walker, x: f64, z: f64, ticks: usize) {
    for _ in 0..ticks {
        let sole = stage.sole(walker);
        stage.steer(walker, x - sole.x, z - sole.z);
        stage.run(walker, 1);
    }
}

#[test]
fn an_open_door_behind_a_carpet_is_passed_at_every_heading_and_tilt() {
    let wall = [fill([2, 0, -4], [2, 2, -1], STONE), fill([2, 0, 1], [2, 2, 3], STONE)].concat();
    let frame = [fill([2, 0, 0], [2, 1, 0], DOOR), fill([1, 2, 0], [3, 2, 0], STONE)].concat();
    let parts = [floor(6), wall, frame, fill([1, 0, 0], [1, 0, 0], CARPET)];
    for pose in poses() {
        let mut stage = Stage::new(&parts, pose);
        let mut walker = standing(&mut stage, DVec3::new(0.0, 0.0, 0.6), 1.8);
        head_for(&mut stage, &mut walker, 5.0, 0.6, 22);
        assert!(stage.sole(&walker).x > 4.0, "{pose:?}: {}", stage.sole(&walker));
    }
}

#[test]
fn a_hatch_with_an_open_trapdoor_is_climbed_down_and_up_at_every_heading_and_tilt() {
    let mut shaft = fill([-2, 0, -2], [3, 3, 2], STONE);
    shaft.retain(|(at, _)| (at.x, at.z) != (0, 0));
    let parts =
        [floor(2), shaft, fill([0; 3], [0, 2, 0], LADDER), fill([0, 3, 0], [0, 3, 0], TRAPDOOR)];
    for pose in poses() {
        let mut stage = Stage::new(&parts, pose);
        let mut walker = standing(&mut stage, DVec3::new(-0.5, 4.0, 0.5), 1.8);
        // At full pace one crosses the gap within a tick, as in the world.
        for _ in 0..20 {
            let way = DVec2::new(0.4, 0.5) - stage.sole(&walker).xz();
            stage.steer(&mut walker, way.x, way.y);
            walker.input *= way.length().min(1.0);
            stage.run(&mut walker, 1);
        }
        walker.input = DVec2::ZERO;
        stage.run(&mut walker, 35);
        assert!(stage.sole(&walker).y < 1e-6 && walker.longest_fall < 1.0, "{pose:?}: {walker:?}");
        head_for(&mut stage, &mut walker, 2.5, 0.5, 55);
        let sole = stage.sole(&walker);
        assert!(sole.x > 1.5 && (sole.y - 4.0).abs() < 1e-6, "{pose:?}: {sole}");
    }
}

#[test]
fn a_gap_as_high_as_a_crouching_player_is_crossed_and_leaves_no_room_to_stand() {
    let parts = [floor(8), fill([1, 1, -3], [2, 1, 3], TOP_SLAB)];
    for pose in poses() {
        let mut stage = Stage::new(&parts, pose);
        let mut walker = standing(&mut stage, DVec3::ZERO, 1.5);
        let fits = |stage: &mut Stage, body: Body| {
            [1.8, 1.5, 0.6].map(|height| stage.ask(|around| around.fits(&Body { height, ..body })))
        };
        assert_eq!(fits(&mut stage, walker.body), [true; 3]);
        head_for(&mut stage, &mut walker, 6.0, 0.0, 10);
        assert_eq!(fits(&mut stage, walker.body), [false, true, true], "{pose:?}");
        head_for(&mut stage, &mut walker, 6.0, 0.0, 12);
        assert!(stage.sole(&walker).x > 3.5, "{pose:?}: {}", stage.sole(&walker));
    }
}

#[test]
fn powder_snow_and_lava_bear_those_whom_they_bear_in_the_game() {
    let plain = Gait::default();
    let (boots, strider) =
        (Gait { treads_snow: true, ..plain }, Gait { treads_lava: true, ..plain });
    for (state, gait, top) in [
        (POWDER_SNOW, plain, 0.0),
        (POWDER_SNOW, boots, 2.0),
        (POWDER_SNOW, Gait { descends: true, ..boots }, 0.0),
        (POWDER_SNOW, Gait { plunges: true, ..plain }, 1.9),
        (POWDER_SNOW, strider, 0.0),
        (LAVA, boots, 0.0),
        (LAVA, strider, 1.5),
    ] {
        let parts = [floor(3), fill([-2, 0, -2], [2, 1, 2], state)];
        let mut stage = Stage::new(&parts, turned(40.0, 6.0));
        let mut walker = Walker::at(DVec3::Y * 3.0);
        walker.body.gait = gait;
        stage.run(&mut walker, 20);
        assert!((stage.sole(&walker).y - top).abs() < 1e-6, "{state} {gait:?}: {walker:?}");
    }
}

#[test]
fn a_wary_mob_goes_down_a_step_but_ashore_only_from_a_group_at_rest() {
    let parts = [floor(3), fill([-1, 0, -1], [0, 1, 0], STONE)];
    for (speed, ground, jumps, stays) in [
        (0.0, -2.0, false, false),
        (0.0, -9.0, false, true),
        (0.3, -2.0, false, true),
        (0.3, -9.0, true, true),
    ] {
        for heading in 0..8 {
            let mut stage = Stage::new(&parts, turned(25.0, 4.0));
            let mut mob = stage.walker(0.0, 2.0, 0.0);
            mob.terrain = vec![solid([-99.0, -20.0, -99.0], [99.0, ground, 99.0])];
            (mob.body.gait.is_wary, mob.jumps) = (true, jumps);
            mob.input = DVec2::from_angle(f64::from(heading) * 0.8);
            (0..80).for_each(|_| stage.slide(&mut mob, DVec3::Z * speed));
            assert_eq!(mob.body.ride.is_some(), stays, "{speed} {ground} {heading}: {mob:?}");
            assert!(stage.sole(&mob).y < 1.3);
        }
    }
}
