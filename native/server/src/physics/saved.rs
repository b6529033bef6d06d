//! What a save holds of a simulated group, and what its pieces take from it.

use zarith_core::GroupId;
use zarith_core::bytes::{DecodeError, Put, Reader};

use super::body::Tuning;
use super::{Physics, Velocity};
use crate::PhysicsError;
use crate::group::table::Groups;

/// A body apart from its shape and pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedBody {
    /// `None` while it sleeps.
    pub(crate) velocity: Option<Velocity>,
    pub(super) tuning: Tuning,
}

impl SavedBody {
    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_f64(self.tuning.gravity_scale);
        out.put_f64(self.tuning.friction);
        out.put_bool(self.velocity.is_some());
        if let Some(velocity) = self.velocity {
            out.put_dvec3(velocity.linear);
            out.put_dvec3(velocity.angular);
        }
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (gravity_scale, friction) = (input.f64("gravity scale")?, input.f64("friction")?);
        let mut velocity = None;
        if input.bool("awake")? {
            let (linear, angular) = (input.dvec3("velocity")?, input.dvec3("angular velocity")?);
            velocity = Some(Velocity { linear, angular });
        }
        Ok(Self { velocity, tuning: Tuning { gravity_scale, friction } })
    }

    pub(crate) fn checked(self) -> Result<Self, PhysicsError> {
        self.tuning.checked().map(|_| self)
    }
}

impl Physics {
    /// `None` for a driven group.
    pub(crate) fn saved_body(&self, groups: &Groups, id: GroupId) -> Option<SavedBody> {
        let tuning = self.bodies.get(&id).filter(|body| body.is_simulated())?.tuning;
        let is_awake = !self.is_asleep(id) || self.panics.frozen.contains(&id);
        Some(SavedBody { velocity: self.velocity(groups, id).filter(|_| is_awake), tuning })
    }
}
