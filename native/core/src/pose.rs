use glam::{DQuat, DVec3};

use crate::limits;

/// Where a group is: the world position of its grid's corner (0, 0, 0), and its rotation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The world position of the grid's corner (0, 0, 0).
    pub origin: DVec3,
    /// Turns grid directions into world directions. A unit quaternion.
    pub rotation: DQuat,
}

impl Pose {
    /// An unturned pose.
    pub const fn at(origin: DVec3) -> Self {
        Self { origin, rotation: DQuat::IDENTITY }
    }

    /// Makes a pose of numbers from outside, normalising the rotation.
    pub fn checked(origin: DVec3, rotation: DQuat) -> Result<Self, PoseError> {
        if !origin.is_finite() || origin.abs().max_element() > limits::WORLD_REACH {
            return Err(PoseError::Origin(origin));
        }
        if !rotation.is_finite() || (rotation.length() - 1.0).abs() > 0.01 {
            return Err(PoseError::Rotation(rotation));
        }
        Ok(Self { origin, rotation: rotation.normalize() })
    }

    /// Where a point of the grid is in the world.
    pub fn to_world(&self, local: DVec3) -> DVec3 {
        self.origin + self.rotation * local
    }

    /// Where a point of the world is in the grid.
    pub fn to_local(&self, world: DVec3) -> DVec3 {
        self.rotation.inverse() * (world - self.origin)
    }

    /// The pose a share `t` of the way to `next`. The grid point `pivot` travels in a straight
    /// line, so that a group spinning about it does not wobble.
    pub fn interpolate(&self, next: &Self, t: f64, pivot: DVec3) -> Self {
        if self == next {
            return *self;
        }
        let rotation = self.rotation.slerp(next.rotation, t).normalize();
        let from = self.to_world(pivot);
        Self { origin: from + (next.to_world(pivot) - from) * t - rotation * pivot, rotation }
    }
}

/// Why numbers are no pose.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PoseError {
    /// The origin is not finite, or is past [`limits::WORLD_REACH`].
    #[error("the origin {0} is not a position in the world")]
    Origin(DVec3),
    /// The rotation is not finite, or is far from unit length.
    #[error("the rotation {0} is not a unit quaternion")]
    Rotation(DQuat),
}
