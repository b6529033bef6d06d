use glam::{DQuat, DVec3, Vec3};

use super::fields;
use crate::bytes::{DecodeError, Put, Reader};
use crate::{GroupId, Pose};

/// A rope that hangs from a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Rope {
    /// In that group's grid.
    pub from: Vec3,
    /// The group at its other end, or `None` for the world.
    pub other: Option<GroupId>,
    /// In the other's grid, or in the world.
    pub to: DVec3,
    /// It sags if its ends are nearer than this.
    pub length: f32,
}

impl Rope {
    /// The most joints that a group has, of any kind.
    pub const PER_GROUP: usize = 64;
    /// In blocks.
    pub const LONGEST: f32 = 256.0;

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_vec3(self.from);
        out.put_bool(self.other.is_some());
        self.other.iter().for_each(|other| out.put_varint(other.0));
        out.put_dvec3(self.to);
        out.put_f32(self.length);
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let from = input.vec3("rope's end")?;
        let other = input.bool("on a group")?.then(|| fields::group(input)).transpose()?;
        let (to, length) = (input.dvec3("rope's end")?, input.f32("rope's length")?);
        for point in [from.as_dvec3(), to] {
            Pose::checked(point, DQuat::IDENTITY)
                .map_err(|it| DecodeError::invalid("rope's end", it))?;
        }
        if !(0.0..=Self::LONGEST).contains(&length) {
            return Err(DecodeError::invalid("rope's length", format!("{length} is out of range")));
        }
        Ok(Self { from, other, to, length })
    }
}
