//! What server and client agree on about fire: where it is, which way it stands, what holds it.

mod frame;
mod fuel;
mod spots;

pub use frame::FireFrame;
pub use fuel::{Flame, FuelGrid, Fuels};
pub use spots::{FireSpots, SPOTS_PER_GROUP};
