//! Reads Sponge, Litematica and vanilla structure files, and writes Sponge.
//!
//! [`read`] takes a file's bytes and gives a [`Structure`]; [`write_sponge`] goes the other way.

mod attached;
mod builder;
mod detect;
mod error;
mod gzip;
#[doc(hidden)]
pub mod limits;
mod litematic;
mod nbt;
mod sponge;
mod state;
mod structure;
mod vanilla;

pub use attached::{Attached, Entity, Tick};
pub use detect::{read, read_whole};
pub use error::FormatError;
pub use sponge::{write_sponge, write_sponge_with};
pub use state::BlockState;
pub use structure::{Block, BlockEntity, Format, Structure};
