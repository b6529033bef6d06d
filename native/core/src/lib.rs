//! Block groups: grids of blocks that move as one rigid body.
//!
//! This crate holds what both sides share (the [`grid`], [`block`] facts and the wire format) and
//! the whole client. It owns no socket and reads no clock.

pub mod block;
pub mod bytes;
mod direction;
pub mod grid;
mod id;
pub mod limits;
pub mod playback;
mod pose;
pub mod replica;
pub mod wire;

pub use direction::Direction;
pub use glam;
pub use id::{CellId, GroupId, StateId};
pub use pose::{Pose, PoseError};
