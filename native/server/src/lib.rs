//! The authoritative side of block groups: one [`Server`] per level.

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
mod player;
mod save;
pub mod sea;
mod server;
mod tracking;

pub use error::ServerError;
pub use extras::{BLOCK_DATA_BYTES, Extra};
pub use intent::Intent;
pub use landing::Landing;
pub use outbox::{Outgoing, Recipient};
pub use player::{MeshReport, PlayerId, PlayerView};
pub use save::{Save, SaveError};
pub use server::Server;
pub use zarith_core::wire::GroupFlags;
