//! Who sees what, and poses in few bytes.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod ids;
mod poses;
mod sight;

use zarith_core::block::GridBox;
use zarith_core::glam::Vec3;

/// The size of the battleship that the limits were set for.
const SHIP: GridBox = GridBox { min: Vec3::ZERO, max: Vec3::new(175.0, 60.0, 35.0) };
