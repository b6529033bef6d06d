use glam::Vec3;

use crate::bytes::{DecodeError, Put, Reader};
use crate::limits;

/// The most passengers of one group.
#[doc(hidden)]
pub const PASSENGERS_PER_GROUP: usize = 256;

/// An entity that rides a group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passenger {
    /// The host's id for the entity.
    pub entity: u32,
    /// Where it sits, in the grid's frame.
    pub seat: Vec3,
}

impl Passenger {
    /// Whether the seat lies where a grid can reach.
    #[doc(hidden)]
    pub fn has_valid_seat(&self) -> bool {
        self.seat.abs().cmple(Vec3::splat(limits::GRID_REACH as f32)).all()
    }

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_varint(self.entity);
        out.put_vec3(self.seat);
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let passenger = Self { entity: input.varint("passenger")?, seat: input.vec3("seat")? };
        let outside = || DecodeError::invalid("seat", "it lies outside any grid");
        Some(passenger).filter(Self::has_valid_seat).ok_or_else(outside)
    }
}
