//! What the client draws of a moving group when the link or the server is uneven.

use glam::{DQuat, DVec3};
use zarith_core::Pose;
use zarith_server::GroupFlags;

use crate::link::{GROUP, Link};

const STEP: f64 = 0.25;

fn gliding(seed: u64, tps: f64, jitter_ms: f64, x: f64) -> Link {
    let mut link = Link::new(seed).with_row(5, Pose::at(DVec3::new(x, 64.0, 0.0)));
    (link.tps, link.jitter_ms, link.step) = (tps, jitter_ms, STEP);
    link
}

/// The x that is drawn at these shares of each of the next ticks, once the group has arrived.
fn drawn(link: &mut Link, ticks: usize, partial_ticks: &[f64]) -> Vec<f64> {
    let mut frames = Vec::new();
    for _ in 0..ticks {
        link.run(1);
        if let Some(group) = link.replica.group(GROUP) {
            frames.extend(partial_ticks.iter().map(|&t| group.render_pose(t).origin.x));
        }
    }
    frames
}

/// Server ticks that the drawn group is behind the server's.
fn lag(link: &Link) -> f64 {
    (link.server.pose(GROUP).unwrap().origin.x - link.group().render_pose(1.0).origin.x) / STEP
}

/// The largest share by which a tick's drawn speed is off the true one, and off the tick before's.
fn speed_errors(link: &mut Link, ticks: usize) -> [f64; 2] {
    let step = STEP * link.tps / 20.0;
    let xs = drawn(link, ticks, &[1.0]);
    // The first move starts part of the way into a tick.
    let moves = xs.windows(2).map(|x| (x[1] - x[0]) / step).skip_while(|&speed| speed == 0.0);
    let speeds: Vec<_> = moves.skip(1).collect();
    assert!(speeds.len() > ticks - 10, "it moved on only {} ticks", speeds.len());
    let off_true = speeds.iter().map(|speed| (speed - 1.0).abs());
    let off_last = speeds.windows(2).map(|pair| (pair[1] / pair[0] - 1.0).abs());
    [off_true.fold(0.0, f64::max), off_last.fold(0.0, f64::max)]
}

#[test]
fn steady_motion_is_never_drawn_backward_through_jitter_and_stalls() {
    for (tps, seed) in [20.0, 15.0, 10.0].into_iter().flat_map(|tps| (0..60).map(move |n| (tps, n)))
    {
        let mut link = gliding(seed, tps, 100.0, 0.0);
        (link.link_stall, link.server_stall) = (10_000.0..12_000.0, 25_000.0..27_000.0);
        let frames = drawn(&mut link, 800, &[0.0, 1.0 / 3.0, 2.0 / 3.0]);
        assert!(frames.is_sorted(), "{tps} TPS, seed {seed}");
        assert!((1.0..7.0).contains(&lag(&link)), "{tps} TPS, seed {seed}: {}", lag(&link));
    }
}

#[test]
fn a_server_that_keeps_changing_pace_is_never_drawn_backward() {
    for seed in 0..20 {
        let (mut link, mut frames) = (gliding(seed, 20.0, 100.0, 0.0), Vec::new());
        for tps in [20.0, 5.0, 60.0, 1.0, 15.0, 200.0, 20.0, 20.0] {
            link.tps = tps;
            frames.extend(drawn(&mut link, 100, &[0.0, 0.5]));
        }
        assert!(frames.is_sorted(), "seed {seed}");
        assert!((1.0..7.0).contains(&lag(&link)), "seed {seed}: {}", lag(&link));
    }
}

/// `docs/dev/performance.md` quotes what this prints.
#[test]
fn drawn_speed_stays_within_ten_percent_with_40_ms_of_jitter() {
    for (tps, settling_ticks, seeds) in [(20.0, 0, 300), (15.0, 160, 50), (10.0, 160, 50)] {
        let errors = (0..seeds).map(|seed| {
            let mut link = gliding(seed, tps, 40.0, 0.0);
            link.run(settling_ticks);
            speed_errors(&mut link, 600)
        });
        let [off_true, off_last] = errors.fold([0.0; 2], |a, b| [b[0].max(a[0]), b[1].max(a[1])]);
        println!("{tps} TPS: {off_true:.3} off the true speed, {off_last:.3} from tick to tick");
        assert!(off_true < 0.1 && off_last < 0.1, "{tps} TPS: {off_true}, {off_last}");
    }
}

#[test]
fn an_even_link_is_drawn_two_ticks_behind() {
    let mut link = gliding(0, 20.0, 0.0, 0.0);
    link.run(50);
    assert!((lag(&link) - 2.0).abs() < 1e-6, "{}", lag(&link));
}

#[test]
fn the_world_border_plays_like_the_origin() {
    const FAR: f64 = 29_999_000.0;
    let [near, far] = [0.0, FAR].map(|x| {
        let mut link = gliding(3, 15.0, 100.0, x);
        link.step = 0.0123;
        drawn(&mut link, 400, &[0.0, 0.3, 0.7])
    });
    assert!(far.is_sorted() && far.len() == near.len() && far[far.len() - 1] > FAR + 3.0);
    assert!(near.iter().zip(far).all(|(near, far)| (far - FAR - near).abs() < 1e-5));
}

#[test]
fn a_stopped_group_falls_silent_rests_at_the_servers_pose_and_starts_again_smoothly() {
    let mut link = gliding(1, 20.0, 40.0, 0.0);
    link.run(40);
    link.step = 0.0;
    link.run(30);
    let (packets, rest) = (link.received.len(), link.server.pose(GROUP).unwrap());
    link.run(200);
    assert!(link.group().is_at_rest() && link.received.len() == packets);
    assert_eq!(link.group().render_pose(0.5), rest);

    link.step = STEP;
    let frames = [vec![rest.origin.x], drawn(&mut link, 40, &[1.0])].concat();
    assert!(frames.windows(2).all(|x| (0.0..STEP * 1.1).contains(&(x[1] - x[0]))), "{frames:?}");
    assert!((2.0..4.5).contains(&lag(&link)), "{}", lag(&link));
}

#[test]
fn a_teleport_is_drawn_at_either_end_only() {
    let mut link = Link::new(0).with_row(1, Pose::default());
    link.run(10);
    link.server.teleport(GROUP, Pose::at(DVec3::X * 3.0)).unwrap();
    let mut frames = drawn(&mut link, 10, &[0.0, 0.5]);
    frames.dedup();
    assert_eq!(frames, [0.0, 3.0]);
}

#[test]
fn solidity_reaches_the_client_while_the_group_stands_still() {
    let mut link = Link::new(0).with_row(1, Pose::default());
    for solid in [true, false, true] {
        link.server.set_solid(GROUP, solid).unwrap();
        link.run(2);
        assert_eq!(link.group().flags().contains(GroupFlags::SOLID), solid);
    }
}

#[test]
fn the_servers_render_pose_lies_between_its_last_two_ticks() {
    let mut server = Link::new(0).with_row(1, Pose::default()).server;
    let middle = DVec3::splat(0.5);
    let pose = |share: f64| {
        let rotation = DQuat::from_rotation_z(share);
        Pose { origin: DVec3::X * share + middle - rotation * middle, rotation }
    };
    for tick in 1..=2 {
        server.set_pose(GROUP, pose(tick as f64)).unwrap();
        server.tick(tick);
    }
    server.set_pose(GROUP, pose(5.0)).unwrap();
    for partial_tick in [0.0, 0.25, 1.0] {
        let drawn = server.render_pose(GROUP, partial_tick).unwrap();
        let expected = pose(1.0 + partial_tick);
        assert!(drawn.origin.abs_diff_eq(expected.origin, 1e-9), "{partial_tick}");
        assert!(drawn.rotation.abs_diff_eq(expected.rotation, 1e-9), "{partial_tick}");
    }
}
