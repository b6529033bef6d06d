//! Lets a light body bear a far heavier one.
//!
//! The solver passes a load on through a body in shares of that body's mass, so a plank would be
//! pressed through by a house. While it is squeezed it is given more inertia, and no more weight.

use glam::DVec3;
use zarith_core::GroupId;

use super::plan::Plan;
use super::{GRAVITY, Physics};

/// A squeezed body gets the inertia of a mass that weighs this share of its load, but no more than
/// what touches it has.
const SHARE_OF_LOAD: f64 = 0.25;

/// It takes this factor to raise a body's own inertia, or to lower a raised one, by as much.
const NOTCH: f64 = 4.0;
/// A raised one follows a load that has grown by this factor.
const GROWTH: f64 = 1.5;

impl Physics {
    /// The runners that some other could squeeze.
    pub(super) fn lightweights(&self, plan: &Plan) -> Vec<GroupId> {
        let bodies =
            || plan.runners.iter().filter_map(|it| Some((it.id, self.bodies.get(&it.id)?)));
        let heaviest = bodies().map(|(_, body)| body.form.mass.mass()).fold(0.0, f64::max);
        let is_light = |mass: f64| mass * NOTCH < heaviest * SHARE_OF_LOAD;
        let light = bodies().filter(|(_, body)| body.heft > 1.0 || is_light(body.form.mass.mass()));
        light.map(|(id, _)| id).collect()
    }

    /// Follows the loads of the last step.
    pub(super) fn bear(&mut self, id: GroupId) {
        let Self { bodies, world, .. } = self;
        let Some(body) = bodies.get_mut(&id).filter(|it| !it.is_asleep(world)) else { return };
        let (mut net, mut gross, mut heaviest) = (DVec3::ZERO, 0.0, 0.0_f64);
        for (pair, other) in body.pairs(world).filter(|(pair, _)| pair.has_any_active_contact()) {
            let impulse = body.impulse_from(pair, world);
            (net, gross) = (net + impulse, gross + impulse.length());
            heaviest = heaviest.max(other.filter(|it| it.is_dynamic()).map_or(0.0, |it| it.mass()));
        }
        let load = (gross - net.length()) / 2.0 / world.integration_parameters.dt / GRAVITY;
        let wanted = (load * SHARE_OF_LOAD).min(heaviest) * body.form.mass.inv_mass;
        if wanted > body.heft * if body.heft > 1.0 { GROWTH } else { NOTCH } {
            body.set_heft(wanted, world);
        } else if body.heft > 1.0 && wanted * NOTCH < body.heft {
            body.set_heft((body.heft / NOTCH).max(1.0), world);
        }
    }
}
