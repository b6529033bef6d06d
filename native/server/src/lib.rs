//! The authoritative side of block groups: one [`Server`] per level.

mod blast;
mod drag;
mod edits;
mod error;
mod extras;
mod facts;
mod group;
mod intent;
mod landing;
mod motion;
mod outbox;
mod pick;
mod physics;
mod player;
mod save;
pub mod sea;
mod server;
mod split;
mod touch;
mod tracking;

pub use blast::{Blasted, Explosion};
pub use drag::Aim;
pub use error::ServerError;
pub use extras::{BLOCK_DATA_BYTES, Extra};
pub use intent::Intent;
pub use landing::Landing;
pub use outbox::{Outgoing, Recipient};
pub use physics::{Mass, Mode, PhysicsError, PhysicsStats, Velocity};
pub use player::{MeshReport, PlayerId, PlayerView};
pub use save::{Save, SaveError};
pub use server::Server;
pub use split::{Piece, Split};
pub use zarith_core::wire::GroupFlags;
