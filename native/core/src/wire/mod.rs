//! The packets of the `zarith:main` channel. `docs/protocol.md` gives their byte layouts.

mod fields;
mod greeting;
mod spawn;
mod to_client;
mod to_server;

pub use greeting::{Greeting, PROTOCOL, VersionMismatch};
pub use spawn::{GroupFlags, PART_BYTES, SPAWN_BYTES, SpawnData, SpawnPart, spawn_payloads};
pub use to_client::{IDS_PER_PACKET, PoseUpdate, ToClient};
pub use to_server::ToServer;
