//! The mirror of the world: seams, unknown sections, changes, eviction, burial.

use glam::{DVec3, IVec2, IVec3};
use zarith_core::StateId;
use zarith_server::{PhysicsError, ServerError, Velocity};

use crate::level::*;

/// Slides things without friction over a floor whose top is at `height`, across section borders.
fn slide_over(floor: fn(IVec3) -> StateId, height: f64) {
    let shapes =
        [cuboid([1; 3], STONE), shell([3, 2, 3], PLANKS, false), cuboid([17, 1, 17], PLANKS)];
    for shape in shapes {
        for heading in
            [DVec3::X * 1.3, DVec3::NEG_Z * 4.0, DVec3::new(-7.0, 0.0, 5.0), DVec3::X * 23.0]
        {
            let mut level = Level::new(floor);
            let id = level.add(shape.clone(), [1.3, height, 1.7]);
            level.server.set_friction(id, 0.0).unwrap();
            level.run(3);
            level.server.set_velocity(id, Velocity::linear(heading)).unwrap();
            level.run((36.0 * 20.0 / heading.length()) as u32);
            let (speed, count) = (level.speed(id), shape.len());
            assert!(
                speed.distance(heading) < 0.01 * heading.length(),
                "{count}: {heading} became {speed}"
            );
            assert_near(level.origin(id).y, height, 0.01);
        }
    }
}

#[test]
fn boxes_slide_over_section_seams_without_catching() {
    slide_over(|at| if at.y < 0 { STONE } else { AIR }, 0.0);
    slide_over(|at| if at.y == 4 { STONE } else { AIR }, 5.0);
}

#[test]
fn boxes_slide_over_seams_between_slabs_too() {
    slide_over(|at| if at.y == 4 { SLAB } else { AIR }, 4.5);
}

#[test]
fn a_wall_at_a_seam_still_stops_a_slide() {
    for wall in [STONE, SLAB] {
        let mut level = Level::new(move |at| match at {
            IVec3 { y: ..0, .. } => STONE,
            IVec3 { x: 16.., y: 0, .. } => wall,
            _ => AIR,
        });
        let id = level.add_block(STONE, [5.0, 0.0, 5.0]);
        level.server.set_friction(id, 0.0).unwrap();
        level.server.set_velocity(id, Velocity::linear(DVec3::X * 2.0)).unwrap();
        level.run(140);
        assert!(level.origin(id).x < 15.02, "{}", level.origin(id));
    }
}

#[test]
fn a_group_loaded_before_its_terrain_waits_with_its_velocity() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [4.0, 3.0, 4.0]);
    let velocity = Velocity { linear: DVec3::new(2.0, -1.0, 0.0), angular: DVec3::Y };
    level.server.set_velocity(id, velocity).unwrap();
    let (pose, bytes) = (level.pose(id), level.save(id));

    let mut level = Level::filled(STONE);
    level.is_loaded = false;
    let id = level.load(&bytes);
    level.run(40);
    assert_eq!((level.pose(id), level.server.velocity(id)), (pose, Some(velocity)));
    assert_eq!(level.server.physics_stats().waiting, 1);

    level.is_loaded = true;
    level.settle(100);
    assert!(level.centre(id).x > 5.5);
    assert_near(level.centre(id).y, 0.5, 0.01);
}

#[test]
fn a_host_that_never_answers_is_not_taken_to_mean_air() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [4.0, 3.0, 4.0]);
    (0..20).for_each(|time| level.server.tick(time));
    assert_eq!(level.origin(id), DVec3::new(4.0, 3.0, 4.0));
}

#[test]
fn a_flying_group_stops_short_of_unloaded_chunks_and_then_flies_on() {
    let mut level = Level::filled(AIR);
    let id = level.add_block(STONE, [4.0, 8.0, 8.0]);
    level.server.set_gravity_scale(id, 0.0).unwrap();
    level.server.set_velocity(id, Velocity::linear(DVec3::X * 40.0)).unwrap();
    level.run(1);
    level.is_loaded = false;
    level.run(30);
    assert!((12.0..15.0).contains(&level.origin(id).x), "{}", level.origin(id));
    let kept = level.speed(id);
    level.run(30);
    assert!(level.speed(id) == kept && kept.x > 38.0, "{kept}");
    level.is_loaded = true;
    level.run(30);
    assert!(level.origin(id).x > 45.0 && level.speed(id).x > kept.x - 0.5);
}

#[test]
fn many_groups_in_unloaded_chunks_do_not_keep_another_from_its_terrain() {
    let mut level = Level::filled(AIR);
    (1..200).for_each(|x| _ = level.add_block(STONE, [f64::from(x) * 64.0, 0.0, 0.0]));
    let last = level.add_block(STONE, [8.0; 3]);
    for time in 0..40 {
        for section in level.server.terrain_needs() {
            match section.x {
                0 => level.supply(vec![section]),
                _ => level.server.terrain_unloaded(section),
            }
        }
        level.server.tick(time);
    }
    assert!(level.origin(last).y < 7.0);
}

#[test]
fn a_changed_block_wakes_what_rested_on_it() {
    for replacement in [AIR, StateId(500)] {
        let mut level =
            Level::new(|at| if at.y < 0 || at == IVec3::new(15, 0, 0) { STONE } else { AIR });
        let id = level.add_block(PLANKS, [15.0, 1.0, 0.0]);
        level.settle(40);
        level.set_ground(IVec3::new(15, 0, 0), AIR);
        // A state without facts has the section fetched again.
        level.server.set_terrain_block(IVec3::new(15, 9, 0), replacement);
        level.run(30);
        assert_near(level.origin(id).y, 0.0, 0.01);
    }
}

#[test]
fn a_pit_dug_at_a_seam_has_walls() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(PLANKS, [13.0, 0.0, 4.0]);
    level.server.wake(id).unwrap();
    level.add_block(PLANKS, [18.0, 0.0, 12.0]);
    level.settle(40);
    cuboid([4, 3, 4], AIR)
        .into_iter()
        .for_each(|(at, air)| level.set_ground(at + IVec3::new(12, -3, 2), air));
    level.run(40);
    level.server.set_velocity(id, Velocity::linear(DVec3::X * 9.0)).unwrap();
    level.settle(100);
    assert!(level.centre(id).x < 15.51 && level.centre(id).y < -2.4, "{}", level.centre(id));
}

#[test]
fn sections_are_mirrored_near_bodies_only_and_evicted_behind_them() {
    let mut level = Level::filled(AIR);
    level.add_driven(cuboid([40, 1, 1], STONE), Default::default());
    level.run(2);
    assert_eq!(level.supplied, 0);

    let id = level.add_block(STONE, [8.0, 8.0, 40.0]);
    level.server.set_gravity_scale(id, 0.0).unwrap();
    for _ in 0..398 {
        level.server.set_velocity(id, Velocity::linear(DVec3::X * 20.0)).unwrap();
        level.run(1);
    }
    assert_eq!(level.supplied, 26);
    assert!(level.server.physics_stats().sections <= 2);
    level.server.despawn(id);
    assert_eq!(level.server.physics_stats().sections, 0);
}

#[test]
fn a_sleeper_outlasts_the_unloading_of_its_ground() {
    let mut level = Level::filled(STONE);
    let id = level.add_block(STONE, [8.0, 0.0, 8.0]);
    level.settle(40);
    let pose = level.pose(id);
    level.server.unload_chunk(IVec2::ZERO);
    level.is_loaded = false;
    level.run(20);
    assert!(level.server.is_asleep(id) && level.pose(id) == pose);
    assert_eq!(level.server.physics_stats().sections, 0);
}

#[test]
fn buried_groups_come_back_up() {
    for depth in [0.7, 1.2, 3.0, 21.5] {
        for shape in [cuboid([1; 3], STONE), cuboid([17, 1, 17], PLANKS)] {
            let mut level = Level::filled(STONE);
            let id = level.add(shape, [2.5, -depth, 2.5]);
            level.settle(200);
            assert_near(level.origin(id).y, 0.0, 0.01);
        }
    }
}

#[test]
fn bad_sections_are_refused() {
    let server = &mut Level::filled(AIR).server;
    let mut supply =
        |palette: &[StateId], indices: &[u16]| server.supply_terrain(IVec3::ZERO, palette, indices);
    let bad = |states, indices| Err(PhysicsError::BadSection { states, indices }.into());
    assert_eq!(supply(&[], &[]), bad(0, 0));
    assert_eq!(supply(&[AIR, STONE], &[]), bad(2, 0));
    assert_eq!(supply(&[AIR, STONE], &[2; 4096]), bad(2, 4096));
    assert_eq!(supply(&[StateId(77)], &[]), Err(ServerError::MissingFacts(StateId(77))));
    let error = server.supply_terrain(IVec3::MAX, &[AIR], &[]);
    assert_eq!(error, Err(PhysicsError::NoSuchSection(IVec3::MAX).into()));
    assert_eq!(server.physics_stats().sections, 0);
}
