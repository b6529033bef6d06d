use glam::IVec3;
use zarith_core::bytes::DecodeError;
use zarith_core::grid::GridError;
use zarith_core::limits::{PACKET_BURST, PACKETS_PER_TICK};
use zarith_core::wire::{PASSENGERS_PER_GROUP, VersionMismatch};
use zarith_core::{CellId, GroupId, PoseError, StateId};

use crate::{BLOCK_DATA_BYTES, PhysicsError, PlayerId, PlayerView};

/// Why the server refused a call or a packet. No group has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum ServerError {
    #[error("there is no {0}")]
    NoSuchGroup(GroupId),
    #[error("{0} already exists")]
    GroupExists(GroupId),
    #[error("{1} of {0} holds no block")]
    NoBlock(GroupId, CellId),
    #[error("{0} has no block at {1}")]
    NoBlockAt(GroupId, IVec3),
    #[error("the block of {0} at {1} is not what it was when the edit was planned")]
    Outdated(GroupId, IVec3),
    #[error("the block at {0} has {1} bytes of data, over the limit of {BLOCK_DATA_BYTES}")]
    TooMuchData(IVec3, usize),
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
