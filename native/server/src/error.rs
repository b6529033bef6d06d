use glam::{DVec3, IVec3};
use zarith_core::bytes::DecodeError;
use zarith_core::grid::GridError;
use zarith_core::limits::{PACKET_BURST, PACKETS_PER_TICK};
use zarith_core::wire::{PASSENGERS_PER_GROUP, Rope, VersionMismatch};
use zarith_core::{CellId, GroupId, PoseError, StateId};

use crate::limits::{BLOCK_DATA_BYTES, MOD_DATA_BYTES, MOD_VALUE_BYTES, WIDEST_GROUP};
use crate::{PlayerId, PlayerView};

pub(crate) type Result<T = (), E = ServerError> = std::result::Result<T, E>;

/// Why the server refused a call or a packet. No group has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum ServerError {
    #[error("there is no {0}")]
    NoSuchGroup(GroupId),
    #[error("{0} already exists")]
    GroupExists(GroupId),
    #[error("{0} already has that UUID")]
    UuidTaken(GroupId),
    #[error("{1} of {0} holds no block")]
    NoBlock(GroupId, CellId),
    #[error("{0} has no block at {1}")]
    NoBlockAt(GroupId, IVec3),
    #[error("the block of {0} at {1} is not what it was when the edit was planned")]
    Outdated(GroupId, IVec3),
    #[error("the block at {0} has {1} bytes of data, over the limit of {BLOCK_DATA_BYTES}")]
    TooMuchData(IVec3, usize),
    #[error("a mod's value has {0} bytes with its name, over the limit of {MOD_VALUE_BYTES}")]
    ModValueTooLarge(usize),
    #[error("the values that mods keep on {0} would pass the limit of {MOD_DATA_BYTES} bytes")]
    TooMuchModData(GroupId),
    #[error("the name of {0} has not been supplied")]
    MissingName(StateId),
    #[error("the facts of {0} have not been supplied")]
    MissingFacts(StateId),
    #[error("{0} cannot have the eye {eye} and the reach {reach}", eye = .1.eye, reach = .1.reach)]
    BadView(PlayerId, PlayerView),
    #[error("every group id has been used")]
    OutOfIds,
    #[error("{0} cannot have {1} passengers; the limit is {PASSENGERS_PER_GROUP}")]
    TooManyPassengers(GroupId, usize),
    #[error("entity {1} has two seats on {0}, or one outside any grid")]
    BadSeat(GroupId, u32),
    #[error("a packet from {0} is unreadable: {1}")]
    Decode(PlayerId, DecodeError),
    #[error(
        "{0} is throttled: the limit is {PACKETS_PER_TICK} packets a tick, or {PACKET_BURST} at once"
    )]
    Throttled(PlayerId),
    #[error("the saved fires are damaged: {0}")]
    BadFires(DecodeError),
    #[error("an arrow cannot be pinned: {0}")]
    BadPin(DecodeError),
    #[error(transparent)]
    Version(#[from] VersionMismatch),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Pose(#[from] PoseError),
    #[error(transparent)]
    Physics(#[from] PhysicsError),
}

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
    #[error("the build has no block at {0} to be its helm")]
    NoHelm(IVec3),
    #[error("the joint cannot be made: {0}")]
    BadJoint(&'static str),
    #[error("{0} has as many joints as a group can have: {most}", most = Rope::PER_GROUP)]
    TooManyJoints(GroupId),
    #[error("there is no such joint, or one of its groups is not loaded")]
    NoSuchJoint,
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

/// Bytes that reach a server other than as a packet are those of a save.
impl From<DecodeError> for ServerError {
    fn from(error: DecodeError) -> Self {
        PhysicsError::BadSave(error).into()
    }
}
