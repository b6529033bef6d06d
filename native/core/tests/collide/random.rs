//! Seeded decks, walked at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::Pose;
use zarith_core::glam::{DQuat, DVec2, DVec3, IVec3};

use crate::stage::{Stage, floor, solid};
use crate::walker::*;

fn cluttered(random: &mut Xoshiro256PlusPlus, count: usize, pose: Pose) -> Stage {
    let states = [STONE, STONE, SLAB, CARPET, STAIRS, FENCE, LADDER, TORCH];
    let block = |_| {
        let position = IVec3::from([-6..6, 0..3, -6..6].map(|range| random.random_range(range)));
        (position, states[random.random_range(0..states.len())])
    };
    Stage::new(&[floor(6), (0..count).map(block).collect()], pose)
}

fn fidget(random: &mut Xoshiro256PlusPlus, stage: &Stage, walker: &mut Walker) {
    if random.random_bool(0.15) {
        // Mostly towards the middle, where the blocks are.
        let home = stage.pose.origin - walker.body.feet;
        let way =
            DVec2::from_angle(random.random_range(0.0..6.3)) + DVec2::new(home.x, home.z) / 5.0;
        walker.input = way.normalize_or_zero();
        (walker.jumps, walker.body.holds_edges) =
            (random.random_bool(0.4), random.random_bool(0.2));
    }
}

#[test]
fn nobody_ends_a_move_inside_a_block_or_the_ground_at_any_rotation() {
    let mut blocked = 0;
    for seed in 0..60 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let origin = if seed % 2 == 0 { FAR } else { DVec3::ZERO };
        let tilt = [0.0, 1e-7, 1e-4, 0.2, 3.0][seed as usize % 5];
        let axis = DVec3::from([(); 3].map(|()| random.random_range(-tilt..=tilt)));
        let yaw = if seed % 3 == 0 { 0.0 } else { random.random_range(0.0..6.3) };
        let rotation = DQuat::from_rotation_y(yaw) * DQuat::from_scaled_axis(axis);
        let mut stage = cluttered(random, 70, Pose { origin, rotation });
        let mut walker = Walker::at(origin + DVec3::Y * 12.0);
        (walker.body.width, walker.body.height) =
            [(0.6, 1.8), (0.25, 0.25), (1.4, 0.9), (0.6, 1.8)][seed as usize % 4];
        walker.terrain = vec![solid([-4e7, -9.0, -4e7], [4e7, -0.5, 4e7])];
        for tick in 0..400 {
            fidget(random, &stage, &mut walker);
            if random.random_bool(0.01) {
                walker.body.velocity = DVec3::from(
                    [-3.0..3.0, -3.0..0.5, -3.0..3.0].map(|range| random.random_range(range)),
                );
            }
            walker.tick(&mut stage);
            let Walker { body, .. } = &walker;
            assert!(body.is_sound() && body.feet.y > -0.5 - 1e-7, "{seed} {tick}: {body:?}");
            assert!(!stage.buries(body, 1e-5), "{seed} {tick}: {body:?}");
            blocked += usize::from(walker.is_blocked);
        }
    }
    assert!(blocked > 3000, "only {blocked} moves met a wall");
}

#[test]
fn nobody_sinks_into_a_cluttered_deck_under_way() {
    let (mut wedged, mut aboard) = (0, 0);
    for seed in 0..30 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut stage = cluttered(random, 40, voyage(FAR, 0.1, 0));
        let mut walker = stage.walker(0.0, 4.0, 0.0);
        stage.run(&mut walker, 20);
        for tick in 1..400 {
            fidget(random, &stage, &mut walker);
            stage.advance(&mut walker, voyage(FAR, 0.1, tick));
            assert!(walker.body.is_sound() && !stage.buries(&walker.body, 0.1), "{seed} {tick}");
            // A gap that the box only fits at some angles closes on it as the deck turns.
            wedged += usize::from(stage.buries(&walker.body, 1e-5));
            aboard += usize::from(walker.body.ride.is_some());
        }
    }
    assert!(aboard > 8000 && wedged == 0, "wedged on {wedged} of {aboard} ticks aboard");
}

#[test]
fn the_check_for_overlap_sees_one() {
    let mut stage = Stage::new(&[floor(2)], crate::stage::turned(30.0, 20.0));
    let mut body = stage.walker(0.0, 0.0, 0.0).body;
    assert!(!stage.buries(&body, 1e-5));
    body.feet.y -= 1e-4;
    assert!(stage.buries(&body, 1e-5));
}
