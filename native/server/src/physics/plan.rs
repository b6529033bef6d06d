//! What a tick has to do.

use zarith_core::{GroupId, Pose};

use super::TICK;
use super::body::PhysicsBody;

/// Steps in a tick, unless something is fast.
pub(super) const FEWEST_STEPS: u64 = 3;
/// Enough for [`LONGEST_STRIDE`] at the top speed.
const MAX_STEPS: u64 = 10;
/// The farthest a body should move in one step: short of the middle of a block it runs into.
const LONGEST_STRIDE: f64 = 0.4;

#[derive(Default)]
pub(super) struct Plan {
    /// The simulated bodies that may move.
    pub(super) runners: Vec<Runner>,
    /// The bodies that need their forces set before each step, and whether fluid is near.
    pub(super) loaded: Vec<(GroupId, bool)>,
    pub(super) gliders: Vec<Glider>,
    /// As many as the fastest body needs.
    pub(super) steps: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) id: GroupId,
    /// Of its fastest point.
    pub(super) speed: f64,
    /// Whether it needs more than the fewest steps, or contacts solved with extra care.
    pub(super) is_lively: bool,
}

/// A driven group on its way between two poses.
pub(super) struct Glider {
    pub(super) id: GroupId,
    pub(super) from: Pose,
    pub(super) to: Pose,
    /// Of its fastest point.
    pub(super) speed: f64,
}

pub(super) fn steps_for(body: &PhysicsBody, speed: f64) -> u64 {
    let thickness = body.form.bounds.map_or(1.0, |bounds| bounds.extents().min_element());
    let stride = LONGEST_STRIDE.min(0.1 + thickness / 2.0);
    ((speed * TICK / stride).ceil() as u64).clamp(FEWEST_STEPS, MAX_STEPS)
}
