//! The authoritative side of block groups: one [`Server`] per level.

mod edits;
mod error;
mod facts;
mod group;
mod mining;
mod motion;
mod outbox;
mod player;
mod server;
mod tracking;

pub use error::ServerError;
pub use mining::Intent;
pub use outbox::{Outgoing, Recipient};
pub use player::{PlayerId, PlayerView};
pub use server::Server;
pub use zarith_core::wire::GroupFlags;
