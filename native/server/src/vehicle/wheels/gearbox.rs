//! The engine and the gearbox: from a driver's pedal to acceleration.

use std::f64::consts::TAU;

use zarith_core::vehicle::EngineSetting::{
    self, FirstGearSpeed, Gears, IdleRpm, Manual, MaxRpm, ReverseSpeed, TopGearSpeed, Torque,
};
use zarith_core::vehicle::{Gauges, Settings, Vehicle, WheelSetting};

use crate::vehicle::situation::Situation;

/// An automatic shifts up above this share of the most rpm...
const SHIFT_UP: f64 = 0.88;
/// ...and down when the gear below would run under this share.
const SHIFT_DOWN: f64 = 0.7;
/// The torque fades over this last share of the rpm.
const LIMITER: f64 = 0.06;
/// Slower than this many m/s, an automatic changes direction instead of braking.
const STANDSTILL: f64 = 0.5;
const REVERSE: i8 = -1;
const NEUTRAL: i8 = 0;

type Engine = Settings<EngineSetting>;

/// What the driver's pedal comes to.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::vehicle) struct Effort {
    /// Forward, in m/s².
    pub(in crate::vehicle) thrust: f64,
    /// The share of the brakes, 0 to 1.
    pub(in crate::vehicle) brake: f64,
    /// Whether it is meant to stay where it is.
    pub(in crate::vehicle) is_parked: bool,
}

/// Runs the engine, if there is a driver and something for it to turn.
pub(in crate::vehicle) fn effort(
    vehicle: &Vehicle,
    gauges: &mut Gauges,
    now: &Situation,
    was_parked: bool,
) -> Effort {
    let is_driven = vehicle.wheels.iter().any(|wheel| wheel.is_on(WheelSetting::Driven));
    let effort = if now.has_driver && (is_driven || vehicle.can_hover()) {
        run(&vehicle.engine, gauges, now.pedal())
    } else {
        gauges.rpm = 0.0;
        Effort { brake: (-now.pedal()).max(0.0), ..Effort::default() }
    };
    let is_parked =
        !now.has_driver || now.pedal() == 0.0 && (was_parked || gauges.speed.abs() < STANDSTILL);
    if is_parked { Effort { thrust: 0.0, brake: 1.0, is_parked } } else { effort }
}

/// Shifts a manual gearbox by `shifts`, no farther than reverse and the top gear.
pub(in crate::vehicle) fn shift(engine: &Engine, gauges: &mut Gauges, shifts: i8) {
    if engine.is_on(Manual) {
        gauges.gear = gauges.gear.saturating_add(shifts).clamp(REVERSE, top_gear(engine));
    }
}

/// Chooses an automatic's gear and sets the rpm, for the speed in `gauges`.
fn run(engine: &Engine, gauges: &mut Gauges, accelerate: f64) -> Effort {
    let value = |key| f64::from(engine.get(key));
    gauges.gear = gauges.gear.min(top_gear(engine));
    let pedal = if engine.is_on(Manual) {
        accelerate
    } else {
        gauges.gear = automatic_gear(engine, gauges, accelerate);
        if gauges.gear == REVERSE { -accelerate } else { accelerate }
    };
    let (throttle, brake) = (pedal.max(0.0), (-pedal).max(0.0));
    if gauges.gear == NEUTRAL {
        gauges.rpm = value(IdleRpm) + throttle * (value(MaxRpm) - value(IdleRpm));
        return Effort { brake, ..Effort::default() };
    }
    let limit = gear_speed(engine, gauges.gear);
    let revs = gauges.speed / limit;
    gauges.rpm = (revs * value(MaxRpm)).clamp(value(IdleRpm), value(MaxRpm));
    let torque_per_kg = value(Torque) / 1000.0 * ((1.0 - revs) / LIMITER).clamp(0.0, 1.0);
    let radians_per_metre = value(MaxRpm) / 60.0 * TAU / limit;
    Effort { thrust: throttle * torque_per_kg * radians_per_metre, brake, is_parked: false }
}

fn automatic_gear(engine: &Engine, gauges: &Gauges, accelerate: f64) -> i8 {
    let Gauges { speed, gear, .. } = *gauges;
    if accelerate < 0.0 && speed < STANDSTILL {
        REVERSE
    } else if gear <= NEUTRAL {
        if gear == NEUTRAL || accelerate > 0.0 && speed > -STANDSTILL { 1 } else { gear }
    } else if gear < top_gear(engine) && speed > SHIFT_UP * gear_speed(engine, gear) {
        gear + 1
    } else if gear > 1 && speed < SHIFT_DOWN * gear_speed(engine, gear - 1) {
        gear - 1
    } else {
        gear
    }
}

fn top_gear(engine: &Engine) -> i8 {
    engine.get(Gears).round() as i8
}

/// The speed of a gear at the most rpm: negative for reverse.
fn gear_speed(engine: &Engine, gear: i8) -> f64 {
    let [first, top, reverse] =
        [FirstGearSpeed, TopGearSpeed, ReverseSpeed].map(|key| f64::from(engine.get(key)));
    let way_up = f64::from(gear - 1) / f64::from((top_gear(engine) - 1).max(1));
    if gear == REVERSE { -reverse } else { first * (top / first).max(1.0).powf(way_up) }
}
