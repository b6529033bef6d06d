//! A helicopter. Its rotor pulls along the grid's up, so it tilts to go anywhere.

use zarith_core::vehicle::RotorSetting::{self, ClimbSpeed, Speed, Tilt, TurnRate};

use super::height::HeldHeight;
use super::prelude::*;
use crate::physics::GRAVITY;

/// Without a driver it comes down at this many m/s.
const AUTOROTATION: f64 = 3.0;
const ASTERN: f64 = 0.4;
/// The share of its speed that the air takes each second, which keeps its nose down in a cruise.
const DRAG: f64 = 0.1;
const AGILITY: f64 = 8.0;

pub(in crate::vehicle) fn push(
    rotor: &Settings<RotorSetting>,
    now: &Situation,
    on_wheels: bool,
    height: &mut HeldHeight,
    gauges: &mut Gauges,
) -> Acceleration {
    let has_landed = now.lift() <= 0.0 && (on_wheels || now.afloat > 0.5 || now.is_supported());
    if has_landed || now.up.y < 0.3 {
        height.release();
        gauges.throttle = if now.has_driver { 0.2 } else { 0.0 };
        return Acceleration::default();
    }
    gauges.throttle = if now.has_driver { 0.7 + 0.3 * now.lift() } else { 0.2 };
    let climb = if now.has_driver { now.lift() * rotor.value(ClimbSpeed) } else { -AUTOROTATION };
    let level = now.velocity.linear.with_y(0.0);
    let top = rotor.value(Speed) * if now.pedal() > 0.0 { 1.0 } else { ASTERN };
    let wanted = now.heading * top * now.pedal() - level + level * DRAG - now.drag.with_y(0.0);
    let lean = (wanted / GRAVITY).clamp_length_max(rotor.value(Tilt).tan());
    let turn = now.steering * rotor.value(TurnRate);
    Acceleration {
        linear: now.up * height.lift(now, climb) / now.up.y - level * DRAG,
        angular: now.attitude((DVec3::Y + lean).normalize(), turn, AGILITY),
    }
}
