//! What water and air do to a body.

mod air;
mod current;
mod flimsy;
mod flooding;
mod fluid;
mod hull;
mod intruders;
mod riders;
mod splash;
mod trimming;
mod wash;

pub(super) use air::{air_drag, feels_air};
use current::Current;
pub(super) use flimsy::Crushing;
use fluid::Immersion;
use hull::{Bulk, Hull, Measuring};
pub use riders::RiderWeight;
use splash::Plunge;
pub(super) use wash::Wash;
use zarith_core::{GroupId, Pose};

use super::form::Form;
use super::terrain::Terrain;
use super::{GRAVITY, Physics};
use crate::block::facts::Facts;
use crate::group::Group;
use crate::group::table::Groups;

/// The work of one tick on an outdated hull, in blocks and pieces of air.
const MEASURING_STEP: usize = 2048;
/// A body breaks ice if the water carries this share of its weight...
const ICEBREAKING_SHARE: f64 = 0.5;
/// ...and drains if it carries this share, with some of the hull still above it.
const DRAINING_SHARE: f64 = 0.9;

/// A body's dealings with fluids. All of it can be made again from its group.
#[derive(Debug, Default)]
pub(super) struct Flotation {
    hull: Option<Hull>,
    /// The next hull. Until it is done the old one stands.
    measuring: Option<Measuring>,
    is_outdated: bool,
    is_near_fluid: bool,
    /// The water in its rooms.
    flood: Bulk,
    /// The share of its weight that fluid carried in the last step, and whether it was all under.
    carried: f64,
    is_submerged: bool,
    is_near_flow: bool,
    /// Whether a current may push it in the coming tick, and the one that does.
    may_drift: bool,
    current: Current,
    plunge: Plunge,
    /// The kg that it feels standing or sitting on it.
    riders: Bulk,
}

impl Flotation {
    /// After an edit. The hull of a group that is much the same may stand a little longer.
    pub(super) fn outdate(&mut self, is_alike: bool) {
        self.is_outdated = true;
        if !is_alike {
            (self.hull, self.measuring) = (None, None);
        }
    }

    /// How many feel the fluid in each step. A current costs as much again.
    pub(super) fn probes(&self) -> usize {
        let rounds = usize::from(self.is_near_fluid) + usize::from(self.is_near_flow);
        self.hull.as_ref().map_or(0, |hull| hull.probes.len() * rounds)
    }

    pub(super) fn is_wet(&self) -> bool {
        self.carried > 0.0
    }

    /// The share of its weight that fluid carries.
    pub(super) fn carried(&self) -> f64 {
        self.carried
    }

    pub(super) fn breaks_ice(&self) -> bool {
        self.carried >= ICEBREAKING_SHARE
    }

    /// Does a tick's work, and returns whether the body must stay awake for more.
    pub(super) fn tick(
        &mut self,
        group: &mut Group,
        form: &Form,
        facts: &Facts,
        terrain: &Terrain,
        is_near_fluid: bool,
    ) -> bool {
        self.is_near_fluid = is_near_fluid;
        if is_near_fluid {
            self.measure(group, form, facts);
        } else {
            (self.carried, self.is_submerged) = (0.0, false);
            if !group.hold.is_wet() {
                return false;
            }
        }
        let pose = group.motion.pose();
        let sea = |at| fluid::depth(terrain, pose.to_world(at));
        let is_afloat = self.carried >= DRAINING_SHARE && !self.is_submerged;
        let flows;
        (self.flood, flows) = flooding::tick(&mut group.hold, &group.blocks, sea, is_afloat);
        flows || is_near_fluid && (self.is_outdated || self.measuring.is_some())
    }

    /// What fluids do to the body in `pose`.
    pub(super) fn immerse(
        &mut self,
        group: &Group,
        form: &Form,
        pose: &Pose,
        terrain: &Terrain,
    ) -> Immersion {
        let Some(hull) = &self.hull else { return Immersion::default() };
        let mut immersion = Immersion::new(hull, self.flood, &group.hold.trim, form, pose, terrain);
        immersion.current = self.current;
        self.carried = immersion.buoyancy.force.y / GRAVITY * form.mass.inv_mass;
        self.is_submerged = immersion.is_submerged;
        immersion
    }

    fn measure(&mut self, group: &Group, form: &Form, facts: &Facts) {
        if self.measuring.is_none()
            && (std::mem::take(&mut self.is_outdated) || self.hull.is_none())
        {
            self.measuring = Some(Measuring::new(group));
        }
        let budget = if self.hull.is_some() { MEASURING_STEP } else { usize::MAX };
        let advance = |it: &mut Measuring| it.advance(group, &form.mass, facts, budget);
        if let Some(hull) = self.measuring.as_mut().and_then(advance) {
            (self.hull, self.measuring) = (Some(hull), None);
        }
    }
}

impl Physics {
    /// Searches on for a group's rooms, and has its body follow them.
    pub(crate) fn advance_rooms(&mut self, groups: &mut Groups, id: GroupId, budget: usize) {
        let Some(group) = groups.get_mut(id) else { return };
        let pose = group.motion.pose();
        let sea = |at| fluid::depth(&self.terrain, pose.to_world(at));
        if group.hold.advance(&group.blocks, budget, sea)
            && let Some(body) = self.bodies.get_mut(&id).filter(|it| it.flotation.hull.is_some())
        {
            body.flotation.outdate(true);
            self.wake(id);
        }
    }
}
