//! The block set and the ship that the tool uses when it is given no others.
//!
//! Blocks have the game's names and properties, so the ship also loads in the game.

mod blocks;
mod paint;
mod rigging;
mod ship;
mod yard;

pub use blocks::pack;
pub use ship::ship;
