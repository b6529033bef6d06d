//! How a vehicle's weight rests on its wheels.

use glam::{DMat2, DVec2, DVec3, Vec3Swizzles};

/// No wheel is sized for less than this part of an even share.
const LEAST_SHARE: f64 = 0.1;
/// Keeps wheels that stand in one line solvable, in m².
const SLACK: f64 = 1e-6;

/// Each wheel's share of a weight that acts at `centre`: the most even shares that balance it.
/// Springs in this proportion all give alike, so the vehicle stands level.
pub(super) fn shares(hubs: &[DVec3], centre: DVec3) -> Vec<f64> {
    let even = 1.0 / hubs.len() as f64;
    let middle = hubs.iter().map(|hub| hub.xz()).sum::<DVec2>() * even;
    let offsets = || hubs.iter().map(|hub| hub.xz() - middle);
    let spread: DMat2 = offsets().map(|at| DMat2::from_cols(at * at.x, at * at.y)).sum();
    let slope = (spread + DMat2::IDENTITY * SLACK).inverse() * (centre.xz() - middle);
    let shares = || offsets().map(|at| (even + slope.dot(at)).max(LEAST_SHARE * even));
    let total: f64 = shares().sum();
    shares().map(|share| share / total).collect()
}
