//! The weight of those who stand or sit on a body.
//!
//! It is a steady force in the grid's frame, so a rider whose place is known late cannot rock the
//! body, and the body can sleep under it.

use std::collections::BTreeMap;

use glam::DVec3;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::GroupId;

use super::hull::Bulk;
use crate::group::table::Groups;
use crate::physics::body::PhysicsBody;
use crate::physics::{GRAVITY, Load, Physics};

/// A body feels a change of this share of its mass, or half that moved by its radius.
const FELT: f64 = 0.004;
/// No rider has more kg.
const HEAVIEST: f64 = 10_000.0;

/// Someone who stands or sits on a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct RiderWeight {
    /// On which.
    pub group: GroupId,
    /// Where in its grid.
    pub spot: DVec3,
    /// How heavy.
    pub kilograms: f64,
}

impl Physics {
    /// Makes these all the riders.
    pub(crate) fn weigh_riders(&mut self, groups: &Groups, riders: &[RiderWeight]) {
        let mut all: BTreeMap<_, _> =
            self.laden.drain(..).map(|id| (id, Bulk::default())).collect();
        for rider in riders.iter().filter(|it| it.spot.is_finite() && it.kilograms > 0.0) {
            self.sync_one(groups, rider.group);
            let body = self.bodies.get(&rider.group).filter(|body| body.is_simulated());
            let Some(bounds) = body.and_then(|body| body.form.bounds) else { continue };
            let one = Bulk { amount: 1.0, moment: rider.spot.clamp(bounds.mins, bounds.maxs) };
            let sum = all.entry(rider.group).or_default();
            *sum = *sum + one * rider.kilograms.min(HEAVIEST);
        }
        for (id, now) in all {
            let is_stopped = self.is_stopped(id);
            let Some(body) = self.bodies.get_mut(&id) else { continue };
            let (felt, least) = (body.flotation.riders, FELT * body.form.mass.mass());
            let change = now + felt * -1.0;
            let shift = change.moment - body.form.mass.local_com * change.amount;
            let is_news = change.amount.abs() > least
                || shift.with_y(0.0).length() > least * body.form.radius() / 2.0
                || (now.amount == 0.0 && felt.amount > 0.0);
            if is_news {
                body.flotation.riders = now;
            }
            self.laden.extend(body.has_riders().then_some(id));
            if is_news && !is_stopped {
                self.wake(id);
            }
        }
    }
}

impl PhysicsBody {
    pub(in crate::physics) fn has_riders(&self) -> bool {
        self.flotation.riders.amount > 0.0
    }

    /// At the full strength of gravity. Wheels and wings know nothing of riders, so a vehicle
    /// feels them only afloat.
    pub(in crate::physics) fn riders_load(&self, is_vehicle: bool, world: &PhysicsWorld) -> Load {
        let riders = self.flotation.riders;
        // What falls freely is not pressed by what falls with it.
        let is_borne = || {
            world.impulse_joints.attached_joints(self.handle).next().is_some()
                || self.pairs(world).any(|(pair, _)| pair.has_any_active_contact())
        };
        if !self.has_riders() || !(self.flotation.is_wet() || !is_vehicle && is_borne()) {
            return Load::default();
        }
        // A force brings no inertia, and would fling a carpet about.
        let force = DVec3::NEG_Y * GRAVITY * riders.amount.min(self.form.mass.mass());
        let arm = self.pose(world).rotation * (riders.centre() - self.form.mass.local_com);
        Load { force, torque: arm.cross(force) }
    }
}
