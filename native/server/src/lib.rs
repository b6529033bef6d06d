//! The authoritative side of block groups: one [`Server`] per level.

mod assembly;
mod block;
mod damage;
mod entity;
mod error;
mod group;
mod level;
mod limits;
mod net;
mod physics;
mod player;
mod rights;
mod save;
mod server;
mod sets;
mod vehicle;
mod view;

pub use assembly::alignment::Landing;
pub use assembly::import::Import;
pub use assembly::sea;
pub use damage::blast::{Blasted, Explosion};
pub use damage::fire::{Burn, Climate, FireStep};
pub use damage::split::{Piece, Split};
pub use entity::arrows::{ArrowEvent, Flight, Strike};
pub use entity::riding::{Aboard, Passage};
pub use error::{PhysicsError, ServerError};
pub use group::edits::{Cause, Edit};
pub use group::extras::FoundBlock;
pub use level::outbox::{Outgoing, Recipient};
pub use level::players::MeshReport;
#[doc(hidden)]
pub use limits::{BLOCK_DATA_BYTES, DENSITIES};
pub use physics::{GroupCost, Mass, Mode, PhysicsStats, Velocity};
pub use player::drag::Aim;
pub use player::intent::Intent;
pub use player::signs::SignSide;
pub use rights::deed::Deed;
pub use save::attached::{Attached, KeptEntity, Tick};
pub use save::{Save, SaveError};
pub use server::Server;
pub use server::events::ServerEvent;
pub use vehicle::{Lack, Survey, car_blocks, stock_blocks, wheels_for};
pub use view::PlayerView;
pub use zarith_core::PlayerId;
pub use zarith_core::wire::GroupFlags;
pub use zarith_vanilla as vanilla;
