//! On and beside groups that move.

use zarith_core::Pose;
use zarith_core::collide::{Changes, Survey};
use zarith_core::glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use zarith_core::wire::GroupFlags;

use crate::stage::{GROUP, Stage, floor, solid, turned};
use crate::walker::*;

#[test]
fn a_rider_on_a_carpet_thin_deck_that_turns_and_rolls_does_not_drift() {
    for (origin, sway) in [(DVec3::ZERO, 0.0), (FAR, 0.0), (FAR, 0.15)] {
        let mut stage =
            Stage::new(&[fill([-8, 0, -8], [7, 0, 7], CARPET)], voyage(origin, sway, 0));
        let mut walker = stage.walker(6.5, 0.0625, -3.5);
        let start = stage.local(&walker);
        for tick in 1..=600 {
            stage.advance(&mut walker, voyage(origin, sway, tick));
            assert!(walker.body.on_ground && !walker.is_blocked, "{tick}: {walker:?}");
        }
        // The voyage ends as level as it began.
        let drift = stage.local(&walker).distance(start);
        assert!(drift < 1e-4, "{drift}");
        // The game's yaw runs clockwise.
        assert!((walker.yaw + (600.0 * TURN).to_degrees()).abs() < 1e-6, "{}", walker.yaw);
        assert!(walker.longest_fall < 1e-3);
    }
}

#[test]
fn a_jump_lands_where_it_began_on_a_fast_deck_and_hurts_on_no_lift() {
    for step in [DVec3::new(2.0, 0.0, 1.0), DVec3::NEG_Y * 3.9, DVec3::Y * 3.9] {
        let mut stage = Stage::new(&[fill([0; 3], [0; 3], CARPET)], turned(20.0, 0.0));
        let mut walker = stage.walker(0.5, 0.0625, 0.5);
        let (start, mut highest) = (stage.local(&walker), 0.0_f64);
        for tick in 0..60 {
            walker.jumps = tick < 30;
            stage.slide(&mut walker, step);
            highest = highest.max(stage.local(&walker).y - start.y);
        }
        assert!(stage.local(&walker).distance(start) < 1e-9);
        assert!((highest - 1.252).abs() < 0.001 && (walker.longest_fall - highest).abs() < 1e-9);
    }
}

#[test]
fn a_fall_from_the_mast_ends_on_the_deck_and_one_overboard_keeps_the_ships_speed() {
    let ship = [floor(8), fill([0, 0, 0], [0, 29, 0], STONE)];
    let mut stage = Stage::new(&ship, Pose::default());
    let mut walker = stage.walker(0.5, 30.0, 0.5);
    for tick in 0..60 {
        walker.input = if tick < 6 { DVec2::X } else { DVec2::ZERO };
        stage.slide(&mut walker, DVec3::Z);
    }
    assert!(walker.body.on_ground && (stage.local(&walker).z - 0.5).abs() < 1e-9);
    assert!((walker.longest_fall - 30.0).abs() < 1e-6);

    walker.input = DVec2::X;
    for _ in 0..60 {
        if walker.body.ride.is_some() {
            stage.slide(&mut walker, DVec3::Z);
        }
    }
    assert!(walker.body.ride.is_none() && (walker.body.velocity.z - 0.91).abs() < 1e-9);
}

#[test]
fn a_thin_wall_at_any_speed_pushes_one_who_stands_in_its_way() {
    for speed in [0.01, 0.3, 3.5] {
        // A wall of carpet, facing +x.
        let pose = Pose { origin: DVec3::new(-0.5, 0.0, 0.0), ..turned(0.0, -90.0) };
        let mut stage = Stage::new(&[fill([-4, 0, -4], [-1, 0, 3], CARPET)], pose);
        let mut walker = Walker::at(DVec3::ZERO);
        walker.terrain = vec![solid([-9.0, -1.0, -9.0], [999.0, 0.0, 9.0])];
        (0..50).for_each(|_| stage.slide(&mut walker, DVec3::X * speed));
        let expected = DVec3::X * (stage.pose.origin.x + 0.0625 + 0.3);
        assert!(walker.body.feet.distance(expected) < 1e-6, "{speed}: {walker:?}");
    }
}

#[test]
fn a_thin_deck_that_rises_fast_picks_one_up_and_sets_them_down_on_the_ground() {
    let mut stage =
        Stage::new(&[fill([-2, 0, -2], [1, 0, 1], CARPET)], Pose::at(DVec3::NEG_Y * 4.0));
    let mut walker = Walker::at(DVec3::ZERO);
    walker.terrain = vec![solid([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0])];
    (0..8).for_each(|_| stage.slide(&mut walker, DVec3::Y * 3.0));
    assert!((walker.body.feet.y - 20.0625).abs() < 1e-9 && walker.body.ride.is_some());
    (0..10).for_each(|_| stage.slide(&mut walker, DVec3::NEG_Y * 3.0));
    assert!(walker.body.feet.length() < 1e-9 && walker.body.ride.is_none(), "{walker:?}");
    assert!(walker.longest_fall < 0.1);
}

#[test]
fn a_bridge_sweeps_a_rider_along_the_deck() {
    let mut stage = Stage::new(&[floor(8)], turned(15.0, 0.0));
    let mut walker = stage.walker(0.0, 0.0, 0.0);
    walker.terrain = vec![solid([2.0, 1.0, -9.0], [2.1, 2.0, 9.0])];
    (0..4).for_each(|_| stage.slide(&mut walker, DVec3::new(1.5, 0.0, 0.5)));
    assert!(walker.body.feet.xz().distance(DVec2::new(1.7, 2.0)) < 1e-9 && walker.body.on_ground);
}

#[test]
fn a_group_never_presses_one_into_the_ground() {
    let mut stage = Stage::new(&[fill([-1, 0, -1], [0, 0, 0], STONE)], Pose::at(DVec3::Y * 3.0));
    let mut walker = Walker::at(DVec3::X * 0.2);
    walker.terrain = vec![solid([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0])];
    for _ in 0..30 {
        let rotation = DQuat::from_rotation_y(0.4);
        stage.advance(&mut walker, Pose { origin: stage.pose.origin - DVec3::Y * 0.1, rotation });
        assert!(walker.body.feet.y > -1e-7);
    }
    assert!(!stage.buries(&walker.body, 1e-5));
}

#[test]
fn a_survey_lists_a_resting_group_once() {
    let mut stage = Stage::new(&[floor(2)], Pose::at(DVec3::Y * 10.0));
    let (mut survey, mut walker) = (Survey::default(), Walker::at(FAR));
    let reach = solid([-6.0, 5.0, -6.0], [6.0, 14.0, 6.0]);
    assert_eq!(survey.update(stage.deck().into_iter()).active, [(GROUP, reach)]);
    assert_eq!(survey.update(stage.deck().into_iter()), Changes::default());
    assert_eq!(survey.near(walker.body.bounds()).count(), 0);
    assert_eq!(survey.near(reach).collect::<Vec<_>>(), [GROUP]);

    let is_active = |tick: &u32| {
        stage.slide(&mut walker, DVec3::X * f64::from(*tick < 5));
        !survey.update(stage.deck().into_iter()).active.is_empty()
    };
    assert_eq!((0..50).filter(is_active).count(), 5 + 9);
    stage.flags = GroupFlags::empty();
    assert_eq!(survey.update(stage.deck().into_iter()).gone, [GROUP]);
}
