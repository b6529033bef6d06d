//! On groups at rest.

use zarith_core::Pose;
use zarith_core::collide::{Body, Ride, Walked};
use zarith_core::glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use zarith_core::wire::GroupFlags;

use crate::stage::{GROUP, Stage, floor, solid, turned};
use crate::walker::*;

/// Yaw and pitch.
const LEANS: [(f64, f64); 6] =
    [(0.0, 0.0), (33.0, 0.0), (0.0, 0.01), (70.0, 4.0), (200.0, -12.0), (10.0, 12.0)];

#[test]
fn stands_on_each_blocks_own_shape() {
    let tops =
        [(STONE, 1.0), (SLAB, 0.5), (CARPET, 0.0625), (FENCE, 1.5), (TORCH, 0.0), (LEAVES, 0.0)];
    for (state, top) in tops {
        for origin in [DVec3::ZERO, FAR] {
            let pose = Pose { origin, ..turned(33.0, 0.0) };
            let mut stage = Stage::new(&[floor(3), fill([0; 3], [0; 3], state)], pose);
            let mut walker = stage.walker(0.5, 1.5, 0.5);
            stage.run(&mut walker, 10);
            assert!((walker.body.feet.y - top).abs() < 1e-9, "{state}: {walker:?}");
            assert!(walker.body.on_ground && !walker.is_blocked);
            assert_eq!(walker.body.ride, Some(Ride::on(GROUP)));
        }
    }
}

#[test]
fn the_flags_say_what_is_solid() {
    let both = GroupFlags::SOLID | GroupFlags::SOFT_BLOCKS_SOLID;
    for (state, flags, bears) in [
        (LEAVES, both, true),
        (LEAVES, GroupFlags::SOLID, false),
        (STONE, GroupFlags::SOFT_BLOCKS_SOLID, false),
    ] {
        let mut stage = Stage::new(&[fill([0; 3], [0; 3], state)], Pose::default());
        stage.flags = flags;
        assert_eq!(stage.walker(0.5, 1.0, 0.5).body.on_ground, bears, "{state} {flags:?}");
    }
}

#[test]
fn slopes_to_50_degrees_are_stood_on_and_walked_at_full_speed_both_ways() {
    for (yaw, pitch) in [(0.0, 5.0), (0.0, 50.0), (37.0, 20.0), (45.0, 45.0), (200.0, 50.0)] {
        let mut stage = Stage::new(&[floor(24)], Pose { origin: FAR, ..turned(yaw, pitch) });
        let mut walker = stage.walker(0.0, 0.0, 0.0);
        let start = walker.body.feet;
        stage.run(&mut walker, 100);
        assert!(walker.body.feet.distance(start) < 1e-6, "slid at {pitch}");
        for (x, z) in [(1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (0.0, -1.0)] {
            let from = walker.body.feet;
            walker.body.velocity *= DVec3::Y;
            stage.steer(&mut walker, x, z);
            for _ in 0..30 {
                stage.run(&mut walker, 1);
                assert!(walker.body.on_ground && !walker.is_blocked, "{yaw} {pitch} {walker:?}");
            }
            // The sum of 30 ticks of 0.098 with a friction of 0.546.
            let way = (walker.body.feet - from).xz().length();
            assert!((way - 6.216).abs() < 0.001, "{yaw} {pitch} {x} {z}: {way}");
        }
        assert!(walker.longest_fall < 0.3);
    }
}

#[test]
fn steeper_slopes_are_slid_down_and_not_climbed_even_by_jumping() {
    for (yaw, pitch) in [(0.0, 51.0), (30.0, 51.0), (0.0, 60.0), (45.0, 75.0)] {
        let mut stage = Stage::new(&[floor(12)], turned(yaw, pitch));
        let mut walker = Walker::at(stage.pose.to_world(DVec3::X * 4.0) + DVec3::Y * 2.0);
        walker.terrain = vec![solid([-50.0, -1.0, -50.0], [50.0, 0.0, 50.0])];
        while walker.body.feet.y > 1e-6 {
            assert!(!walker.body.on_ground && !walker.is_blocked, "{pitch}: {walker:?}");
            stage.run(&mut walker, 1);
        }
        stage.steer(&mut walker, 1.0, 0.0);
        for tick in 0..200 {
            walker.jumps = tick >= 100;
            stage.run(&mut walker, 1);
            let highest = if walker.jumps { 1.26 } else { 1e-6 };
            assert!(walker.body.feet.y < highest, "{yaw} {pitch}: {walker:?}");
            assert!(walker.jumps || tick < 20 || walker.is_blocked);
        }
    }
}

#[test]
fn steps_up_by_its_step_height_and_no_more() {
    for (yaw, pitch) in LEANS {
        for (state, step_height, passes) in [
            (CARPET, 0.6, true),
            (SLAB, 0.6, true),
            (STONE, 0.6, false),
            (STONE, 1.1, true),
            (SLAB, 0.0, false),
        ] {
            for sneaks in [false, true] {
                let mut stage = Stage::new(
                    &[floor(16), fill([2, 0, -8], [15, 0, 8], state)],
                    turned(yaw, pitch),
                );
                let mut walker = stage.walker(0.0, 0.0, 0.0);
                (walker.body.step_height, walker.body.holds_edges) = (step_height, sneaks);
                stage.steer(&mut walker, 1.0, 0.0);
                stage.run(&mut walker, 55);
                let case = format!("{state} {step_height} {yaw} {pitch} {sneaks}: {walker:?}");
                assert_eq!(stage.local(&walker).x > 2.5, passes, "{case}");
                assert_eq!((walker.is_blocked, walker.body.on_ground), (!passes, true), "{case}");
            }
        }
    }
}

#[test]
fn walks_up_stairs_and_over_a_carpet_through_a_low_door() {
    for (yaw, pitch) in LEANS {
        let stairs = (0..4).flat_map(|i| fill([2 + i, i, -2], [2 + i, i, 2], STAIRS)).collect();
        let mut stage = Stage::new(
            &[floor(4), stairs, fill([6, 3, -2], [20, 3, 2], STONE)],
            turned(yaw, pitch),
        );
        let mut walker = stage.walker(0.0, 0.0, 0.5);
        stage.steer(&mut walker, 1.0, 0.0);
        stage.run(&mut walker, 45);
        assert!(stage.local(&walker).x > 7.0 && stage.local(&walker).y > 3.99, "{yaw} {pitch}");
    }
    let door = [floor(16), fill([2, 0, -2], [2, 0, 2], CARPET), fill([2, 2, -2], [2, 3, 2], STONE)];
    let mut stage = Stage::new(&door, turned(20.0, 2.0));
    let mut walker = stage.walker(0.0, 0.0, 0.5);
    stage.steer(&mut walker, 1.0, 0.0);
    stage.run(&mut walker, 25);
    assert!(stage.local(&walker).x > 4.5);
}

#[test]
fn slides_along_a_turned_wall_as_fast_as_along_a_straight_one() {
    for yaw in [0.0, 17.0, 45.0, 133.0] {
        let mut stage =
            Stage::new(&[floor(16), fill([1, 0, -16], [1, 2, 15], STONE)], turned(yaw, 0.0));
        let mut walker = stage.walker(0.0, 0.0, 0.0);
        stage.steer(&mut walker, 1.0, 1.0);
        stage.run(&mut walker, 30);
        assert!((stage.local(&walker).z - 6.216 / 2f64.sqrt()).abs() < 0.001, "{yaw}");
        assert!(walker.is_blocked && !stage.buries(&walker.body, 1e-5));
    }
}

#[test]
fn a_ceiling_ends_a_jump_and_a_fall_counts_in_full() {
    let mut stage = Stage::new(&[floor(4), fill([-4, 2, -4], [3, 2, 3], STONE)], turned(25.0, 0.0));
    let mut walker = Walker::at(DVec3::ZERO);
    walker.jumps = true;
    stage.run(&mut walker, 40);
    assert!((walker.longest_fall - 0.2).abs() < 1e-6);

    let mut stage = Stage::new(&[fill([-2, 0, -2], [2, 0, 2], CARPET)], turned(25.0, 0.0));
    let mut walker = Walker::at(DVec3::Y * 300.0625);
    stage.run(&mut walker, 200);
    assert!((walker.longest_fall - 300.0).abs() < 1e-6);
}

#[test]
fn climbs_a_ladder_and_comes_down_it_unhurt() {
    for (yaw, pitch) in LEANS {
        let tower =
            [floor(4), fill([2, 0, -1], [12, 5, 1], STONE), fill([1, 0, 0], [1, 5, 0], LADDER)];
        let mut stage = Stage::new(&tower, turned(yaw, pitch));
        let mut walker = stage.walker(0.0, 0.0, 0.5);
        stage.steer(&mut walker, 1.0, 0.0);
        stage.run(&mut walker, 45);
        assert!(walker.climbs && stage.local(&walker).y > 3.5, "{yaw} {pitch}: {walker:?}");
        let mut climber = walker.clone();
        stage.run(&mut climber, 40);
        assert!(stage.local(&climber).x > 2.5 && stage.local(&climber).y > 5.99, "{yaw} {pitch}");

        walker.input = DVec2::ZERO;
        stage.run(&mut walker, 40);
        assert!(walker.body.on_ground && stage.local(&walker).y < 0.2, "{yaw} {pitch}: {walker:?}");
        assert!(walker.longest_fall < 3.0);
    }
}

#[test]
fn a_sneaker_stops_at_the_edge_and_a_walker_falls_off() {
    for (yaw, pitch) in LEANS.into_iter().chain([(30.0, 40.0)]) {
        for heading in 0..12 {
            let mut stage = Stage::new(&[floor(2)], turned(yaw, pitch));
            let mut walker = stage.walker(0.0, 0.0, 0.0);
            walker.input = DVec2::from_angle(f64::from(heading * 30).to_radians());
            walker.body.holds_edges = true;
            stage.run(&mut walker, 150);
            let local = stage.local(&walker);
            assert!(
                walker.body.on_ground && local.xz().abs().max_element() > 1.9,
                "{yaw} {pitch} {local}"
            );
            assert!(!walker.is_blocked);
            walker.body.holds_edges = false;
            stage.run(&mut walker, 30);
            assert!(!walker.body.on_ground && walker.body.ride.is_none());
        }
    }
}

#[test]
fn a_sneaker_slides_along_a_turned_edge() {
    let mut stage = Stage::new(&[fill([-1, -1, -2], [0, -1, 20], STONE)], turned(33.0, 0.0));
    let mut walker = stage.walker(0.0, 0.0, 0.0);
    walker.body.holds_edges = true;
    stage.steer(&mut walker, 1.0, 1.0);
    stage.run(&mut walker, 200);
    assert!(walker.body.on_ground && stage.local(&walker).z > 8.5, "{walker:?}");
}

#[test]
fn crosses_between_a_pier_and_a_deck_and_terrain_walls_hold_on_deck() {
    for (deck_height, sneaks) in [(0.0, true), (0.4, false), (-0.4, true), (0.0, false)] {
        let origin = FAR + DVec3::Y * deck_height;
        let mut stage = Stage::new(&[floor(4)], Pose { origin, ..turned(10.0, 0.0) });
        let mut walker = Walker::at(FAR - DVec3::X * 6.0);
        let at_far = |min: [f64; 3], max: [f64; 3]| {
            solid((FAR + DVec3::from(min)).into(), (FAR + DVec3::from(max)).into())
        };
        walker.terrain = vec![
            at_far([-99.0, -1.0, -9.0], [-4.2, 0.0, 9.0]),
            at_far([2.0, -5.0, -9.0], [3.0, 5.0, 9.0]),
        ];
        (walker.input, walker.body.holds_edges) = (DVec2::X, sneaks);
        stage.run(&mut walker, 150);
        assert!(
            (walker.body.feet - FAR).distance(DVec3::new(1.7, deck_height, 0.0)) < 1e-7,
            "{walker:?}"
        );
        assert!(walker.is_blocked && walker.body.ride.is_some());
        walker.input = -DVec2::X;
        stage.run(&mut walker, 200);
        assert!(walker.body.feet.x < FAR.x - 10.0 && walker.body.feet.y.abs() < 1e-7, "{walker:?}");
        assert!(walker.body.on_ground && walker.body.ride.is_none());
    }
}

#[test]
fn one_who_is_inside_blocks_is_put_outside_but_not_into_terrain() {
    let pose = Pose { origin: DVec3::ZERO, rotation: DQuat::from_rotation_y(0.3) };
    let mut stage = Stage::new(&[fill([-2, 0, -2], [1, 1, 1], STONE)], pose);
    let mut walker = Walker::at(DVec3::ZERO);
    let ground = solid([-9.0, -1.0, -9.0], [9.0, 0.0, 9.0]);
    walker.terrain = vec![ground];
    let mut roofed = walker.clone();
    roofed.terrain.push(solid([-9.0, 3.0, -9.0], [9.0, 4.0, 9.0]));
    walker.tick(&mut stage);
    roofed.tick(&mut stage);
    assert!(walker.body.feet.distance(DVec3::Y * 2.0) < 1e-9, "{walker:?}");
    assert!(!stage.buries(&roofed.body, 1e-5) && roofed.body.feet.y < 1.2 + 1e-7, "{roofed:?}");
}

#[test]
fn what_is_no_body_is_left_alone() {
    let mut stage = Stage::new(&[floor(2)], turned(10.0, 10.0));
    let sound = stage.walker(0.0, 0.0, 0.0).body;
    for bad in [f64::NAN, f64::INFINITY, -1e300] {
        let vector = DVec3::new(0.0, bad, 0.0);
        assert_eq!(stage.walk(&sound, vector, None), Ok(Walked::default()));
        for body in [
            Body { feet: vector, ..sound },
            Body { width: bad, ..sound },
            Body { height: bad, ..sound },
            Body { step_height: bad, ..sound },
        ] {
            assert_eq!(stage.walk(&body, DVec3::NEG_Y, None), Ok(Walked::default()));
            assert_eq!(stage.carry(&body, None), Ok(None));
        }
    }
}

#[test]
fn a_move_that_meets_no_block_is_the_games_and_asks_for_nothing() {
    let mut stage = Stage::new(&[floor(8)], turned(10.0, 0.0));
    let body = Walker::at(DVec3::Y * 3.0).body;
    assert_eq!(stage.walk(&body, DVec3::new(0.2, -0.1, 0.0), None), Ok(Walked::default()));
    assert_eq!(stage.carry(&body, None), Ok(None));
}
