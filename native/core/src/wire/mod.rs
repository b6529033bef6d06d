//! The packets of the `zarith:main` channel. `docs/dev/protocol.md` gives their byte layouts.

mod crack;
mod fields;
mod greeting;
mod look;
mod moves;
mod passenger;
mod pin;
mod rope;
mod spawn;
mod spot;
mod to_client;
mod to_server;

pub use crack::Crack;
pub use greeting::{Greeting, PROTOCOL, VersionMismatch};
pub use look::{LOOKS_PER_PACKET, Look, SignLines};
pub(crate) use moves::{Baseline, Batch, MOVES_PER_BATCH, Stride};
pub use moves::{Lattice, Move};
pub use passenger::{PASSENGERS_PER_GROUP, Passenger};
pub use pin::{ArrowPose, Pin};
pub use rope::Rope;
pub use spawn::{
    GroupFlags, PART_BYTES, SPAWN_BYTES, SpawnData, SpawnExtras, SpawnPart, spawn_payloads,
};
pub use spot::Spot;
pub use to_client::{PoseUpdate, ToClient};
pub use to_server::ToServer;
