//! What a helm makes of a build, and how that follows the build.

use glam::{IVec3, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::Direction::{East, North, South, Up, West};
use zarith_core::StateId;
use zarith_core::vehicle::Controls;
use zarith_core::vehicle::Drive::{Airship, Boat, Car};
use zarith_server::Lack;

use crate::garage::{THROTTLE, balloon, cart, ocean};
use crate::level::*;

fn with(blocks: Blocks, changes: &[([i32; 3], StateId)]) -> Blocks {
    let kept = blocks.into_iter().filter(|it| changes.iter().all(|new| it.0 != new.0.into()));
    kept.chain(changes.iter().filter(|it| it.1 != AIR).map(|it| (it.0.into(), it.1))).collect()
}

fn recast(blocks: Blocks, old: StateId, new: StateId) -> Blocks {
    blocks.into_iter().map(|(at, state)| (at, if state == old { new } else { state })).collect()
}

#[test]
fn a_survey_says_what_a_build_would_be_or_what_it_lacks() {
    let ship = || balloon([5, 4, 7]);
    let lid = Vec::from_iter(cuboid([5, 1, 7], WOOL).iter().map(|it| ([it.0.x, 6, it.0.z], WOOL)));
    let sealed = with(
        balloon([5, 5, 7]),
        &Vec::from_iter(lid.iter().map(|it| ([it.0[0], 7, it.0[2]], WOOL))),
    );
    let cabin = with(recast(ship(), WOOL, PLANKS), &[([-1, 0, 0], WOOL), ([5, 10, 7], WOOL)]);
    let cases = [
        (ship(), Airship, None, 45),
        (sealed, Airship, None, 45),
        (with(ship(), &[([4, 0, 6], COAL)]), Airship, None, 45),
        (recast(ship(), CAMPFIRE, ASHES), Boat, Some(Lack::Fire), 0),
        (with(ship(), &[([1, 9, 1], AIR)]), Boat, Some(Lack::Envelope), 0),
        (recast(ship(), PLANKS, STONE), Boat, Some(Lack::Lift), 45),
        (recast(ship(), CAMPFIRE, PLANKS), Boat, None, 0),
        (cabin, Boat, None, 0),
        (cart(), Car, None, 0),
        (with(cart(), &[([1, -1, 1], PLANKS)]), Boat, Some(Lack::LowWheels), 0),
    ];
    let mut level = Level::filled(STONE);
    for (case, (blocks, drive, lack, air)) in cases.into_iter().enumerate() {
        let survey = level.server.survey_blocks(blocks.clone(), IVec3::ZERO, South).unwrap();
        assert_eq!((survey.drive, survey.lack, survey.air), (drive, lack, air), "case {case}");
        let group = level.add(blocks, [0.0; 3]);
        assert_eq!(level.server.survey(group, IVec3::ZERO, South), Ok(survey));
        assert_eq!(level.server.fit_helm(group, IVec3::ZERO, South), Ok(survey));
        assert_eq!(level.server.vehicle(group).unwrap().drive(), drive);
    }
    for (helm, facing, cause) in
        [(IVec3::NEG_Y, South, "no block at"), (IVec3::ZERO, Up, "face up")]
    {
        let error = level.server.survey_blocks(cart(), helm, facing).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_seat_is_behind_the_helm_or_else_on_it() {
    let deck = |changes: &[_]| with(cuboid([5, 1, 5], PLANKS), changes);
    let helm = ([2, 1, 2], PLANKS);
    for (blocks, at, seat) in [
        (deck(&[helm]), helm.0, [1.5, 1.5, 2.5]),
        (deck(&[helm, ([1, 1, 2], STAIRS)]), helm.0, [1.5, 1.5, 2.5]),
        (deck(&[helm, ([1, 2, 2], PLANKS)]), helm.0, [2.5, 2.0, 2.5]),
        (deck(&[helm, ([1, 0, 2], AIR)]), helm.0, [2.5, 2.0, 2.5]),
        (deck(&[]), [2, 0, 2], [2.5, 1.0, 2.5]),
    ] {
        let mut level = Level::filled(STONE);
        let group = level.add(blocks, [0.0; 3]);
        level.helm(group, at, East);
        assert_eq!(level.server.vehicle(group).unwrap().seat, Some(Vec3::from(seat)));
    }
}

#[test]
fn a_cart_follows_its_wheel_blocks_also_after_loading_and_viewers_see_it() {
    let mut level = Level::filled(STONE);
    let cart = level.add(cart(), [0.0; 3]);
    level.helm(cart, [1, 0, 2], South);
    level.mine(cart, [0; 3]);
    // It is saved before the survey.
    let bytes = level.save(cart);
    level.server.despawn(cart);
    let cart = level.load(&bytes);
    level.server.set_driver(cart, Some(PLAYER)).unwrap();
    level.drive(cart, THROTTLE, 0, 20);
    assert!(level.speed(cart).z > 3.0 && level.tilt(cart) < 1.0, "{}", level.speed(cart));
    let seen = |level: &Level| level.client.group(cart)?.vehicle().map(|it| it.vehicle().clone());
    assert_eq!(seen(&level).unwrap().wheels.len(), 3);

    [[2, 0, 0], [0, 0, 4], [2, 0, 4]].into_iter().for_each(|at| level.mine(cart, at));
    level.run(11);
    assert_eq!(seen(&level).unwrap().drive(), Boat);
    assert_eq!(seen(&level).as_ref(), level.server.vehicle(cart));
    level.mine(cart, [1, 0, 2]);
    level.run(1);
    assert_eq!((seen(&level), level.server.driver(cart)), (None, None));
}

#[test]
fn a_cart_that_is_cut_in_two_leaves_its_helm_on_one_half_and_wheels_on_both() {
    for helm in [0, 4] {
        let mut level = Level::filled(STONE);
        let cart = level.add(cart(), [0.0; 3]);
        level.helm(cart, [1, 0, helm], South);
        (0..3).for_each(|x| level.mine(cart, [x, 0, 1]));
        for part in [cart, level.split()[0]] {
            let has_helm = level.server.grid(part).unwrap().block_at([1, 0, helm].into()).is_some();
            let vehicle = level.server.vehicle(part).unwrap();
            assert_eq!((vehicle.seat.is_some(), vehicle.wheels.len()), (has_helm, 2));
        }
        level.settle(200);
    }
}

#[test]
fn a_wheel_block_that_breaks_off_a_boat_is_no_car() {
    let mut level = ocean();
    let mast = [([1, 1, 1], PLANKS), ([1, 2, 1], COAL)];
    let boat = level.add(with(cuboid([4, 1, 4], PLANKS), &mast), [0.0; 3]);
    level.helm(boat, [0; 3], South);
    level.mine(boat, [1, 1, 1]);
    let lump = level.split()[0];
    assert_eq!((level.server.vehicle(lump), level.server.driver(boat)), (None, Some(PLAYER)));
}

#[test]
fn odd_builds_stay_upright_under_any_keys_and_then_come_to_rest() {
    for seed in 0..24 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let drive = [Boat, Car, Airship][seed as usize % 3];
        let [width, length] = [(); 2].map(|()| random.random_range(5..11));
        let mut blocks = match drive {
            Airship => balloon([width, 5, length]),
            Boat => shell([width, 3, length], PLANKS, false),
            _ => cuboid([width - 3, random.random_range(1..5), length - 2], PLANKS),
        };
        for _ in 0..random.random_range(1..5) {
            let at = IVec3::new(
                random.random_range(0..width - 3),
                0,
                random.random_range(0..length - 2),
            );
            blocks.push((at, if drive == Car { COAL } else { STONE }));
        }
        // Knolls and hollows, with steps that run every way.
        let height =
            |at: IVec3| 2.5 * (f64::from(at.x) / 11.0).sin() * (f64::from(at.z) / 13.0).sin();
        let mut level = match drive {
            Car => {
                Level::new(move |at| if f64::from(at.y) < height(at).round() { STONE } else { AIR })
            }
            _ => ocean(),
        };
        let id = level.add(blocks, [0.0, if drive == Boat { -1.0 } else { 1.0 }, 0.0]);
        let facing = [North, East, South, West][random.random_range(0..4)];
        assert_eq!(level.helm(id, [0; 3], facing).drive, drive, "seed {seed}");
        let mut travelled = 0.0;
        for _ in 0..15 {
            let [accelerate, right, lift] =
                [[1.0, 1.0, 1.0, -1.0], [0.0, 0.0, 1.0, -1.0], [0.0, 1.0, 1.0, -1.0]]
                    .map(|keys| keys[random.random_range(0..4)]);
            for _ in 0..30 {
                level.drive(id, Controls { accelerate, right, lift, handbrake: false }, 0, 1);
                travelled += level.speed(id).length() / 20.0;
                assert!(level.tilt(id) < 30.0, "seed {seed}: {}", level.tilt(id));
            }
        }
        assert!(travelled > 40.0, "seed {seed}: {travelled}");
        level.server.set_driver(id, None).unwrap();
        level.settle(400);
    }
}
