use glam::Vec3;

use super::fields;
use crate::bytes::{DecodeError, Put, Reader};
use crate::{GroupId, limits};

/// Where an entity is on a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Spot {
    /// The group.
    pub group: GroupId,
    /// The entity's feet, in the grid's frame. Between a player and the server it is the middle of
    /// the bottom of their box as it tilts with the deck.
    pub feet: Vec3,
}

impl Spot {
    /// A smaller step, in blocks, is not worth a packet.
    const RESOLUTION: f32 = 0.002;

    /// Whether it is near enough to a grid to be sent.
    pub fn is_in_range(&self) -> bool {
        self.feet.abs().cmple(Vec3::splat(2.0 * limits::GRID_REACH as f32)).all()
    }

    /// Whether one who knows of `other` need not be told of this one.
    pub fn is_like(&self, other: &Self) -> bool {
        self.group == other.group && self.feet.abs_diff_eq(other.feet, Self::RESOLUTION)
    }
}

pub(super) fn put(out: &mut Vec<u8>, spot: Option<Spot>) {
    out.put_bool(spot.is_some());
    if let Some(Spot { group, feet }) = spot {
        out.put_varint(group.0);
        out.put_vec3(feet);
    }
}

pub(super) fn read(input: &mut Reader) -> Result<Option<Spot>, DecodeError> {
    if !input.bool("aboard")? {
        return Ok(None);
    }
    let spot = Spot { group: fields::group(input)?, feet: input.vec3("spot")? };
    if spot.is_in_range() {
        Ok(Some(spot))
    } else {
        Err(DecodeError::invalid("spot", format!("{} is far from any grid", spot.feet)))
    }
}
