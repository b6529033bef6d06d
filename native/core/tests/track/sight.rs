use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::block::GridBox;
use zarith_core::glam::{DQuat, DVec3, Vec3};
use zarith_core::track::{Footprint, Sighting, Tracker, View};
use zarith_core::{GroupId, PlayerId, Pose};

use crate::SHIP;

const PLAYER: PlayerId = PlayerId(1);
const GROUP: GroupId = GroupId(2);
const ENTERS: Sighting = Sighting { sees: true, player: PLAYER, group: GROUP };
const LEAVES: Sighting = Sighting { sees: false, ..ENTERS };

fn at_x(x: f64) -> DVec3 {
    DVec3::new(x, 64.0, 8.0)
}

/// How many chunks lie between a player's and the nearest that a group's corners enclose.
fn chunks_apart(player: DVec3, bounds: GridBox, pose: &Pose) -> f64 {
    let chunk = |point: DVec3| (point / 16.0).floor();
    let corners = bounds.corners().map(|corner| chunk(pose.to_world(corner.as_dvec3())));
    let low = corners.into_iter().reduce(DVec3::min).unwrap();
    let high = corners.into_iter().reduce(DVec3::max).unwrap();
    let apart = (chunk(player) - chunk(player).clamp(low, high)).abs();
    apart.x.max(apart.z)
}

#[test]
fn random_movement_matches_a_check_of_every_pair() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut within = |reach: f64| DVec3::from([(); 3].map(|()| random.random_range(-reach..reach)));
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut tracker = Tracker::default();
    let mut players = BTreeMap::<PlayerId, (DVec3, u32)>::new();
    let mut groups = BTreeMap::<GroupId, (GridBox, Pose)>::new();
    let (mut told, mut expected, mut sightings) = (BTreeSet::new(), BTreeSet::new(), 0);

    for _ in 0..600 {
        // Some things change twice between updates, so they may leave and return unnoticed.
        for player in (0..40).map(|_| PlayerId(dice.random_range(0..20))).collect::<Vec<_>>() {
            let roll = dice.random_range(0..100);
            if roll == 0 {
                players.remove(&player);
                tracker.remove_player(player);
                told.retain(|&(other, _)| other != player);
                expected.retain(|&(other, _)| other != player);
                continue;
            }
            let (position, distance) = players.entry(player).or_insert((within(400.0), 4));
            *position = if roll == 1 { within(400.0) } else { *position + within(9.0) };
            *distance = if roll == 2 { dice.random_range(0..12) } else { *distance };
            tracker.set_view(player, View::new(*position, *distance));
        }
        for group in (0..150).map(|_| GroupId(dice.random_range(0..100))).collect::<Vec<_>>() {
            let roll = dice.random_range(0..100);
            if roll == 0 {
                groups.remove(&group);
                tracker.remove_group(group);
                expected.retain(|&(_, other)| other != group);
                continue;
            }
            let (bounds, pose) = groups.entry(group).or_insert((SHIP, Pose::at(within(400.0))));
            pose.origin = if roll == 1 { within(400.0) } else { pose.origin + within(6.0) };
            pose.rotation = (DQuat::from_scaled_axis(within(0.1)) * pose.rotation).normalize();
            if roll < 6 {
                let min = within(100.0).as_vec3();
                *bounds = GridBox { min, max: min + within(40.0).abs().as_vec3() + Vec3::ONE };
            }
            tracker.place_group(group, Footprint::new(*bounds, pose));
        }

        for Sighting { sees, player, group } in tracker.update() {
            let pair = (player, group);
            assert!(if sees { told.insert(pair) } else { told.remove(&pair) }, "{pair:?} again");
            sightings += 1;
        }
        for (&player, &(position, distance)) in &players {
            for (&group, (bounds, pose)) in &groups {
                match chunks_apart(position, *bounds, pose) - f64::from(distance) {
                    ..=0.0 => _ = expected.insert((player, group)),
                    2.0.. => _ = expected.remove(&(player, group)),
                    _ => {}
                }
            }
        }
        assert_eq!(told, expected);
    }
    assert!(sightings > 10_000 && !expected.is_empty(), "only {sightings} sightings");
    let by_player = players.keys().flat_map(|&id| tracker.seen_by(id).map(move |seen| (id, seen)));
    let by_group = groups.keys().flat_map(|&id| tracker.viewers(id).map(move |by| (by, id)));
    assert_eq!(by_player.collect::<BTreeSet<_>>(), expected);
    assert_eq!(by_group.collect::<BTreeSet<_>>(), expected);
}

#[test]
fn a_player_at_the_bow_sees_a_ship_whose_middle_is_out_of_view() {
    let mut tracker = Tracker::default();
    tracker.place_group(GROUP, Footprint::new(SHIP, &Pose::default()));
    tracker.set_view(PLAYER, View::new(at_x(174.5), 4));
    assert_eq!(tracker.update(), [ENTERS]);
}

#[test]
fn stepping_to_and_fro_over_either_border_changes_nothing() {
    let mut tracker = Tracker::default();
    tracker.place_group(GROUP, Footprint::new(GridBox::UNIT, &Pose::at(at_x(8.0))));
    let mut walk = |places: [f64; 2]| {
        let step = |x| {
            tracker.set_view(PLAYER, View::new(at_x(x), 4));
            tracker.update()
        };
        places.into_iter().cycle().take(20).flat_map(step).collect::<Vec<_>>()
    };
    assert_eq!(walk([80.1, 95.9]), []);
    assert_eq!(walk([80.1, 79.9]), [ENTERS]);
    assert_eq!(walk([80.1, 95.9]), []);
    assert_eq!(walk([95.9, 96.1]), [LEAVES]);
}

#[test]
fn a_group_that_is_replaced_between_updates_leaves_and_enters() {
    let mut tracker = Tracker::default();
    tracker.set_view(PLAYER, View::new(at_x(0.0), 2));
    tracker.place_group(GROUP, Footprint::new(GridBox::UNIT, &Pose::default()));
    assert_eq!(tracker.update(), [ENTERS]);
    tracker.remove_group(GROUP);
    tracker.place_group(GROUP, Footprint::new(SHIP, &Pose::default()));
    assert_eq!(tracker.update(), [LEAVES, ENTERS]);
}

#[test]
fn a_view_that_is_nowhere_or_endless_is_cut_to_size() {
    let mut tracker = Tracker::default();
    tracker.place_group(GROUP, Footprint::new(GridBox::UNIT, &Pose::at(at_x(16.0 * 129.0))));
    for position in [DVec3::INFINITY, DVec3::MIN, DVec3::NAN, DVec3::ZERO] {
        tracker.set_view(PLAYER, View::new(position, u32::MAX));
        assert_eq!(tracker.update(), []);
    }
    tracker.set_view(PLAYER, View::new(at_x(16.0), u32::MAX));
    assert_eq!(tracker.update(), [ENTERS]);
}
