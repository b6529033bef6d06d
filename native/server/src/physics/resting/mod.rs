//! How bodies rest, and on what.

mod stance;

use std::collections::{BTreeMap, BTreeSet};

use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
pub(super) use stance::Stance;
use zarith_core::GroupId;

use super::body::{State, group_of};
use super::plan::FEWEST_STEPS;
use super::{GRAVITY, Physics, TICK};

/// No point of a steady body rises or sinks by more m/s than this.
const STEADY: f64 = 0.25;
/// Fluid carries this share of a body that is afloat.
const AFLOAT: f64 = 0.25;

impl Physics {
    /// Whether a body has its terrain, and neither falls nor tips. It may be under way.
    pub(crate) fn is_steady(&self, id: GroupId) -> bool {
        self.bodies.get(&id).filter(|body| body.state == State::Live).is_some_and(|body| {
            let velocity = body.velocity(&self.world);
            let tipping = velocity.angular.with_y(0.0).length() * body.form.radius();
            velocity.linear.y.abs() + tipping < STEADY
        })
    }

    pub(crate) fn is_afloat(&self, id: GroupId) -> bool {
        self.bodies.get(&id).is_some_and(|body| body.flotation.carried() >= AFLOAT)
    }

    /// Whether a body stood on the ground as of the last tick.
    pub(crate) fn stands(&self, id: GroupId) -> bool {
        let Some(body) = self.bodies.get(&id) else { return false };
        let touches =
            || body.pairs(&self.world).any(|it| it.1.is_none() && it.0.has_any_active_contact());
        !self.is_afloat(id) && (body.state == State::Dormant || (self.is_steady(id) && touches()))
    }

    /// The other groups within a block of a body's box, each with its own box.
    pub(crate) fn areas_near(&self, id: GroupId) -> Vec<(GroupId, Aabb)> {
        let area = |id| self.bodies.get(&id).and_then(|it| it.area(&it.pose(&self.world)));
        let near = area(id).into_iter().flat_map(|own| self.groups_in(own.loosened(1.0)));
        let others = BTreeSet::from_iter(near.filter(|&other| other != id));
        others.into_iter().filter_map(|other| Some((other, area(other)?))).collect()
    }

    /// The kg that a body at rest puts on each simulated group under it. It takes the last step to
    /// have been of the longest kind, so it errs on the light side.
    pub(crate) fn burdens(&self, id: GroupId) -> BTreeMap<GroupId, f64> {
        let mut burdens = BTreeMap::new();
        let Some(body) = self.bodies.get(&id) else { return burdens };
        for (pair, other) in body.pairs(&self.world).filter(|it| it.0.has_any_active_contact()) {
            let Some(other) = other.map(group_of) else { continue };
            let lift = body.impulse_from(pair, &self.world).y;
            *burdens.entry(other).or_default() += lift * FEWEST_STEPS as f64 / TICK / GRAVITY;
        }
        burdens.retain(|&other, _| self.is_simulated(other));
        burdens
    }
}
