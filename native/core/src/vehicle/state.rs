//! What changes from tick to tick, and its bytes.

use std::f64::consts::{PI, TAU};

use super::{MAX_WHEELS, within};
use crate::bytes::{DecodeError, Put, Reader};

/// The most gears that one packet shifts.
#[doc(hidden)]
pub const MAX_SHIFTS: i8 = 8;
/// Steps of the wire in one m/s, one radian and one metre.
const SPEED_STEPS: f64 = 100.0;
const ANGLE_STEPS: f64 = 10_000.0;
const LENGTH_STEPS: f64 = 10_000.0;
const SHARE_STEPS: f64 = 100.0;
/// Beside the wheel count: the gauges that protocol 1 lacks follow it.
const HAS_MORE_GAUGES: u8 = 1 << 7;

/// What a driver asks for. It may gain fields, so build it with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// 1 is full throttle, and −1 brakes or reverses.
    pub accelerate: f32,
    /// 1 is full lock to the right.
    pub right: f32,
    /// Whether the handbrake is pulled.
    pub handbrake: bool,
    /// 1 climbs and −1 sinks, if the vehicle flies.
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
    /// Where the steering wheel is: −1 to 1, to the right.
    pub steering: f64,
    /// How hard its drive works, 0 to 1.
    pub throttle: f64,
    /// From 0 to 1: what a boat's sails give of all that sails can, the share of an airship's lift
    /// that its weight takes, or a rocket's fuel.
    pub supply: f64,
    /// What its driver should know.
    pub condition: Condition,
}

/// How a vehicle fares.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Condition {
    /// As it should.
    #[default]
    Normal,
    /// It is no boat, but drives as one.
    Afloat,
    /// A boat stands on the ground.
    Aground,
    /// It lies on its side or its roof.
    Overturned,
    /// An airship has lost hot air, through a hole or with its fire.
    Holed,
    /// An airship is too heavy for its envelope.
    Overloaded,
    /// A plane is too slow to fly.
    Stalled,
}

impl Condition {
    /// All, by number.
    pub const ALL: [Self; 7] = [
        Self::Normal,
        Self::Afloat,
        Self::Aground,
        Self::Overturned,
        Self::Holed,
        Self::Overloaded,
        Self::Stalled,
    ];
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
        let Gauges { steering, throttle, supply, condition, .. } = self.gauges;
        let [steering, throttle, supply] =
            [steering, throttle, supply].map(|it| (it * SHARE_STEPS).round() as i8 as u8);
        let more = Some([steering, throttle, supply, condition as u8]).filter(|it| *it != [0; 4]);
        out.put_u8(self.wheels.len() as u8 | more.map_or(0, |_| HAS_MORE_GAUGES));
        out.extend(more.iter().flatten());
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
        let mut gauges = Gauges { speed, rpm, gear: input.u8("gear")? as i8, ..Gauges::default() };
        let bits = input.u8("wheel count")?;
        let count = usize::from(bits & !HAS_MORE_GAUGES);
        within(count, MAX_WHEELS, "wheel count")?;
        if bits & HAS_MORE_GAUGES != 0 {
            let shares = input.array::<3>("gauges")?.map(|it| f64::from(it as i8) / SHARE_STEPS);
            gauges.steering = shares[0].clamp(-1.0, 1.0);
            [gauges.throttle, gauges.supply] = [shares[1], shares[2]].map(|it| it.clamp(0.0, 1.0));
            gauges.condition = input.choice(&Condition::ALL, "condition")?;
        }
        let wheels = (0..count).map(|_| {
            Ok(WheelState {
                steer: read(input, "steer", ANGLE_STEPS)?,
                roll: read(input, "roll", ANGLE_STEPS)?,
                suspension: read(input, "suspension", LENGTH_STEPS)?,
            })
        });
        Ok(Self { gauges, wheels: wheels.collect::<Result<_, DecodeError>>()? })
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
