//! Bodies that are strung between ropes, as the slabs of a bridge are.
//!
//! One pass of the solver takes a pull one link along, so a long chain stretches, and being put
//! right feeds its swing. With more passes it holds, and a little friction brings it to rest.

use glam::DVec3;
use rapier3d_f64::prelude::PhysicsWorld;

use crate::physics::body::PhysicsBody;

const EXTRA_PASSES: usize = 12;
/// The share of its speed and spin that it loses each second...
const DAMPING: f64 = 2.0;
/// ...but no more than this many m/s², which holds back neither a fall nor a crane.
const FRICTION: f64 = 0.2;

impl PhysicsBody {
    pub(in crate::physics) fn is_strung(&self) -> bool {
        self.ropes >= 2
    }

    /// Of the solver, over all that it touches or is tied to.
    pub(in crate::physics) fn extra_passes(&self) -> usize {
        if self.is_strung() { EXTRA_PASSES } else { 0 }
    }

    /// The force and the damping of spin that its ropes add. Water does better.
    pub(in crate::physics) fn rope_drag(&self, velocity: DVec3) -> (DVec3, f64) {
        if !self.is_strung() || self.flotation.is_wet() {
            return (DVec3::ZERO, 0.0);
        }
        (-(velocity * DAMPING).clamp_length_max(FRICTION) * self.form.mass.mass(), DAMPING)
    }

    pub(super) fn set_ropes(&mut self, ropes: u32, world: &mut PhysicsWorld) {
        if std::mem::replace(&mut self.ropes, ropes) != ropes {
            world.bodies[self.handle].set_additional_pgs_iterations(self.extra_passes());
        }
    }
}
