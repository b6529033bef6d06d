//! Reads Sponge, Litematica and vanilla structure files.

mod error;
pub mod limits;
mod state;
mod structure;

pub use error::FormatError;
pub use state::BlockState;
pub use structure::{Block, BlockEntity, Format, Structure};
