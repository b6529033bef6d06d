//! Buoyancy and drag.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::block::Fluid;

use super::GRAVITY;
use super::form::Form;
use super::hull::Hull;
use super::terrain::Terrain;
use super::velocity::Load;

pub(super) const WATER: Liquid = Liquid { density: 1000.0, thickness: 1.0 };
const LAVA: Liquid = Liquid { density: 3000.0, thickness: 4.0 };
/// How much of its cell the top block of a pool fills.
const SURFACE: f64 = 8.0 / 9.0;
/// A probe is at least this tall, or a carpet would bob faster than the steps can follow.
const LOWEST_PROBE: f64 = 0.5;
/// A space is swamped once its rim is this deep.
const SWAMPING_DEPTH: f64 = 0.5;
/// The share of its speed per second that a group afloat in water loses: little ahead, much in heave.
const DRAG: DVec3 = DVec3::new(0.4, 2.0, 0.4);
const SPIN_DRAG: f64 = 1.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Liquid {
    /// In kg/m³.
    pub(super) density: f64,
    /// Scales drag.
    thickness: f64,
}

/// What fluids do to a group in one pose.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Immersion {
    /// At the full strength of gravity.
    pub(super) buoyancy: Load,
    /// The fluid's thickness times the mass displaced, over the group's mass: 1 afloat in water.
    grip: f64,
}

/// The fluid along an upright line, averaged over its length.
#[derive(Default)]
struct Soak {
    share: f64,
    density: f64,
    thick_density: f64,
}

impl Immersion {
    pub(super) fn new(hull: &Hull, form: &Form, pose: &Pose, terrain: &Terrain) -> Self {
        let dry_share = |rim: DVec3| 1.0 - soak(terrain, pose.to_world(rim), SWAMPING_DEPTH).share;
        let dry: Vec<_> = hull.rims.iter().map(|rim| rim.map_or(1.0, dry_share)).collect();
        let up = pose.rotation.inverse() * DVec3::Y;
        let (mut displaced, mut thick, mut moment) = (0.0, 0.0, DVec3::ZERO);
        for probe in &hull.probes {
            let height = (up * probe.size()).length().max(LOWEST_PROBE);
            let soak = soak(terrain, pose.to_world(probe.centre) - DVec3::Y * height / 2.0, height);
            let volume = probe.volume * probe.space.map_or(1.0, |space| dry[space]);
            displaced += volume * soak.density;
            thick += volume * soak.thick_density;
            moment += volume * soak.density * (probe.centre - form.mass.local_com);
        }
        let lift = DVec3::Y * GRAVITY;
        let arm = pose.rotation * (moment + DVec3::Y * hull.keel * displaced);
        let buoyancy = Load { force: lift * displaced, torque: arm.cross(lift) };
        Self { buoyancy, grip: thick * form.mass.inv_mass }
    }

    /// The force that slows a group over a step of `seconds`, without ever reversing it.
    pub(super) fn drag(&self, form: &Form, velocity: DVec3, seconds: f64) -> DVec3 {
        // A fast group also has to shove the fluid aside, which matters less the longer it is.
        let rate = (DRAG + velocity.length() / (4.0 * form.radius())) * self.grip;
        -velocity * form.mass.mass() * rate / (1.0 + rate * seconds)
    }

    pub(super) fn spin_damping(&self) -> f64 {
        SPIN_DRAG * self.grip
    }
}

fn soak(terrain: &Terrain, bottom: DVec3, height: f64) -> Soak {
    let fluid_at = |cell: IVec3| terrain.block(cell).map_or(Fluid::NONE, |block| block.fluid);
    let (mut cell, top) = (bottom.floor().as_ivec3(), bottom.y + height);
    let (mut soak, mut fluid) = (Soak::default(), fluid_at(cell));
    while f64::from(cell.y) < top {
        let (floor, above) = (f64::from(cell.y), fluid_at(cell + IVec3::Y));
        if fluid != Fluid::NONE {
            let level = floor + if above == fluid { 1.0 } else { SURFACE };
            let share = (level.min(top) - floor.max(bottom.y)).max(0.0) / height;
            let liquid = if fluid == Fluid::LAVA { LAVA } else { WATER };
            soak.share += share;
            soak.density += share * liquid.density;
            soak.thick_density += share * liquid.density * liquid.thickness;
        }
        (cell.y, fluid) = (cell.y + 1, above);
    }
    soak
}
