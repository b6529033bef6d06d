//! Holds a vehicle up and steers it, wherever its wheels are.

use glam::DVec3;
use zarith_core::vehicle::HandlingSetting::Grip;
use zarith_core::vehicle::{BalanceSetting, Settings, Vehicle};

use super::springs::Contact;
use crate::Velocity;
use crate::physics::GRAVITY;
use crate::vehicle::situation::Situation;

const AGILITY: f64 = 16.0;
/// It turns no tighter than this share of its grip allows.
const CAUTION: f64 = 0.7;
/// With wheels that are closer together, or on one axle, it turns as with this wheelbase.
const SHORTEST_WHEELBASE: f64 = 2.5;

/// Its whole angular acceleration, with the front wheels turned by `lock`.
pub(super) fn hold(
    vehicle: &Vehicle,
    balance: &Settings<BalanceSetting>,
    contacts: &[Contact],
    now: &Situation,
    ground: Velocity,
    lock: f64,
) -> DVec3 {
    let places = || vehicle.wheels.iter().map(|it| f64::from(it.hub().dot(vehicle.forward())));
    let wheelbase = places().fold(f64::MIN, f64::max) - places().fold(f64::MAX, f64::min);
    let speed = (now.velocity.linear - ground.linear).dot(now.forward);
    let tightest = CAUTION * vehicle.handling.value(Grip) * GRAVITY / speed.abs().max(1.0);
    let turn = (speed * lock.tan() / wheelbase.max(SHORTEST_WHEELBASE)).clamp(-tightest, tightest);

    let most = balance.value(BalanceSetting::Lean);
    let lean = (speed * turn / GRAVITY).atan().clamp(-most, most);
    let normal = contacts.iter().map(|it| it.slope_normal).sum::<DVec3>().normalize_or(DVec3::Y);
    let up = (normal + now.abeam() * lean.tan()).normalize();
    now.spin_toward(ground.angular + now.tilting(up, AGILITY) - normal * turn, AGILITY)
}
