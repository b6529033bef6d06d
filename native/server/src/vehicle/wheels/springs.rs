//! Where each wheel meets the ground, and how hard its spring pushes.

use std::f64::consts::TAU;

use glam::DVec3;
use zarith_core::vehicle::HandlingSetting::{Damping, SpringFrequency};
use zarith_core::vehicle::WheelSetting::{Radius, Travel};
use zarith_core::vehicle::{Vehicle, WheelState};

use super::footing::{Ground, Ramp};
use super::loads;
use crate::Velocity;
use crate::physics::GRAVITY;
use crate::vehicle::situation::Situation;

/// A spring pushes with at most this many times its load, so a step does not throw the vehicle...
const MAX_PUSH: f64 = 3.0;
/// ...unless the vehicle is about to hit the ground.
const MAX_CATCH: f64 = 7.0;
/// How far a wheel reaches down to the ground below a [`Ramp`].
const LONGEST_REACH: f64 = 1.25;

/// A wheel that carries weight.
pub(super) struct Contact {
    pub(super) wheel: usize,
    /// Radians to the right.
    pub(super) steer: f64,
    /// From the centre of mass to the tread.
    pub(super) lever: DVec3,
    /// The way the spring pushes.
    pub(super) normal: DVec3,
    /// That of the slope which the vehicle follows.
    pub(super) slope_normal: DVec3,
    pub(super) ground: Ground,
    /// Its part of the vehicle's weight, at rest.
    pub(super) share: f64,
    /// What its spring gives the vehicle, in m/s².
    pub(super) load: f64,
}

/// How far the springs give under the vehicle's own weight, and so how far a wheel can drop.
pub(super) fn sag(vehicle: &Vehicle) -> f64 {
    GRAVITY / (TAU * vehicle.handling.value(SpringFrequency)).powi(2)
}

/// Also sets each wheel's suspension. If the vehicle `is_balanced`, springs do not tilt it.
pub(super) fn contacts(
    vehicle: &Vehicle,
    states: &mut [WheelState],
    now: &Situation,
    ramp: Option<Ramp>,
    is_balanced: bool,
) -> Vec<Contact> {
    let hubs = Vec::from_iter(vehicle.wheels.iter().map(|wheel| wheel.hub().as_dvec3()));
    let (count, sag, turning) = (hubs.len() as f64, sag(vehicle), now.turning());
    let shares = match is_balanced {
        true => vec![1.0 / count; hubs.len()],
        false => loads::shares(&hubs, now.body.form.mass.local_com),
    };
    let rate = TAU * vehicle.handling.value(SpringFrequency);
    let contact = |(wheel, state): (usize, &mut WheelState)| {
        let (settings, share) = (&vehicle.wheels[wheel], shares[wheel]);
        let tread = now.pose.to_world(hubs[wheel]) - now.up * settings.value(Radius);
        let above = settings.value(Radius) + settings.value(Travel);
        let hit = Ground::along(now, tread + now.up * above, -now.up, above + LONGEST_REACH + sag);
        let hit = hit.map(|ground| ((ground.point - tread).dot(now.up), ground));
        let ramped = ramp.map(|ramp| (ramp.height_at(tread) - tread.y, ramp.ground));
        let higher = hit.into_iter().chain(ramped).max_by(|a, b| a.0.total_cmp(&b.0));
        let pressed = higher.filter(|&(pressed, _)| pressed > -sag);
        let drawn = hit.filter(|_| pressed.is_some()).map_or(-sag, |(pressed, _)| pressed);
        state.suspension = drawn.min(settings.value(Travel));
        let (pressed, ground) = pressed?;

        let lever = tread + now.up * drawn.max(-sag) - now.centre;
        let normal = if ground.normal.dot(now.up) > 0.5 { ground.normal } else { now.up };
        let slope_normal = ramp.map_or(normal, |ramp| ramp.normal());
        let at = if is_balanced { DVec3::ZERO } else { lever };
        let closing = (ground.velocity_at(now.centre + at) - now.velocity.at(at)).dot(slope_normal);
        // A light body between far wheels gives way so easily that full springs would shake it.
        let mobility = 1.0 + (turning * at.cross(normal)).dot(at.cross(normal));
        let steadiest = 1.0 / (mobility * count * now.dt);
        let stiffness = (rate * rate * share).min(steadiest / now.dt);
        let damping = (2.0 * vehicle.handling.value(Damping) * rate * share).min(steadiest);
        let most = if closing > 2.0 { MAX_CATCH } else { MAX_PUSH } * share * GRAVITY;
        let load = (stiffness * (pressed + sag) + damping * closing).clamp(0.0, most);
        let steer = state.steer;
        Some(Contact { wheel, steer, lever, normal, slope_normal, ground, share, load })
    };
    states.iter_mut().enumerate().filter_map(contact).collect()
}

impl Contact {
    /// How the ground under a vehicle moves, at its centre of mass.
    pub(super) fn ground(all: &[Self], now: &Situation) -> Option<Velocity> {
        let each = all.iter().map(|it| Velocity {
            linear: it.ground.velocity_at(now.centre) / all.len() as f64,
            angular: it.ground.velocity.angular / all.len() as f64,
        });
        each.reduce(|sum, one| sum + one)
    }
}
