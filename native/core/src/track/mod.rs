//! Who sees which group, and how its poses reach them.
//!
//! A [`Tracker`] turns the places of groups and players into [`Sighting`]s. A [`PoseFeed`] for each
//! group and one [`PoseMail`] turn a tick's poses into payloads. `zarith-server` joins these up;
//! `docs/tracking.md` has the rules.

mod area;
mod feed;
mod ids;
mod tracker;

pub use area::{Footprint, View};
pub use feed::{PoseFeed, PoseMail, REFRESH_MOVES};
pub use ids::{GroupIds, new_uuid};
pub use tracker::{Sighting, Tracker};
