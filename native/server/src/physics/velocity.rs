use glam::DVec3;
use zarith_core::Pose;

use super::{TICK, TOP_SPEED};

/// In rad/s: one radian a tick, which clients can still interpolate.
const TOP_SPIN: f64 = 20.0;

/// How a group moves, in the world's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Of its centre of mass, in m/s.
    pub linear: DVec3,
    /// About its centre of mass, in rad/s.
    pub angular: DVec3,
}

/// A force and a torque about the centre of mass, in the world's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Load {
    pub(crate) force: DVec3,
    pub(crate) torque: DVec3,
}

impl Velocity {
    /// Motion without turning.
    pub const fn linear(linear: DVec3) -> Self {
        Self { linear, angular: DVec3::ZERO }
    }

    /// The velocity of the point that is `offset` from the centre of mass.
    pub fn at(&self, offset: DVec3) -> DVec3 {
        self.linear + self.angular.cross(offset)
    }

    /// What takes a group with its centre of mass at `centre` from one pose to another in a tick.
    pub(super) fn between(from: &Pose, to: &Pose, centre: DVec3) -> Self {
        let turn = to.rotation * from.rotation.inverse();
        let angular = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis() / TICK;
        Self { linear: (to.to_world(centre) - from.to_world(centre)) / TICK, angular }
    }

    /// Within the speed cap, which also holds for the turning of a rim `radius` away.
    pub(super) fn capped(self, radius: f64) -> Self {
        let angular = shortened(self.angular, TOP_SPIN.min(TOP_SPEED / radius));
        Self { linear: shortened(self.linear, TOP_SPEED), angular }
    }

    /// The most that any point within `radius` of the centre moves per second.
    pub(super) fn fastest(&self, radius: f64) -> f64 {
        self.linear.length() + self.angular.length() * radius
    }
}

/// A finite `vector`, no longer than `limit`. Its length itself may overflow.
pub(super) fn shortened(vector: DVec3, limit: f64) -> DVec3 {
    let largest = vector.abs().max_element();
    let bounded = if largest > limit { vector / largest * limit } else { vector };
    bounded.clamp_length_max(limit)
}

impl std::ops::Add for Velocity {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}
