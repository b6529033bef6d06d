//! A boat: thrust, a keel and a rudder.

use zarith_core::vehicle::Drive;
use zarith_core::vehicle::HullSetting::{self, SailSpeed, Sails, Speed, TurnRate};

use super::prelude::*;

/// One block of sail for each this many kg gives half of all that sails can.
const KILOGRAMS_PER_SAIL: f64 = 2500.0;
/// In m/s², over what the water takes.
const ACCELERATION: f64 = 2.5;
/// How quickly speed and turn follow the keys, per second.
const RESPONSE: f64 = 2.5;
/// It backs at this share of its speed without sails.
const ASTERN: f64 = 0.6;
/// Sideways the water drags this many times more. Drag grows with the square of the speed at most,
/// so a force gives at most a quarter of the speed.
const KEEL: f64 = 20.0;
/// The share of its speed that it loses each second when left alone, and twice that to the brake.
const MOORING: f64 = 0.6;
/// It is aground if it stands on something while water carries less than this share of it.
const AFLOAT: f64 = 0.9;
/// Aground it is poled along at this many m/s, with this share of its weight taken off the ground.
const POLING_SPEED: f64 = 1.4;
const POLING_RELIEF: f64 = 0.9;

pub(in crate::vehicle) fn push(
    hull: &Settings<HullSetting>,
    now: &Situation,
    drive: Drive,
    gauges: &mut Gauges,
) -> Acceleration {
    let is_aground = drive == Drive::Boat && now.afloat < AFLOAT && now.is_supported();
    if is_aground {
        gauges.condition = Condition::Aground;
    } else if drive != Drive::Boat && now.afloat > 0.5 && gauges.condition == Condition::Normal {
        gauges.condition = Condition::Afloat;
    }
    let (bare, sails) = (hull.value(Speed), hull.value(Sails) * KILOGRAMS_PER_SAIL);
    let sailing = sails / (sails + now.mass);
    if drive == Drive::Boat {
        gauges.supply = sailing;
    }
    let top = match now.pedal() > 0.0 {
        true => bare + (hull.value(SailSpeed) - bare).max(0.0) * sailing,
        false => bare * ASTERN,
    };
    let (top, grip) = if is_aground { (top.min(POLING_SPEED), 1.0) } else { (top, now.afloat) };

    // Through the water. Only the brake holds it against the ground.
    let level = (now.velocity.linear - now.current * now.afloat).with_y(0.0);
    let ahead = now.heading * level.dot(now.heading);
    let water = (-now.drag.dot(level) / level.length_squared().max(1e-12)).max(0.0);
    let mut linear = now.damp(level - ahead, KEEL * water * now.afloat);
    if now.controls.handbrake || !now.has_driver {
        let rate = if now.has_driver { 2.0 * MOORING } else { MOORING };
        linear += now.damp(now.velocity.linear.with_y(0.0), rate * now.afloat);
    } else if now.pedal() != 0.0 {
        let way = now.heading * now.pedal().signum();
        let wanted = ((top * now.pedal().abs() - level.dot(way)) * RESPONSE).min(ACCELERATION);
        linear += way * (wanted - now.drag.dot(way).min(0.0)).max(0.0) * grip;
    }
    if is_aground && (now.pedal() != 0.0 || now.steering != 0.0) {
        linear.y += now.gravity * (1.0 - now.afloat) * POLING_RELIEF;
    }
    let spin = DVec3::NEG_Y * now.helm_rate(hull.value(TurnRate));
    Acceleration { linear, angular: DVec3::Y * now.spin_toward(spin, RESPONSE).y * grip }
}
