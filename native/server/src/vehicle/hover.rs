//! Flight, for vehicles that are set to hover.

use glam::DVec3;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::vehicle::HandlingSetting::{Brake, HoverSpeed};

use super::MountedVehicle;
use super::gearbox::Effort;
use crate::physics::{GRAVITY, Load, PhysicsBody};

/// How quickly the climb, the drift and the turning follow the controls, per second.
const RESPONSE: f64 = 3.0;
/// Full lock turns it this many rad/s.
const TURN_RATE: f64 = 1.2;
/// It rights itself at this many rad/s for each radian of tilt.
const RIGHTING: f64 = 2.0;
/// How quickly it loses speed without throttle, per second.
const COASTING: f64 = 0.5;
/// Without a driver it sinks at no more than this many m/s.
const PARKING_SPEED: f64 = 2.0;

impl MountedVehicle {
    /// Adds what keeps a hovering vehicle up, level and on course. On the ground the wheels do that.
    pub(super) fn hover(
        &self,
        body: &PhysicsBody,
        world: &PhysicsWorld,
        effort: Effort,
        is_grounded: bool,
        load: &mut Load,
    ) {
        let (top_climb, lift) = (self.handling(HoverSpeed), f64::from(self.controls.lift));
        if top_climb == 0.0 || body.is_carried || is_grounded && lift <= 0.0 {
            return;
        }
        let (pose, velocity) = (body.pose(world), body.velocity(world));
        let climb = self.driver.map_or(-top_climb.min(PARKING_SPEED), |_| lift * top_climb);
        let up = GRAVITY * body.gravity_scale() + (climb - velocity.linear.y) * RESPONSE;

        let forward = pose.rotation * self.vehicle().forward().as_dvec3();
        let forward = forward.with_y(0.0).normalize_or_zero();
        let speed = velocity.linear.dot(forward);
        let drift = velocity.linear.with_y(0.0) - forward * speed;
        let brake = self.handling(Brake) * if self.controls.handbrake { 1.0 } else { effort.brake };
        let coasting = if effort.thrust == 0.0 { speed * COASTING } else { 0.0 };
        let ahead = effort.thrust - (speed * RESPONSE).clamp(-brake, brake) - coasting;
        load.force += (DVec3::Y * up + forward * ahead - drift * RESPONSE) * body.form.mass.mass();

        let level = (pose.rotation * DVec3::Y).cross(DVec3::Y) * RIGHTING;
        let spin = level - DVec3::Y * self.steering * TURN_RATE;
        let change = pose.rotation.inverse() * (spin - velocity.angular) * 2.0 * RESPONSE;
        load.torque += pose.rotation * (body.form.mass.reconstruct_inertia_matrix() * change);
    }
}
