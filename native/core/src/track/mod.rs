//! Who sees which group, and how its poses reach them.
//!
//! A [`Tracker`] turns the places of groups and players into [`Sighting`]s. A [`PoseFeed`] for each
//! group and one [`PoseMail`] turn a tick's poses into payloads. `zarith-server` joins these up;
//! `docs/dev/simulation.md` has the rules.

mod area;
mod feed;
mod ids;
mod mail;
mod set;
mod tracker;

pub use area::{Footprint, View};
pub use feed::{PoseFeed, REFRESH_MOVES};
pub use ids::{GroupIds, new_uuid};
pub use mail::PoseMail;
pub use set::IdSet;
pub use tracker::{Sighting, Tracker};
