//! Block groups: grids of blocks that move as one rigid body.
//!
//! This crate holds what both sides share (the [`grid`], [`block`] facts and the wire format) and
//! the whole client. It owns no socket and reads no clock.
//!
//! Items marked `#[doc(hidden)]` serve Zarith's other crates and its tests, and are not stable.

pub mod block;
pub mod bytes;
pub mod client;
pub mod collide;
#[doc(hidden)]
pub mod cpu;
mod direction;
#[doc(hidden)]
pub mod fault;
pub mod fire;
pub mod grid;
mod id;
mod ledger;
pub mod light;
pub mod limits;
pub mod mesh;
pub mod pick;
#[doc(hidden)]
pub mod playback;
mod pose;
pub mod replica;
pub mod shade;
pub mod track;
pub mod vehicle;
pub mod wire;
mod workers;

#[doc(hidden)]
pub use cpu::prefetch;
pub use direction::Direction;
pub use glam;
pub use id::{CellId, GroupId, PlayerId, StateId};
pub use pose::{Pose, PoseError};
