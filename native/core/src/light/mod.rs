//! The world's light as the host supplies it, a group's own light, and how vertices read both.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cache;
mod corners;
mod face;
pub(crate) mod own;
mod probe;
mod sample;
mod section;
mod stencil;
mod volume;
mod window;

pub(crate) use cache::LightCache;
pub(crate) use corners::Corners;
pub(crate) use face::FaceLight;
pub(crate) use probe::Probe;
use sample::DARKEST;
pub(crate) use sample::Sample;
pub use section::LightSection;
pub(crate) use stencil::{Stencil, shaded};
pub(crate) use volume::Volume;
pub(crate) use window::{Placement, Point, PointBounds, Window};
