//! An airship.

use zarith_core::vehicle::EnvelopeSetting::{
    self, Air, Ceiling, ClimbSpeed, Cloth, FullAir, Speed, TurnRate,
};

use super::height::HeldHeight;
use super::prelude::*;

/// What a block of hot air carries: enough for a wooden gondola as large as its envelope.
pub(in crate::vehicle) const KILOGRAMS_PER_AIR: f64 = 2000.0;
/// With less than this share of the most air that it has held, it is holed.
const TIGHT: f64 = 0.9;
/// Without lift it sinks at this many m/s, while no block of cloth has more than this many kg under it.
const SINKING_SPEED: f64 = 1.5;
const KILOGRAMS_PER_CLOTH: f64 = 2000.0;
/// In m/s².
const ACCELERATION: f64 = 2.0;
const ASTERN: f64 = 0.4;
/// The share of its speed that it loses each second: without throttle, and sideways.
const BRAKING: f64 = 0.8;
const FINS: f64 = 2.0;
const AGILITY: f64 = 4.0;

pub(in crate::vehicle) fn push(
    envelope: &Settings<EnvelopeSetting>,
    now: &Situation,
    height: &mut HeldHeight,
    gauges: &mut Gauges,
) -> Acceleration {
    let capacity = envelope.value(Air) * KILOGRAMS_PER_AIR;
    let is_holed = envelope.value(Air) < TIGHT * envelope.value(FullAir);
    gauges.supply = (now.mass / capacity).min(1.0);
    gauges.throttle = gauges.throttle.max(now.lift());
    let lift = if is_holed || capacity < now.mass {
        gauges.condition = if is_holed { Condition::Holed } else { Condition::Overloaded };
        height.release();
        if now.afloat > 0.0 || now.is_supported() {
            return Acceleration::default();
        }
        let burden = now.mass / (envelope.value(Cloth) * KILOGRAMS_PER_CLOTH);
        let rate = now.gravity.abs() / (SINKING_SPEED * burden.max(1.0).sqrt());
        now.damp(now.velocity.linear, rate).y
    } else {
        let is_at_ceiling = now.centre.y >= envelope.value(Ceiling) && now.lift() > 0.0;
        height.lift(now, if is_at_ceiling { 0.0 } else { now.lift() * envelope.value(ClimbSpeed) })
    };

    let ahead = now.heading * now.headway();
    let mut level = now.damp(now.velocity.linear.with_y(0.0) - ahead, FINS);
    level += if now.pedal() == 0.0 {
        now.damp(ahead, BRAKING)
    } else {
        let top = envelope.value(Speed) * if now.pedal() > 0.0 { 1.0 } else { ASTERN };
        let thrust = (top * now.pedal() - now.headway()).clamp(-ACCELERATION, ACCELERATION);
        now.heading * (thrust - now.drag.dot(now.heading))
    };
    // In water its hull takes over, but the envelope still holds it upright.
    let aloft = 1.0 - now.afloat;
    let turn = now.helm_rate(envelope.value(TurnRate));
    let angular = now.attitude(DVec3::Y, turn, AGILITY);
    Acceleration {
        linear: level * aloft + DVec3::Y * lift,
        angular: angular.with_y(angular.y * aloft),
    }
}
