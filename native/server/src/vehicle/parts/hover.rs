//! Flight, for vehicles that are set to hover.

use zarith_core::vehicle::HandlingSetting::{Brake, HoverSpeed};
use zarith_core::vehicle::Vehicle;

use super::prelude::*;
use crate::vehicle::wheels::gearbox::Effort;

/// How quickly the climb, the drift and the turning follow the controls, per second.
const RESPONSE: f64 = 3.0;
/// Full lock turns it this many rad/s.
const TURN_RATE: f64 = 1.2;
/// How quickly it loses speed without throttle, per second.
const COASTING: f64 = 0.5;
/// Without a driver it sinks at no more than this many m/s.
const PARKING_SPEED: f64 = 2.0;

/// What keeps a hovering vehicle up, level and on course. On the ground the wheels do that.
pub(in crate::vehicle) fn push(
    vehicle: &Vehicle,
    now: &Situation,
    effort: Effort,
    on_wheels: bool,
) -> Acceleration {
    let top_climb = vehicle.handling.value(HoverSpeed);
    if top_climb == 0.0 || now.body.is_carried || on_wheels && now.lift() <= 0.0 {
        return Acceleration::default();
    }
    let climb = if now.has_driver { now.lift() * top_climb } else { -top_climb.min(PARKING_SPEED) };
    let up = now.gravity + (climb - now.velocity.linear.y) * RESPONSE - now.drag.y;

    let speed = now.headway();
    let drift = now.velocity.linear.with_y(0.0) - now.heading * speed;
    let brake = if now.controls.handbrake { 1.0 } else { effort.brake };
    let brake = brake * vehicle.handling.value(Brake);
    let coasting = if effort.thrust == 0.0 { speed * COASTING } else { 0.0 };
    let ahead = effort.thrust - (speed * RESPONSE).clamp(-brake, brake) - coasting;
    Acceleration {
        linear: DVec3::Y * up + now.heading * ahead - drift * RESPONSE,
        angular: now.attitude(DVec3::Y, now.steering * TURN_RATE, 2.0 * RESPONSE),
    }
}
