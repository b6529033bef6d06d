//! Sends the lumps of broken masonry apart. They fit each other, and would land as they stood.

use glam::{DVec3, IVec3};

use super::fracture::lot;
use crate::Velocity;
use crate::level::feature::*;

/// A lump leaves at between these many m/s.
const SLOWEST: f64 = 1.5;
const FASTEST: f64 = 4.0;

/// Pushes each of `parts` that has one of the `cores` away from their middle, on the level.
pub(super) fn scatter(level: &mut Level, parts: impl Iterator<Item = GroupId>, cores: &[IVec3]) {
    let middle = cores.iter().map(|core| core.as_dvec3()).sum::<DVec3>() / cores.len() as f64;
    for id in parts {
        let pushed = level.groups.get(id).and_then(|group| {
            let core = *cores.iter().find(|&&core| group.blocks.grid().cell_at(core).is_some())?;
            let outward = group.motion.pose().rotation * (core.as_dvec3() - middle);
            // A core was chosen for its own lot, so that is always low.
            let share = f64::from(lot(!core)) / f64::from(u32::MAX);
            let push =
                outward.with_y(0.0).normalize_or_zero() * (SLOWEST + share * (FASTEST - SLOWEST));
            Some(level.physics.velocity(&level.groups, id)? + Velocity::linear(push))
        });
        if let Some(velocity) = pushed {
            // Only a group that is no longer simulated is refused.
            _ = level.physics.set_velocity(&level.groups, id, velocity);
        }
    }
}
