//! Buoyancy and drag.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::block::Fluid;

use super::current::Current;
use super::hull::{Bulk, Hull, Probe};
use crate::block::material::{Firmness, Material};
use crate::group::trim::Trim;
use crate::physics::form::Form;
use crate::physics::terrain::Terrain;
use crate::physics::{GRAVITY, Load};

pub(super) const WATER: Liquid = Liquid { density: 1000.0, thickness: 1.0 };
const LAVA: Liquid = Liquid { density: 3000.0, thickness: 4.0 };
/// How much of its cell the top block of a pool fills.
pub(super) const SURFACE: f64 = 8.0 / 9.0;
/// The sea is followed up for this many blocks to find how hard it presses.
const DEEPEST: i32 = 32;
/// The share of its speed per second that a group afloat in water loses: little ahead, much in heave.
const DRAG: DVec3 = DVec3::new(0.4, 2.0, 0.4);
const SPIN_DRAG: f64 = 1.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Liquid {
    /// In kg/m³.
    pub(super) density: f64,
    /// Scales drag, and slows its flow.
    pub(super) thickness: f64,
}

/// What fluids do to a group in one pose.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::physics) struct Immersion {
    /// At the full strength of gravity.
    pub(in crate::physics) buoyancy: Load,
    pub(super) is_submerged: bool,
    /// The fluid's thickness times the mass displaced, over the group's mass: 1 afloat in water.
    grip: f64,
    pub(in crate::physics) current: Current,
}

/// The m³ of fluid that a hull keeps out, in its grid.
#[derive(Default)]
pub(super) struct Displaced {
    pub(super) blocks: Bulk,
    /// Less the water that is in the rooms.
    pub(super) air: Bulk,
}

/// The fluid along an upright line, averaged over its length.
#[derive(Default)]
struct Soak {
    share: f64,
    density: f64,
    thick_density: f64,
}

impl Displaced {
    /// By a hull that is upright, with the surface at a height of its grid.
    pub(super) fn upright(hull: &Hull, flood: Bulk, waterline: f64) -> Self {
        Self::new(hull, flood, |probe| {
            ((waterline - probe.centre.y) / probe.height(DVec3::Y) + 0.5).clamp(0.0, 1.0)
        })
    }

    pub(super) fn trimmed(&self, trim: &Trim) -> Bulk {
        let all = self.blocks * trim.block_lift + self.air * trim.air_lift;
        all * trim.unballasted(all.amount)
    }

    /// `share` says how much of a probe is under the surface.
    fn new(hull: &Hull, flood: Bulk, mut share: impl FnMut(&Probe) -> f64) -> Self {
        let mut under = Self::default();
        for probe in &hull.probes {
            let part = if probe.is_air { &mut under.air } else { &mut under.blocks };
            *part =
                *part + Bulk { amount: 1.0, moment: probe.centre } * (probe.volume * share(probe));
        }
        // Water aboard only takes lift away: out of the sea, a flooded ship is no heavier.
        if flood.amount > 0.0 {
            under.air = under.air + flood * -(under.air.amount / flood.amount).min(1.0);
        }
        under
    }
}

impl Immersion {
    pub(super) fn new(
        hull: &Hull,
        flood: Bulk,
        trim: &Trim,
        form: &Form,
        pose: &Pose,
        terrain: &Terrain,
    ) -> Self {
        let up = pose.rotation.inverse() * DVec3::Y;
        let (mut all, mut is_submerged) = (Soak::default(), true);
        let under = Displaced::new(hull, flood, |probe| {
            let height = probe.height(up);
            let soak = soak(terrain, pose.to_world(probe.centre) - DVec3::Y * height / 2.0, height);
            all.share += probe.volume * soak.share;
            all.density += probe.volume * soak.density;
            all.thick_density += probe.volume * soak.thick_density;
            is_submerged &= soak.share > 0.99;
            soak.share
        });
        if all.share == 0.0 {
            return Self::default();
        }
        let under = under.trimmed(trim);
        let lift = DVec3::Y * GRAVITY * all.density / all.share;
        let shift = trim.shift.with_y(trim.shift.y.max(hull.keel));
        let arm = pose.rotation * (under.moment + (shift - form.mass.local_com) * under.amount);
        let buoyancy = Load { force: lift * under.amount, torque: arm.cross(lift) };
        let thick = under.amount * all.thick_density / all.share;
        Self {
            buoyancy,
            is_submerged,
            grip: thick * form.mass.inv_mass,
            current: Current::default(),
        }
    }

    /// What brings a group to the fluid's velocity over a step of `seconds`, and never past it.
    pub(in crate::physics) fn drag(&self, form: &Form, velocity: DVec3, seconds: f64) -> Load {
        let velocity = velocity - self.current.velocity;
        // A fast group also has to shove the fluid aside, which matters less the longer it is.
        let rate = (DRAG + velocity.length() / (4.0 * form.radius())) * self.grip;
        let grip = form.mass.mass() * rate / (1.0 + rate * seconds);
        Load { force: -velocity * grip, torque: DVec3::Y * self.current.swirl * grip.x }
    }

    pub(in crate::physics) fn spin_damping(&self) -> f64 {
        SPIN_DRAG * self.grip
    }
}

/// How far a point of the world is under the surface. 0 if it is not.
pub(super) fn depth(terrain: &Terrain, point: DVec3) -> f64 {
    let is_wet = |cell: &IVec3| fluid_at(terrain, *cell) != Fluid::NONE;
    let cell = point.floor().as_ivec3();
    // A hole in a wreck's bottom lies a little way into the bed.
    let is_in_bed = point.y - f64::from(cell.y) > SURFACE && !is_wet(&cell);
    let column = (i32::from(is_in_bed)..DEEPEST).map(|rise| cell + IVec3::Y * rise);
    let top = column.take_while(is_wet).last();
    top.map_or(0.0, |top| (f64::from(top.y) + SURFACE - point.y).max(0.0))
}

/// Ice on water counts as water, or a ship would sink by a block when the sea freezes around it.
fn fluid_at(terrain: &Terrain, cell: IVec3) -> Fluid {
    let is_ice = |block: &Material| block.is_cube && block.firmness == Firmness::Frozen;
    let block = terrain.block(cell);
    let block = if block.is_some_and(is_ice) { terrain.block(cell - IVec3::Y) } else { block };
    block.map_or(Fluid::NONE, |block| block.fluid)
}

fn soak(terrain: &Terrain, bottom: DVec3, height: f64) -> Soak {
    let mut soak = Soak::default();
    visit_wet(terrain, bottom, height, |_, share, liquid| {
        soak.share += share;
        soak.density += share * liquid.density;
        soak.thick_density += share * liquid.density * liquid.thickness;
    });
    soak
}

/// Visits the cells in whose fluid an upright line is, from below, each with its share of the line.
pub(super) fn visit_wet(
    terrain: &Terrain,
    bottom: DVec3,
    height: f64,
    mut visit: impl FnMut(IVec3, f64, Liquid),
) {
    let fluid_at = |cell| fluid_at(terrain, cell);
    let (mut cell, top) = (bottom.floor().as_ivec3(), bottom.y + height);
    let mut fluid = fluid_at(cell);
    while f64::from(cell.y) < top {
        let (floor, above) = (f64::from(cell.y), fluid_at(cell + IVec3::Y));
        let level = floor + if above == fluid { 1.0 } else { SURFACE };
        let share = (level.min(top) - floor.max(bottom.y)) / height;
        if fluid != Fluid::NONE && share > 0.0 {
            visit(cell, share, if fluid == Fluid::LAVA { LAVA } else { WATER });
        }
        (cell.y, fluid) = (cell.y + 1, above);
    }
}
