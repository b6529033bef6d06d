//! One group's snapshots: interpolation, gaps, teleports and stillness.

use std::f64::consts::FRAC_PI_2;

use zarith_core::Pose;
use zarith_core::block::GridBox;
use zarith_core::glam::{DQuat, DVec3, Vec3};
use zarith_core::playback::Track;

use crate::at_x;

/// A track from x = 0 at time 0 through these times and values of x.
fn through(snapshots: impl IntoIterator<Item = (i64, f64)>) -> Track {
    let mut track = Track::new(0, at_x(0.0));
    snapshots.into_iter().for_each(|(time, x)| assert!(track.push(time, at_x(x), false)));
    track
}

fn x_at(track: &mut Track, time: f64) -> f64 {
    track.tick(time, GridBox::UNIT);
    frame_x(track, 1.0)
}

fn frame_x(track: &Track, partial_tick: f64) -> f64 {
    track.render_pose(partial_tick, DVec3::splat(0.5)).origin.x
}

fn turned(angle: f64) -> Pose {
    Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_y(angle) }
}

#[test]
fn position_is_linear_between_snapshots_and_between_ticks() {
    let mut track = through([(1, 4.0), (2, 12.0)]);
    assert_eq!([0.25, 1.5].map(|time| x_at(&mut track, time)), [1.0, 8.0]);
    assert_eq!([-1.0, 0.0, 0.5, 1.0, 2.0].map(|t| frame_x(&track, t)), [1.0, 1.0, 4.5, 8.0, 8.0]);
    assert_eq!(x_at(&mut track, 50.0), 12.0, "it never guesses ahead");
}

#[test]
fn rotation_turns_evenly_the_short_way_about_a_steady_middle() {
    let middle = DVec3::splat(0.5);
    for sign in [1.0, -1.0] {
        let rotation = DQuat::from_rotation_y(FRAC_PI_2) * sign;
        let mut track = Track::new(0, at_x(0.0));
        track.push(1, Pose { origin: middle - rotation * middle, rotation }, false);
        track.tick(0.25, GridBox::UNIT);
        let pose = track.render_pose(1.0, middle);
        let angle = FRAC_PI_2 / 4.0;
        let expected = DVec3::new(angle.cos(), 0.0, -angle.sin());
        assert!((pose.rotation * DVec3::X).distance(expected) < 1e-9);
        assert!(pose.to_world(middle).distance(middle) < 1e-9);
    }
}

#[test]
fn it_keeps_the_newest_40_snapshots() {
    let mut track = through((1..=100).map(|time| (time, time as f64)));
    assert_eq!(track.snapshots(), 40);
    assert_eq!([0.0, 61.5, 100.0].map(|time| x_at(&mut track, time)), [61.0, 61.5, 100.0]);
}

#[test]
fn a_gap_of_three_ticks_is_a_slow_move_and_a_longer_one_is_a_wait() {
    let mut slow = through([(3, 6.0)]);
    assert_eq!([1.0, 2.0, 3.0].map(|time| x_at(&mut slow, time)), [2.0, 4.0, 6.0]);
    let mut waits = through([(4, 6.0)]);
    assert_eq!([1.0, 3.0, 3.5, 4.0].map(|time| x_at(&mut waits, time)), [0.0, 0.0, 3.0, 6.0]);
}

#[test]
fn a_teleport_is_never_drawn_on_the_way() {
    let mut track = through([]);
    track.push(1, at_x(100.0), true);
    track.push(2, at_x(101.0), false);
    assert_eq!([0.5, 1.5].map(|time| x_at(&mut track, time)), [0.0, 100.5]);
    assert_eq!([0.0, 0.5].map(|t| frame_x(&track, t)), [100.0, 100.25]);
}

#[test]
fn a_wobble_under_a_millimetre_is_not_drawn() {
    let mut track = through((1..=30).map(|time| (time, 0.000_99 * (time % 3 - 1) as f64)));
    for time in 1..30 {
        assert_eq!((x_at(&mut track, time.into()), track.still_ticks()), (0.0, time));
    }
    let mut track = through([(1, 0.001_01)]);
    assert_eq!((x_at(&mut track, 1.0), track.still_ticks()), (0.001_01, 0));
}

#[test]
fn a_slow_drift_adds_up_and_ends_exactly_where_the_server_does() {
    let true_x = |time: i64| time as f64 * 0.0003;
    let mut track = through((1..=39).map(|time| (time, true_x(time))));
    for time in 1..=39 {
        assert_eq!(x_at(&mut track, time as f64), true_x(time / 4 * 4));
        assert_eq!(i64::from(track.still_ticks()), time % 4);
    }
    assert_eq!((x_at(&mut track, 39.0), track.still_ticks()), (true_x(39), 4));
}

#[test]
fn a_tiny_turn_counts_if_it_moves_a_far_block_by_a_millimetre() {
    for (length, still_ticks) in [(9.0, 1), (11.0, 0)] {
        let mut track = Track::new(0, turned(0.0));
        track.push(1, turned(0.0001), false);
        track.tick(1.0, GridBox { min: Vec3::ZERO, max: Vec3::new(length, 1.0, 1.0) });
        assert_eq!(track.still_ticks(), still_ticks, "{length} blocks long");
    }
}
