//! The world's light, as the host supplies it and as vertices read it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cache;
mod face;
mod sample;
mod section;
mod window;

pub(crate) use cache::LightCache;
pub(crate) use face::FaceLight;
pub(crate) use sample::{DARKEST, Sample};
pub use section::LightSection;
pub(crate) use window::{Placement, Point, PointBounds, Window};
