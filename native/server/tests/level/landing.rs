use glam::{DQuat, DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::pick::Ray;
use zarith_server::{GroupFlags, Landing};

use crate::{GROUP, GroupId, STONE, server_with};

fn landing(positions: impl IntoIterator<Item = IVec3>, pose: Pose) -> Landing {
    server_with(positions, pose).landing(GROUP).unwrap()
}

#[test]
fn an_aligned_group_lands_on_the_cells_that_it_covers() {
    let blocks = [IVec3::new(-3, 2, 0), IVec3::new(4, 3, 1), IVec3::new(0, 9, 6)];
    for turns in -4..8 {
        let rotation = DQuat::from_rotation_y((-90.0 * f64::from(turns)).to_radians());
        let pose = Pose { origin: DVec3::new(-29_000_000.3, 63.8, 5.4), rotation };
        let landing = landing(blocks, pose);
        assert_eq!(i32::from(landing.quarter_turns), i32::rem_euclid(turns, 4));
        for block in blocks {
            assert_eq!(
                landing.to_world(block),
                pose.to_world(block.as_dvec3() + 0.5).floor().as_ivec3()
            );
        }
    }
}

#[test]
fn the_heading_changes_at_45_degrees() {
    let turns = |degrees: f64| {
        let rotation = DQuat::from_rotation_y(-degrees.to_radians()) * DQuat::from_rotation_x(0.3);
        landing([IVec3::ZERO], Pose { origin: DVec3::ZERO, rotation }).quarter_turns
    };
    assert_eq!([44.0, 46.0, 134.0, 136.0, -44.0, -46.0].map(turns), [0, 1, 1, 2, 0, 3]);
}

#[test]
fn a_fallen_or_capsized_tower_stands_up_on_the_same_ground() {
    let tower = || (0..11).map(|y| IVec3::new(0, y, 0));
    for (degrees, origin, foot) in [(90.0, [0.0, 64.0, 0.0], -6), (180.0, [0.0, 75.0, 0.0], -1)] {
        let rotation = DQuat::from_rotation_z(f64::to_radians(degrees));
        let landing = landing(tower(), Pose { origin: origin.into(), rotation });
        assert_eq!(landing.to_world(IVec3::ZERO), IVec3::new(foot, 64, 0));
    }
}

#[test]
fn a_group_resting_on_slabs_lands_above_them() {
    assert_eq!(landing([IVec3::ZERO], Pose::at(DVec3::new(0.0, 64.49, 0.0))).origin.y, 65);
}

#[test]
fn a_ray_picks_the_nearest_block_not_the_nearest_bounds() {
    let mut server = server_with([IVec3::new(0, 0, 9), IVec3::new(5, 0, 0)], Pose::default());
    let inner = GroupId(8);
    server.spawn(inner, [(IVec3::Z * 4, STONE)], Pose::default(), GroupFlags::SOLID).unwrap();
    let pick = |z, reach| {
        let ray = Ray { origin: DVec3::new(0.5, 0.5, z), direction: DVec3::Z, reach };
        server.pick(&ray).map(|(group, _)| group)
    };
    assert_eq!(
        [pick(-1.0, 20.0), pick(6.0, 20.0), pick(6.0, 2.0)],
        [Some(inner), Some(GROUP), None]
    );
}
