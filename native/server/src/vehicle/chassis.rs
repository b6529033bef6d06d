//! One step of a vehicle: sets up Rapier's ray-cast wheels, and reads back what they did.

use std::f64::consts::TAU;

use glam::DVec3;
use rapier3d_f64::control::{DynamicRayCastVehicleController, Wheel, WheelTuning};
use rapier3d_f64::prelude::{PhysicsWorld, QueryFilter};
use zarith_core::Pose;
use zarith_core::vehicle::HandlingSetting::{
    self, Brake, Damping, Grip, SpringFrequency, SteerAngle, SteerEaseSpeed,
};
use zarith_core::vehicle::WheelSetting::{Driven, Handbrake, Radius, Steering, Travel};
use zarith_core::vehicle::{Vehicle, VehicleData};

use super::gearbox::{self, Effort};
use super::{MountedVehicle, loads};
use crate::physics::{GRAVITY, Load, PhysicsBody};

/// How fast the steering wheel turns, in full locks a second.
const STEERING_RATE: f64 = 4.0;
/// What slows a coasting vehicle: in m/s², and in m/s² for each (m/s)².
const ROLLING_RESISTANCE: f64 = 0.8;
const AIR_RESISTANCE: f64 = 0.00015;
/// A spring pushes with at most this many times its load, so a step does not throw the vehicle.
const MAX_PUSH: f64 = 3.0;
/// The share of its grip that a wheel keeps under the handbrake.
const HANDBRAKE_GRIP: f64 = 0.55;
/// Builds of whole blocks stand tall, so this share of the pitching under drive and brake is undone.
const ANTI_DIVE: f64 = 0.8;
/// Each of Rapier's wheels stops a fifth of a skid in a step, as if it held the whole mass and
/// could not turn it. Their stiffness, summed by how easily the body gives way, is kept to this:
/// from 10 on they would overshoot, and never come to rest.
const SKID_STIFFNESS: f64 = 7.5;

/// How far the springs give under the vehicle's own weight, and so how far a wheel can drop.
pub(super) fn sag(vehicle: &Vehicle) -> f64 {
    GRAVITY / (TAU * f64::from(vehicle.handling.get(SpringFrequency))).powi(2)
}

impl MountedVehicle {
    /// Adds the wheels' forces for the coming step. Rays miss colliders that are newer than the
    /// last step, so if `has_new_colliders` the last forces are repeated, though never twice.
    pub(super) fn step(
        &mut self,
        body: &PhysicsBody,
        world: &mut PhysicsWorld,
        has_new_colliders: bool,
    ) {
        let (dt, mass) = (world.integration_parameters.dt, body.form.mass.mass());
        let repeat = self.load.take().filter(|last| has_new_colliders && last.1 == mass);
        let (load, _) = repeat.unwrap_or_else(|| {
            let load = self.wheel_load(body, world);
            *self.load.insert((load, mass))
        });
        let rigid = &mut world.bodies[body.handle];
        rigid.add_force(load.force, false);
        rigid.add_torque(load.torque, false);

        let turn = f64::from(self.controls.right) - self.steering;
        self.steering = match turn.abs() <= STEERING_RATE * dt {
            true => self.controls.right.into(),
            false => self.steering + (STEERING_RATE * dt).copysign(turn),
        };
        let eased = (self.gauges().speed / self.handling(SteerEaseSpeed)).powi(2);
        let angle = self.steering * self.handling(SteerAngle) / (1.0 + eased);
        let VehicleData { vehicle, state } = &mut self.data;
        for (wheel, settings) in state.wheels.iter_mut().zip(&vehicle.wheels) {
            wheel.steer = angle * f64::from(settings.get(Steering));
            wheel.roll += state.gauges.speed * dt / f64::from(settings.get(Radius));
        }
    }

    pub(super) fn handling(&self, key: HandlingSetting) -> f64 {
        self.vehicle().handling.get(key).into()
    }

    fn wheel_load(&mut self, body: &PhysicsBody, world: &mut PhysicsWorld) -> Load {
        let (dt, mass) = (world.integration_parameters.dt, body.form.mass.mass());
        let (pose, before) = (body.pose(world), body.velocity(world));
        let effort = self.effort();
        let mut wheels = self.controller(body, effort, dt);
        let filter = QueryFilter::default().exclude_rigid_body(body.handle);
        let PhysicsWorld { broad_phase, narrow_phase, bodies, colliders, .. } = world;
        let dispatcher = narrow_phase.query_dispatcher();
        wheels.update_vehicle(
            dt,
            broad_phase.as_query_pipeline_mut(dispatcher, bodies, colliders, filter),
        );

        // Rapier strikes the body. A steady force instead leaves it still between steps, so it can
        // sleep, and still holds it up when a bump wakes it.
        let after = body.velocity(world);
        world.bodies[body.handle].set_linvel(before.linear, false);
        world.bodies[body.handle].set_angvel(before.angular, false);
        let spin = pose.rotation.inverse() * (after.angular - before.angular) / dt;
        let mut load = Load {
            force: (after.linear - before.linear) * mass / dt,
            torque: pose.rotation * (body.form.mass.reconstruct_inertia_matrix() * spin),
        };

        let centre = pose.to_world(body.form.mass.local_com);
        let touching = || wheels.wheels().iter().filter(|wheel| wheel.raycast_info().is_in_contact);
        load.torque -=
            touching().map(|wheel| anti_dive_impulse(wheel, &pose, centre)).sum::<DVec3>() / dt;
        let ground = touching().map(|wheel| ground_velocity(wheel, world)).sum::<DVec3>();
        let velocity = before.linear - ground / touching().count().max(1) as f64;
        load.force -= velocity * velocity.length() * AIR_RESISTANCE * mass;
        self.hover(body, world, effort, touching().count() > 0, &mut load);

        let VehicleData { vehicle, state } = &mut self.data;
        state.gauges.speed = velocity.dot(pose.rotation * vehicle.forward().as_dvec3());
        for (index, wheel) in wheels.wheels().iter().enumerate() {
            let travel = f64::from(vehicle.wheels[index].get(Travel));
            state.wheels[index].suspension = travel - wheel.raycast_info().suspension_length;
        }
        load
    }

    fn effort(&mut self) -> Effort {
        let VehicleData { vehicle, state } = &mut self.data;
        if self.driver.is_none() {
            state.gauges.rpm = 0.0;
            return Effort { thrust: 0.0, brake: 1.0 };
        }
        gearbox::run(&vehicle.engine, &mut state.gauges, self.controls.accelerate.into())
    }

    fn controller(
        &self,
        body: &PhysicsBody,
        effort: Effort,
        dt: f64,
    ) -> DynamicRayCastVehicleController {
        let VehicleData { vehicle, state } = &self.data;
        let (mass, centre) = (body.form.mass.mass(), body.form.mass.local_com);
        let hubs = Vec::from_iter(vehicle.wheels.iter().map(|wheel| wheel.hub().as_dvec3()));
        let shares = loads::shares(&hubs, centre);
        let driven = vehicle.wheels.iter().zip(&shares).filter(|(wheel, _)| wheel.is_on(Driven));
        let driven: f64 = driven.map(|(_, share)| share).sum();
        let (count, rate) = (hubs.len() as f64, TAU * self.handling(SpringFrequency));
        let axle = vehicle.right().as_dvec3();

        let mut controller = DynamicRayCastVehicleController::new(body.handle);
        for (index, settings) in vehicle.wheels.iter().enumerate() {
            let (share, lever) = (shares[index], hubs[index] - centre);
            // A light body between far wheels gives way so easily that full springs would shake it.
            let steadiest = 1.0 / (relative_mobility(body, lever, DVec3::Y) * count * dt);
            let damping = (2.0 * self.handling(Damping) * rate * share).min(steadiest);
            let is_held = self.controls.handbrake && settings.is_on(Handbrake);
            let tuning = WheelTuning {
                suspension_stiffness: (rate * rate * share).min(steadiest / dt),
                suspension_compression: damping,
                suspension_damping: damping,
                max_suspension_travel: f64::from(settings.get(Travel)) + sag(vehicle),
                side_friction_stiffness: SKID_STIFFNESS
                    / (relative_mobility(body, lever, axle) * count),
                friction_slip: self.handling(Grip) * if is_held { HANDBRAKE_GRIP } else { 1.0 },
                max_suspension_force: MAX_PUSH * share * mass * GRAVITY,
            };
            let mount = hubs[index] + DVec3::Y * f64::from(settings.get(Travel));
            let (length, radius) = (tuning.max_suspension_travel, settings.get(Radius).into());
            let wheel = controller.add_wheel(mount, DVec3::NEG_Y, axle, length, radius, &tuning);
            wheel.steering = -state.wheels[index].steer;
            let brake = self.handling(Brake) * if is_held { 2.0 } else { effort.brake };
            wheel.brake = (brake + ROLLING_RESISTANCE) * share * mass * dt;
            if settings.is_on(Driven) && !self.controls.handbrake {
                wheel.engine_force = effort.thrust * mass * share / driven;
            }
        }
        controller
    }
}

/// How many times more a push `along` moves the point at `lever` than it would move the centre of
/// mass. Both are in the grid's frame.
fn relative_mobility(body: &PhysicsBody, lever: DVec3, along: DVec3) -> f64 {
    body.response(&Pose::default(), along, lever).at(lever).dot(along) * body.form.mass.mass()
}

/// The part to undo of the angular impulse with which a wheel's drive or brake pitches the body.
fn anti_dive_impulse(wheel: &Wheel, pose: &Pose, centre: DVec3) -> DVec3 {
    let (contact, up) = (wheel.raycast_info(), pose.rotation * DVec3::Y);
    let along = contact.contact_normal_ws.cross(wheel.axle()).normalize_or_zero();
    let below = (contact.contact_point_ws - centre).project_onto_normalized(up);
    below.cross(along * wheel.forward_impulse) * ANTI_DIVE
}

fn ground_velocity(wheel: &Wheel, world: &PhysicsWorld) -> DVec3 {
    let contact = wheel.raycast_info();
    let ground = contact.ground_object.and_then(|collider| world.colliders.get(collider)?.parent());
    ground
        .map_or(DVec3::ZERO, |body| world.bodies[body].velocity_at_point(contact.contact_point_ws))
}
