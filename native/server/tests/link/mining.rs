//! A client's break, through the server's rules and back.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3, IVec3};
use zarith_core::wire::ToServer;
use zarith_core::{CellId, GroupId, Pose};

use crate::link::{GROUP, Link, PLAYER};

/// A row of 200 blocks that both sides have, and a player in its first.
fn row_at(pose: Pose) -> Link {
    let mut link = Link::new(0).with_row(200, pose);
    link.stand(pose.origin, 4.5);
    link.run(2);
    link
}

fn start_break(link: &mut Link, x: i32) {
    let cell = link.group().grid().cell_at(IVec3::X * x).unwrap();
    assert!(link.replica.break_block(GROUP, cell));
}

/// Breaks the block at `x`, and says whether it is gone once both sides agree.
#[track_caller]
fn breaks(link: &mut Link, x: i32) -> bool {
    start_break(link, x);
    link.run(30);
    assert!(link.is_in_sync());
    link.group().grid().cell_at(IVec3::X * x).is_none()
}

#[test]
fn reach_is_the_players_plus_two_and_a_half_blocks_to_the_turned_cube() {
    for x in [0.0, 29_999_000.0] {
        // Turned so that the grid's +x points up: the block at 10 spans y = 74 to 75.
        let origin = DVec3::new(x, 64.0, 0.0);
        let mut link = row_at(Pose { origin, rotation: DQuat::from_rotation_z(FRAC_PI_2) });
        for (distance, allowed) in [(7.01, false), (6.99, true)] {
            link.stand(DVec3::new(x + distance, 74.5, 0.5), 4.5);
            assert_eq!(breaks(&mut link, 10), allowed, "{distance} at {x}");
        }
    }
}

#[test]
fn the_far_end_of_a_long_group_is_heard() {
    let mut link = row_at(Pose::default());
    link.stand(DVec3::new(202.0, 0.5, 0.5), 4.5);
    assert!(breaks(&mut link, 199), "its origin and its middle are over 64 blocks away");
}

#[test]
fn no_reach_helps_past_64_blocks_from_the_bounds() {
    let mut link = row_at(Pose::default());
    for (distance, allowed) in [(64.01, false), (63.99, true)] {
        link.stand(DVec3::new(200.0 + distance, 0.5, 0.5), 1000.0);
        assert_eq!(breaks(&mut link, 0), allowed, "{distance}");
    }
}

#[test]
fn a_second_break_needs_half_its_break_time() {
    for (pause, blocks_left) in [(9, 199), (10, 198)] {
        let mut link = row_at(Pose::default());
        link.break_ticks = 20;
        start_break(&mut link, 0);
        link.run(pause);
        breaks(&mut link, 1);
        assert_eq!(link.group().grid().len(), blocks_left, "after {pause} ticks");
    }
}

#[test]
fn a_burst_of_breaks_in_one_tick_gets_one_block() {
    let mut link = row_at(Pose::default());
    link.break_ticks = 1;
    (0..4).for_each(|x| start_break(&mut link, x));
    link.run(30);
    assert!(link.is_in_sync() && link.group().grid().len() == 199);
}

#[test]
fn a_confirmation_held_up_past_tick_30_removes_the_returned_block() {
    let mut link = row_at(Pose::default());
    link.link_stall = 0.0..2100.0;
    start_break(&mut link, 0);
    let blocks_after = [29, 1, 9, 1].map(|ticks| {
        link.run(ticks);
        link.group().grid().len()
    });
    assert_eq!(blocks_after, [199, 200, 200, 199]);
}

#[test]
fn reach_is_judged_again_when_the_host_polls() {
    let mut link = row_at(Pose::default());
    let mine = ToServer::Mine { group: GROUP, cell: CellId(0) }.encode();
    link.server.receive(PLAYER, &mine).unwrap();
    link.server.set_pose(GROUP, Pose::at(DVec3::Y * 20.0)).unwrap();
    assert_eq!(link.server.poll_intent(), None);
}

#[test]
fn repeated_and_aimless_mines_are_harmless() {
    let mut link = row_at(Pose::default());
    for (group, cell) in [(GROUP, 0), (GROUP, 0), (GROUP, 9), (GROUP, u32::MAX), (GroupId(99), 1)] {
        let mine = ToServer::Mine { group, cell: CellId(cell) }.encode();
        link.server.receive(PLAYER, &mine).unwrap();
    }
    link.run(2);
    assert!(link.is_in_sync() && link.group().grid().len() == 199);
}
