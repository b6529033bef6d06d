//! What a save holds of a simulated group.

use zarith_core::GroupId;
use zarith_core::bytes::{Put, Reader};

use super::body::Tuning;
use super::{Physics, PhysicsError, Velocity};
use crate::Server;
use crate::group::Group;

/// A body apart from its shape and pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedBody {
    /// `None` while it sleeps.
    pub(crate) velocity: Option<Velocity>,
    tuning: Tuning,
}

impl SavedBody {
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        out.put_f64(self.tuning.gravity_scale);
        out.put_f64(self.tuning.friction);
        out.put_bool(self.velocity.is_some());
        if let Some(velocity) = self.velocity {
            out.put_dvec3(velocity.linear);
            out.put_dvec3(velocity.angular);
        }
        out
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, PhysicsError> {
        let mut input = Reader::new(bytes);
        let (gravity_scale, friction) = (input.f64("gravity scale")?, input.f64("friction")?);
        let mut velocity = None;
        if input.bool("awake")? {
            let (linear, angular) = (input.dvec3("velocity")?, input.dvec3("angular velocity")?);
            velocity = Some(Velocity { linear, angular });
        }
        input.finish()?;
        Ok(Self { velocity, tuning: Tuning { gravity_scale, friction }.checked()? })
    }
}

impl Physics {
    /// Simulates a driven group as `saved` says.
    pub(crate) fn restore(&mut self, id: GroupId, group: &Group, saved: SavedBody) {
        self.simulate(id, group, saved.tuning, saved.velocity);
    }
}

impl Server {
    /// `None` for a driven group.
    pub(crate) fn saved_body(&self, id: GroupId) -> Option<SavedBody> {
        let tuning = self.physics.bodies.get(&id).filter(|body| body.is_simulated())?.tuning;
        let is_awake = !self.is_asleep(id) || self.physics.panics.frozen.contains(&id);
        Some(SavedBody { velocity: self.velocity(id).filter(|_| is_awake), tuning })
    }
}
