//! The world's light as the host supplies it, a group's own light, and how vertices read both.

mod atlas;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod cache;
mod corners;
mod face;
pub(crate) mod own;
mod page;
mod probe;
mod sample;
mod section;
mod snapshot;
mod stencil;
mod table;
mod window;

#[doc(hidden)]
pub use atlas::LightAtlas;
pub(crate) use atlas::NoRoom;
pub(crate) use cache::LightCache;
pub(crate) use corners::Corners;
pub(crate) use face::FaceLight;
#[doc(hidden)]
pub use page::LightPage;
pub(crate) use probe::Probe;
use sample::DARKEST;
pub(crate) use sample::Sample;
pub use section::LightSection;
pub(crate) use snapshot::LightSnapshot;
pub(crate) use stencil::{Stencil, shaded};
pub(crate) use table::PageTable;
pub(crate) use window::{Point, PointBounds, PreparedPose, Window};
