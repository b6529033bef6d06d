//! How a driver gets an overturned vehicle back up.

use super::prelude::*;

/// It is overturned if its up points no higher than this while it is slower than this many m/s.
const OVERTURNED: f64 = 0.55;
const AT_REST: f64 = 2.0;
const UPRIGHT: f64 = 0.98;
/// One press is good for this many seconds.
const PATIENCE: f64 = 4.0;
/// It rolls back at this many rad/s, but its far end no faster than this many m/s.
const SPIN: f64 = 2.0;
const SWING_SPEED: f64 = 8.0;
const AGILITY: f64 = 10.0;
/// The share of its speed that it loses each second meanwhile.
const STEADYING: f64 = 4.0;

#[derive(Debug, Default)]
pub(in crate::vehicle) struct Righting {
    seconds_left: f64,
}

impl Righting {
    pub(in crate::vehicle) fn is_active(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// All that acts on it while it is being righted.
    pub(in crate::vehicle) fn push(
        &mut self,
        now: &Situation,
        gauges: &mut Gauges,
    ) -> Option<Acceleration> {
        let is_overturned = now.up.y < OVERTURNED && now.velocity.linear.length() < AT_REST;
        let is_asked = now.controls.handbrake || now.lift() > 0.0;
        self.seconds_left = match is_overturned && is_asked {
            true => PATIENCE,
            false if now.up.y > UPRIGHT => 0.0,
            false => (self.seconds_left - now.dt).max(0.0),
        };
        if is_overturned && now.has_driver {
            gauges.condition = Condition::Overturned;
        }
        // On its roof any way round is as short, and rolling takes the least room.
        let spin =
            if now.up.y < -0.9 { now.forward * SPIN } else { now.tilting(DVec3::Y, AGILITY) };
        let spin =
            spin.clamp_length_max(SPIN.min(SWING_SPEED / now.bounds.half_extents().length()));
        let outside = now.outside();
        self.is_active().then(|| Acceleration {
            linear: now.damp(now.velocity.linear, STEADYING) - outside.linear,
            angular: now.spin_toward(spin, AGILITY) - outside.angular,
        })
    }
}
