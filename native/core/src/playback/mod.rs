//! Turns poses that arrive unevenly into even motion.
//!
//! One [`Clock`] decides which moment of server time to draw, so that all groups move in step. Each
//! group's [`Track`] says where it was at that moment.

mod clock;
mod rate;
mod track;

pub use clock::Clock;
pub use track::{REST_TICKS, Track, is_movement};

use crate::Pose;

/// The pose of a frame drawn `partial_tick` (0 to 1) of the way from one tick's pose to the next.
/// Both ends are exact.
pub fn between(previous: &Pose, current: &Pose, partial_tick: f64, pivot: glam::DVec3) -> Pose {
    if partial_tick <= 0.0 {
        *previous
    } else if partial_tick < 1.0 {
        previous.interpolate(current, partial_tick, pivot)
    } else {
        *current
    }
}
