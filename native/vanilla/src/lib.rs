//! Shows block groups to players who lack the mod, with the game's own entities.
//!
//! A [`Viewer`] stands for one such player. Tell it which groups they see; each tick it compares
//! the [`Scene`] with what it has sent, and returns packets. `examples/embed.rs` joins it to a
//! [`Tracker`](zarith_core::track::Tracker), and `docs/host/server.md` says what players get.

mod bedrock;
mod carriers;
mod choose;
mod edition;
mod java;
mod scene;
mod shown;
mod viewer;

pub use bedrock::BedrockVersion;
pub use java::JavaVersion;
pub use scene::{GroupView, Look, Scene};
pub use viewer::Viewer;
