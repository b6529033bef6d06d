use glam::{DVec3, IVec3};
use zarith_core::GroupId;
use zarith_core::bytes::DecodeError;

use super::api::WIDEST_GROUP;

/// Why the simulation refused a call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum PhysicsError {
    #[error("{0} is driven by code, not simulated")]
    NotSimulated(GroupId),
    #[error("{0} is {1} blocks across, and at most {WIDEST_GROUP} can be simulated")]
    TooWide(GroupId, f32),
    #[error("the {0} is not finite")]
    NotFinite(&'static str),
    #[error("the look {0} is no direction")]
    BadLook(DVec3),
    #[error("the {name} is {value}, not between {min} and {max}")]
    OutOfRange { name: &'static str, value: f64, min: f64, max: f64 },
    #[error("a section needs 4096 indices into its palette, not these {indices} into {states}")]
    BadSection { states: usize, indices: usize },
    #[error("no block lies in section {0}")]
    NoSuchSection(IVec3),
    #[error("{0} has no split on offer: it was not polled, or the group has changed since")]
    NoSplit(GroupId),
    #[error("{group} splits off {pieces} pieces, which need as many different ids")]
    WrongIds { group: GroupId, pieces: usize },
    #[error("the vehicle cannot be built: {0}")]
    BadVehicle(DecodeError),
    #[error("the seat or wheel at {0} is more than {1} blocks from the group's bounds")]
    FarFitting(glam::Vec3, f32),
    #[error("the build has no solid block to put wheels under")]
    NoFloor,
    #[error("{0} has no driver's seat")]
    NoSeat(GroupId),
    #[error("the save is damaged: {0}")]
    BadSave(#[from] DecodeError),
}

impl PhysicsError {
    pub(crate) fn finite(name: &'static str, vector: DVec3) -> Result<DVec3, Self> {
        if vector.is_finite() { Ok(vector) } else { Err(Self::NotFinite(name)) }
    }

    pub(crate) fn within(name: &'static str, value: f64, min: f64, max: f64) -> Result<f64, Self> {
        let error = Self::OutOfRange { name, value, min, max };
        if (min..=max).contains(&value) { Ok(value) } else { Err(error) }
    }
}
