//! What changes from tick to tick, and its bytes.

use std::f64::consts::{PI, TAU};

use super::MAX_WHEELS;
use crate::bytes::{DecodeError, Put, Reader};

/// The most gears that one packet shifts.
#[doc(hidden)]
pub const MAX_SHIFTS: i8 = 8;
/// Steps of the wire in one m/s, one radian and one metre.
const SPEED_STEPS: f64 = 100.0;
const ANGLE_STEPS: f64 = 10_000.0;
const LENGTH_STEPS: f64 = 10_000.0;

/// What a driver asks for. It may gain fields, so build it with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// 1 is full throttle, and −1 brakes or reverses.
    pub accelerate: f32,
    /// 1 is full lock to the right.
    pub right: f32,
    /// Whether the handbrake is pulled.
    pub handbrake: bool,
    /// 1 climbs and −1 sinks, if the vehicle hovers.
    pub lift: f32,
}

/// What the dashboard shows.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gauges {
    /// Over the ground, in m/s. Negative backward.
    pub speed: f64,
    /// Of the engine. 0 without a driver.
    pub rpm: f64,
    /// −1 is reverse and 0 neutral.
    pub gear: i8,
}

/// How one wheel stands.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelState {
    /// Radians to the right.
    pub steer: f64,
    /// Radians rolled forward. It travels without its whole turns.
    pub roll: f64,
    /// Metres that the hub is above its place at rest.
    pub suspension: f64,
}

/// How a vehicle stands on one tick.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VehicleState {
    /// Speed, rpm and gear.
    pub gauges: Gauges,
    /// In the order of the vehicle's wheels.
    pub wheels: Vec<WheelState>,
}

impl Controls {
    /// Each value within −1 to 1, and 0 in place of NaN.
    #[doc(hidden)]
    pub fn clamped(self) -> Self {
        let [accelerate, right, lift] = [self.accelerate, self.right, self.lift]
            .map(|value| if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) });
        Self { accelerate, right, lift, ..self }
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_f32(self.accelerate);
        out.put_f32(self.right);
        out.put_bool(self.handbrake);
        out.put_f32(self.lift);
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self {
            accelerate: input.f32("accelerate")?,
            right: input.f32("right")?,
            handbrake: input.bool("handbrake")?,
            lift: input.f32("lift")?,
        })
    }
}

impl VehicleState {
    /// Appends each value as a count of its steps, which saturates.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        let put = |out: &mut Vec<u8>, value: f64, steps: f64| {
            out.put_i16((value * steps).round() as i16);
        };
        put(out, self.gauges.speed, SPEED_STEPS);
        put(out, self.gauges.rpm, 1.0);
        out.put_u8(self.gauges.gear as u8);
        out.put_count(self.wheels.len());
        // Rounding must not carry a roll out of [−π, π).
        let half_turn = (PI * ANGLE_STEPS).floor() / ANGLE_STEPS;
        for wheel in &self.wheels {
            put(out, wheel.steer, ANGLE_STEPS);
            put(out, wrapped(wheel.roll).clamp(-half_turn, half_turn), ANGLE_STEPS);
            put(out, wheel.suspension, LENGTH_STEPS);
        }
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let read = |input: &mut Reader, field, steps: f64| {
            input.i16(field).map(|count| f64::from(count) / steps)
        };
        let (speed, rpm) = (read(input, "speed", SPEED_STEPS)?, read(input, "rpm", 1.0)?);
        let gauges = Gauges { speed, rpm, gear: input.u8("gear")? as i8 };
        let wheels = input.list(MAX_WHEELS, "wheel count", |input| {
            Ok(WheelState {
                steer: read(input, "steer", ANGLE_STEPS)?,
                roll: read(input, "roll", ANGLE_STEPS)?,
                suspension: read(input, "suspension", LENGTH_STEPS)?,
            })
        })?;
        Ok(Self { gauges, wheels })
    }
}

impl WheelState {
    pub(super) fn lerp(&self, next: &Self, t: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * t;
        Self {
            steer: mix(self.steer, next.steer),
            roll: mix(self.roll, next.roll),
            suspension: mix(self.suspension, next.suspension),
        }
    }
}

/// An angle in [−π, π).
pub(super) fn wrapped(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}
