//! A rocket, which burns while its driver asks for lift.

use zarith_core::vehicle::RocketSetting::{self, BurnTime, RefuelTime, Thrust, Tilt};

use super::prelude::*;

/// In m/s² for each (m/s)².
const DRAG: f64 = 0.003;
const AGILITY: f64 = 5.0;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::vehicle) struct Tank {
    /// The share of the fuel that is gone.
    pub(in crate::vehicle) burnt: f64,
    pub(in crate::vehicle) is_filling: bool,
}

pub(in crate::vehicle) fn push(
    rocket: &Settings<RocketSetting>,
    now: &Situation,
    on_wheels: bool,
    tank: &mut Tank,
    gauges: &mut Gauges,
) -> Acceleration {
    let is_down = on_wheels || now.afloat > 0.5 || now.is_supported();
    let throttle = if tank.burnt < 1.0 { now.lift().max(0.0) } else { 0.0 };
    let refuel_time = rocket.value(RefuelTime);
    tank.is_filling = is_down && now.lift() <= 0.0 && tank.burnt > 0.0 && refuel_time > 0.0;
    let rate = if tank.is_filling { -1.0 / refuel_time } else { throttle / rocket.value(BurnTime) };
    tank.burnt = (tank.burnt + rate * now.dt).clamp(0.0, 1.0);

    let velocity = now.velocity.linear;
    (gauges.speed, gauges.throttle) = (velocity.length(), throttle);
    gauges.supply = 1.0 - tank.burnt;
    if is_down && throttle == 0.0 {
        return Acceleration::default();
    }
    let lean = (now.heading * now.pedal() + now.abeam() * now.steering).clamp_length_max(1.0);
    let up = (DVec3::Y + lean * rocket.value(Tilt).tan()).normalize();
    Acceleration {
        linear: now.up * rocket.value(Thrust) * throttle - velocity * velocity.length() * DRAG,
        angular: now.attitude(up, 0.0, AGILITY),
    }
}
