use glam::{DVec3, Vec3, Vec3Swizzles};

use super::fields;
use crate::bytes::{DecodeError, Put, Reader};
use crate::{GroupId, Pose, limits};

/// Where an arrow sticks in a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Pin {
    /// The group.
    pub group: GroupId,
    /// The arrow's position, in the grid's frame.
    pub point: Vec3,
    /// The unit vector that it points along, in the grid's frame.
    pub heading: Vec3,
}

/// An arrow in the world, with its angles as the game counts them for projectiles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ArrowPose {
    /// Its position.
    pub point: DVec3,
    /// Degrees from +z towards +x.
    pub yaw: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
}

impl Pin {
    /// Where the arrow is when its group is at `pose`.
    pub fn at(&self, pose: &Pose) -> ArrowPose {
        let heading = pose.rotation * self.heading.as_dvec3();
        ArrowPose {
            point: pose.to_world(self.point.as_dvec3()),
            yaw: heading.x.atan2(heading.z).to_degrees() as f32,
            pitch: heading.y.atan2(heading.xz().length()).to_degrees() as f32,
        }
    }

    /// Refuses a point far from any grid, and a heading that is not of unit length within 1%.
    pub fn checked(self) -> Result<Self, DecodeError> {
        let Self { point, heading, .. } = self;
        if !point.abs().cmple(Vec3::splat(2.0 * limits::GRID_REACH as f32)).all() {
            return Err(DecodeError::invalid("pin", format!("{point} is far from any grid")));
        }
        if !(0.99..=1.01).contains(&heading.length()) {
            return Err(DecodeError::invalid("heading", format!("{heading} is no unit vector")));
        }
        Ok(self)
    }

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_varint(self.group.0);
        out.put_vec3(self.point);
        out.put_vec3(self.heading);
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let group = fields::group(input)?;
        Self { group, point: input.vec3("pin")?, heading: input.vec3("heading")? }.checked()
    }
}
