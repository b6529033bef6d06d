//! How flowing water and lava move, by the game's own rule.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::block::{BlockFacts, Fluid};

use super::fluid::{SURFACE, visit_wet};
use super::hull::Hull;
use crate::block::material::{Firmness, Material};
use crate::physics::terrain::Terrain;

/// The m/s of water along each axis. A waterfall must outrun what would float up it.
const SPEED: DVec3 = DVec3::new(2.0, 6.0, 2.0);
/// Beside a wall, the game has falling water go this many times as far down as along.
const FALL: f64 = 6.0;
const AROUND: [IVec3; 4] = [IVec3::NEG_Z, IVec3::X, IVec3::Z, IVec3::NEG_X];

/// The motion of the fluid around a hull, averaged over what is under the surface.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::physics) struct Current {
    /// In m/s.
    pub(in crate::physics) velocity: DVec3,
    /// Its moment about the upright through the centre of mass, in m²/s.
    pub(in crate::physics) swirl: f64,
}

impl Current {
    pub(super) fn around(hull: &Hull, centre: DVec3, pose: &Pose, terrain: &Terrain) -> Self {
        let (mut sum, mut wet) = (Self::default(), 0.0);
        for probe in &hull.probes {
            let (bottom, height) = probe.upright(pose);
            let arm = pose.rotation * (probe.centre - centre);
            visit_wet(terrain, bottom, height, |cell, share, liquid| {
                let velocity = flow(terrain, cell).unwrap_or_default() * SPEED / liquid.thickness;
                sum.velocity += velocity * probe.volume * share;
                sum.swirl += arm.cross(velocity).y * probe.volume * share;
                wet += probe.volume * share;
            });
        }
        if wet > 0.0 { Self { velocity: sum.velocity / wet, swirl: sum.swirl / wet } } else { sum }
    }
}

/// The game's flow vector: towards lower fluid, of length 1 or 0.
fn flow(terrain: &Terrain, cell: IVec3) -> Option<DVec3> {
    let own = terrain.block(cell).filter(|it| it.fluid != Fluid::NONE)?;
    let drop_to = |next: IVec3| {
        let beside = terrain.block(next)?;
        if beside.fluid == own.fluid {
            return Some(height(own) - height(beside));
        }
        let below = terrain.block(next - IVec3::Y)?;
        (beside.is_void() && below.fluid == own.fluid)
            .then(|| height(own) - height(below) + SURFACE)
    };
    let pull = |step: IVec3| step.as_dvec3() * drop_to(cell + step).unwrap_or(0.0);
    let level = unit(AROUND.map(pull).into_iter().sum());
    let is_wall = |at: IVec3| {
        terrain.block(at).is_some_and(|it| it.is_solid_cube() && it.firmness == Firmness::Firm)
    };
    let is_beside_wall =
        || AROUND.into_iter().any(|step| is_wall(cell + step) || is_wall(cell + step + IVec3::Y));
    let falls = own.fluid_level >= BlockFacts::FALLING && is_beside_wall();
    Some(if falls { unit(level - DVec3::Y * FALL) } else { level })
}

fn height(block: &Material) -> f64 {
    f64::from(8 - block.fluid_level % BlockFacts::FALLING) / 9.0
}

/// Slopes that cancel leave some rounding, which has no direction.
fn unit(vector: DVec3) -> DVec3 {
    if vector.length() < 1e-5 { DVec3::ZERO } else { vector.normalize() }
}
