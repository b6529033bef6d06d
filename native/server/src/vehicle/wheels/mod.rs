//! Wheels: each is a ray on a spring, with a tyre at its end.

mod balance;
pub(super) mod fitting;
mod footing;
pub(super) mod gearbox;
mod loads;
mod springs;
mod tyres;

use footing::Footing;
use gearbox::Effort;
use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use springs::Contact;
use zarith_core::vehicle::HandlingSetting::{SteerAngle, SteerEaseSpeed};
use zarith_core::vehicle::WheelSetting::{Radius, Steering, Travel};
use zarith_core::vehicle::{Drive, Part, Vehicle, VehicleData};

use super::situation::{Acceleration, Situation};
use crate::Velocity;
use crate::physics::GRAVITY;

/// What slows a vehicle, in m/s² for each (m/s)².
const AIR_RESISTANCE: f64 = 0.00015;
/// Faster than this many m/s over the ground, it feels its way even without throttle.
const ROLLING: f64 = 0.3;
/// On steps the engine stops pulling at this many m/s. Faster, each crest would be a jump.
const ROUGH_SPEED: f64 = 16.0;
/// Against a step it pulls with this share of its thrust, or friction would hold its floor down.
const EASING: f64 = 0.15;
/// How firmly a driver keeps a leaping car level.
const LEAP_AGILITY: f64 = 4.0;

/// What a vehicle's wheels carry from one step to the next.
#[derive(Debug, Default)]
pub(super) struct Wheels {
    footing: Footing,
    /// How what it stands on moves at its centre of mass.
    ground: Option<Velocity>,
    /// What they did in the last step, and the mass then, unless that was a repeat.
    last: Option<(Acceleration, f64)>,
}

impl Wheels {
    pub(super) fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// Around all that they can touch, in the grid's frame.
    pub(super) fn reach(&self, vehicle: &Vehicle) -> Option<Aabb> {
        let wheels = vehicle.wheels.iter().map(|wheel| {
            let (hub, down) = (wheel.hub().as_dvec3(), wheel.value(Radius) + springs::sag(vehicle));
            Aabb::new(hub - DVec3::Y * down, hub + DVec3::Y * wheel.value(Travel))
        });
        wheels.chain(self.footing.reach()).reduce(|all, wheel| all.merged(&wheel))
    }

    /// What they add to the acceleration by the other `parts`. Rays miss colliders that are newer
    /// than the last step, so if `has_new_colliders` they repeat themselves, though never twice.
    pub(super) fn push(
        &mut self,
        data: &mut VehicleData,
        now: &Situation,
        effort: Effort,
        parts: Acceleration,
        has_new_colliders: bool,
    ) -> Acceleration {
        if data.vehicle.wheels.is_empty() {
            return Acceleration::default();
        }
        self.footing.age(now.dt);
        let repeat = self.last.take().filter(|last| has_new_colliders && last.1 == now.mass);
        let (acceleration, _) = repeat.unwrap_or_else(|| {
            let acceleration = self.carry(data, now, effort, parts);
            *self.last.insert((acceleration, now.mass))
        });

        let VehicleData { vehicle, state } = data;
        let speed = self.over_ground(now).dot(now.forward);
        state.gauges.speed = speed;
        for (wheel, settings) in state.wheels.iter_mut().zip(&vehicle.wheels) {
            wheel.steer = lock(vehicle, now, speed) * settings.value(Steering);
            wheel.roll += speed * now.dt / settings.value(Radius);
        }
        acceleration
    }

    fn over_ground(&self, now: &Situation) -> DVec3 {
        now.velocity.linear - self.ground.unwrap_or_default().linear
    }

    fn carry(
        &mut self,
        VehicleData { vehicle, state }: &mut VehicleData,
        now: &Situation,
        mut effort: Effort,
        parts: Acceleration,
    ) -> Acceleration {
        let travel = self.over_ground(now).with_y(0.0);
        let is_under_way = effort.thrust != 0.0 || travel.length() > ROLLING;
        let ramp = self.footing.ramp(vehicle, now, is_under_way.then_some((travel, effort.thrust)));
        if ramp.is_some_and(|ramp| ramp.is_rough) && travel.length() > ROUGH_SPEED {
            effort.thrust = 0.0;
        } else if ramp.is_some_and(|ramp| ramp.is_blocked) {
            effort.thrust *= EASING;
        }
        let lean = vehicle.parts.iter().find_map(|part| match part {
            Part::Balance(balance) => Some(balance),
            _ => None,
        });
        let contacts = springs::contacts(vehicle, &mut state.wheels, now, ramp, lean.is_some());
        self.ground = Contact::ground(&contacts, now);

        let velocity = self.over_ground(now);
        let mut all = Acceleration::default();
        all.linear -= velocity * velocity.length() * AIR_RESISTANCE;
        let Some(ground) = self.ground else {
            let is_leaping = now.has_driver && now.afloat == 0.0 && now.up.y > 0.3;
            if is_leaping && vehicle.drive() <= Drive::Motorcycle && !now.is_supported() {
                all.angular = now.attitude(DVec3::Y, 0.0, LEAP_AGILITY);
            }
            return all;
        };
        let mut others = now.outside();
        others += parts;
        others += all;
        all += tyres::grip(vehicle, &contacts, now, effort, others, lean.is_some());
        if let Some(settings) = lean {
            let lock = lock(vehicle, now, velocity.dot(now.forward));
            all.angular = balance::hold(vehicle, settings, &contacts, now, ground, lock);
            if effort.is_parked {
                // With its floor on a step, a wheel that just touches must not rock it for ever.
                let carried: f64 = contacts.iter().map(|contact| contact.load).sum();
                all.angular *= (carried / (GRAVITY / 2.0)).min(1.0);
            }
        }
        all
    }
}

/// The radians to the right that a wheel which steers fully is turned by.
fn lock(vehicle: &Vehicle, now: &Situation, speed: f64) -> f64 {
    let eased = (speed / vehicle.handling.value(SteerEaseSpeed)).powi(2);
    now.steering * vehicle.handling.value(SteerAngle) / (1.0 + eased)
}
