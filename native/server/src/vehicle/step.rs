//! One step of a vehicle: each part pushes, and then the wheels.

use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::vehicle::{Condition, Drive, Gauges, Part, VehicleData};

use super::MountedVehicle;
use super::parts::{envelope, hover, hull, rocket, rotor, wings};
use super::situation::{Acceleration, Situation};
use super::wheels::gearbox;
use crate::physics::{Medium, PhysicsBody};

/// How fast the steering wheel turns, in full locks a second.
const STEERING_RATE: f64 = 4.0;

impl MountedVehicle {
    /// Adds the forces for the coming step.
    pub(super) fn step(
        &mut self,
        body: &PhysicsBody,
        medium: Medium,
        world: &mut PhysicsWorld,
        has_new_colliders: bool,
    ) {
        let (wanted, steering) = (f64::from(self.controls.right), self.gauges().steering);
        let turn = STEERING_RATE * world.integration_parameters.dt;
        self.gauges().steering = wanted.clamp(steering - turn, steering + turn);
        let input = (self.driver.map(|_| self.controls), self.gauges().steering);
        let Some(now) = Situation::new(self.vehicle(), input, body, medium, world) else { return };
        let load = now.load(self.accelerate(&now, has_new_colliders));
        let rigid = &mut world.bodies[body.handle];
        rigid.add_force(load.force, false);
        rigid.add_torque(load.torque, false);
    }

    fn accelerate(&mut self, now: &Situation, has_new_colliders: bool) -> Acceleration {
        let VehicleData { vehicle, state } = &mut self.data;
        let effort = gearbox::effort(vehicle, &mut state.gauges, now, self.memory.is_parked);
        self.memory.is_parked = effort.is_parked;
        state.gauges = Gauges {
            speed: now.velocity.linear.dot(now.forward),
            throttle: now.pedal().abs(),
            condition: Condition::Normal,
            ..state.gauges
        };
        if let Some(righting) = self.righting.push(now, &mut state.gauges) {
            return righting;
        }

        let (on_wheels, memory) = (self.wheels.is_grounded(), &mut self.memory);
        let mut all = hover::push(vehicle, now, effort, on_wheels);
        // A hand that holds it has taken over from its parts.
        for part in vehicle.parts.iter().filter(|_| !now.body.is_carried) {
            let gauges = &mut state.gauges;
            all += match part {
                Part::Hull(it) => hull::push(it, now, vehicle.drive(), gauges),
                Part::Envelope(it) => envelope::push(it, now, &mut memory.height, gauges),
                Part::Wings(it) => wings::push(it, now, on_wheels, &mut memory.is_stalled, gauges),
                Part::Rotor(it) => rotor::push(it, now, on_wheels, &mut memory.height, gauges),
                Part::Rocket(it) => rocket::push(it, now, on_wheels, &mut memory.tank, gauges),
                // Balance acts through the wheels.
                _ => continue,
            };
        }
        all += self.wheels.push(&mut self.data, now, effort, all, has_new_colliders);
        // A car's engine and gears set its top speed, so air does not hold it back on the road.
        if self.data.vehicle.drive() == Drive::Car && on_wheels && now.afloat == 0.0 {
            all.linear -= now.forward * now.drag.dot(now.forward);
        }
        all
    }
}
