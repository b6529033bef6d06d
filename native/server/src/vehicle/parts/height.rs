use super::prelude::*;

/// How quickly the climb follows the keys, per second.
const RESPONSE: f64 = 2.0;
/// Farther than this from its height, it has been moved on purpose, and holds the new one.
const LEASH: f64 = 2.5;

/// The height at which an aircraft was left. Only damping its climb would let cargo sink it.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::vehicle) struct HeldHeight(Option<f64>);

impl HeldHeight {
    /// The lift, in m/s², with which it climbs at `climb` m/s, or at 0 holds its height.
    pub(super) fn lift(&mut self, now: &Situation, climb: f64) -> f64 {
        let (height, rising) = (now.centre.y, now.velocity.linear.y);
        let kept = self.0.filter(|held| (held - height).abs() < LEASH);
        self.0 = (climb == 0.0).then(|| kept.unwrap_or(height + rising / (2.0 * RESPONSE)));
        let change = match self.0 {
            Some(held) => ((held - height) * RESPONSE - 2.0 * rising) * RESPONSE,
            None => (climb - rising) * RESPONSE - now.drag.y,
        };
        (now.gravity * (1.0 - now.afloat) + change).max(now.gravity.min(0.0))
    }

    pub(super) fn release(&mut self) {
        self.0 = None;
    }
}
