//! Block groups: grids of blocks that move as one rigid body.
//!
//! This crate holds what both sides share (the [`grid`], [`block`] facts and the wire format) and
//! the whole client. It owns no socket and reads no clock.
//!
//! `docs/compatibility.md` says which names are stable. Items marked `#[doc(hidden)]` serve only
//! Zarith's other crates and its tests.

pub mod block;
#[doc(hidden)]
pub mod bytes;
pub mod client;
pub mod collide;
#[doc(hidden)]
pub mod cpu;
mod direction;
#[doc(hidden)]
pub mod fault;
#[doc(hidden)]
pub mod fire;
pub mod grid;
mod id;
pub mod light;
#[doc(hidden)]
pub mod limits;
pub mod mesh;
#[doc(hidden)]
pub mod pick;
#[doc(hidden)]
pub mod playback;
mod pose;
mod quota;
pub mod replica;
#[doc(hidden)]
pub mod rooms;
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
