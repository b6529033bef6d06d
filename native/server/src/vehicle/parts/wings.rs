//! A plane. The keys choose its pitch and bank, and the wings make it fly where it points.

use zarith_core::vehicle::WingSetting::{self, Bank, Pitch, Speed, StallSpeed, Thrust};

use super::prelude::*;
use crate::physics::GRAVITY;

/// A stall ends at this many times the stall speed.
const RECOVERY: f64 = 1.25;
/// The pitch of a stalled plane, and of one without a driver, in radians.
const STALL_PITCH: f64 = -0.5;
const GLIDE_PITCH: f64 = -0.15;
/// The share of their lift that stalled wings keep.
const STALLED_LIFT: f64 = 0.5;
/// In flight it loses this many m/s² at any speed, and this many more to the air brake.
const LIFT_DRAG: f64 = 0.8;
const AIR_BRAKE: f64 = 3.0;
/// The share of any motion across the wings and the fin that they stop each second.
const BITE: f64 = 3.0;
const AGILITY: f64 = 6.0;

pub(in crate::vehicle) fn push(
    wings: &Settings<WingSetting>,
    now: &Situation,
    on_wheels: bool,
    is_stalled: &mut bool,
    gauges: &mut Gauges,
) -> Acceleration {
    let (velocity, stall) = (now.velocity.linear, wings.value(StallSpeed));
    let speed = velocity.dot(now.forward);
    let (throttle, brake) = (now.pedal().max(0.0), (-now.pedal()).max(0.0));
    gauges.throttle = if now.has_driver { 0.2 + 0.8 * throttle } else { 0.0 };
    let drag = (wings.value(Thrust) - LIFT_DRAG).max(LIFT_DRAG) / wings.value(Speed).powi(2);
    let mut linear = now.forward * wings.value(Thrust) * throttle;
    linear -= velocity * velocity.length() * drag;

    let is_down = on_wheels || now.afloat > 0.1 || now.is_supported();
    *is_stalled = !is_down && speed < stall * if *is_stalled { RECOVERY } else { 1.0 };
    if is_down && (now.lift() <= 0.0 || speed < stall) {
        return Acceleration { linear, angular: DVec3::ZERO };
    }
    let pitch = if *is_stalled {
        gauges.condition = Condition::Stalled;
        STALL_PITCH
    } else if now.has_driver {
        now.lift() * wings.value(Pitch)
    } else {
        GLIDE_PITCH
    };
    let share = if *is_stalled { STALLED_LIFT } else { 1.0 };
    let most = GRAVITY * (speed.max(0.0) / stall).powi(2) * share;
    let steady = now.gravity * (1.0 - now.forward.y.powi(2)) / now.up.y.max(0.5);
    let right = now.forward.cross(now.up);
    linear += now.up * (steady - velocity.dot(now.up) * BITE).clamp(-most, most);
    linear -= right * (velocity.dot(right) * BITE).clamp(-most, most);
    linear -= velocity.clamp_length_max(1.0) * (LIFT_DRAG + AIR_BRAKE * brake);

    let bank = if is_down { 0.0 } else { now.steering * wings.value(Bank) };
    let unbanked = DVec3::Y * pitch.cos() - now.heading * pitch.sin();
    let up = unbanked * bank.cos() + now.abeam() * bank.sin();
    let turn = GRAVITY * now.up.dot(now.abeam()) / now.up.y.max(0.5) / speed.max(stall);
    Acceleration { linear, angular: now.attitude(up, turn, AGILITY) }
}
