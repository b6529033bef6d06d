//! What every part of a vehicle knows in one step, and what it answers with.

use std::ops::AddAssign;

use glam::{DMat3, DQuat, DVec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::Pose;
use zarith_core::vehicle::{Controls, Vehicle};

use crate::Velocity;
use crate::physics::{GRAVITY, Load, Medium, PhysicsBody};

/// A vehicle turns toward the tilt that it wants at this many rad/s for each radian off, in units
/// of its agility...
const TILT_RATE: f64 = 0.4;
/// ...and its ends swing no faster than this many m/s more than it travels.
const SWING_SPEED: f64 = 3.0;
/// A contact whose normal points this far up carries weight.
const FLOOR: f64 = 0.5;

/// Parts answer with accelerations, so that a build drives alike whatever its mass and inertia.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Acceleration {
    /// Of the centre of mass, in m/s².
    pub(super) linear: DVec3,
    /// In rad/s².
    pub(super) angular: DVec3,
}

/// All vectors are in the world's frame.
pub(super) struct Situation<'a> {
    pub(super) body: &'a PhysicsBody,
    pub(super) world: &'a PhysicsWorld,
    /// Seconds in the step.
    pub(super) dt: f64,
    pub(super) pose: Pose,
    pub(super) centre: DVec3,
    pub(super) velocity: Velocity,
    pub(super) mass: f64,
    pub(super) gravity: f64,
    /// Around its blocks, in the grid's frame.
    pub(super) bounds: Aabb,
    pub(super) forward: DVec3,
    pub(super) up: DVec3,
    /// `forward` made level.
    pub(super) heading: DVec3,
    /// The share of its weight that a fluid carries, up to 1.
    pub(super) afloat: f64,
    /// What water and air take off its velocity, in m/s².
    pub(super) drag: DVec3,
    /// The velocity of the water that it is in.
    pub(super) current: DVec3,
    pub(super) has_driver: bool,
    pub(super) controls: Controls,
    /// Follows `controls.right`, but smoothly.
    pub(super) steering: f64,
}

impl<'a> Situation<'a> {
    pub(super) fn new(
        vehicle: &Vehicle,
        (controls, steering): (Option<Controls>, f64),
        body: &'a PhysicsBody,
        medium: Medium,
        world: &'a PhysicsWorld,
    ) -> Option<Self> {
        let (pose, mass) = (body.pose(world), body.form.mass.mass());
        let forward = pose.rotation * vehicle.forward().as_dvec3();
        Some(Self {
            body,
            world,
            dt: world.integration_parameters.dt,
            pose,
            centre: pose.to_world(body.form.mass.local_com),
            velocity: body.velocity(world),
            mass,
            gravity: GRAVITY * body.gravity_scale(),
            bounds: body.form.bounds.filter(|_| mass > 0.0)?,
            forward,
            up: pose.rotation * DVec3::Y,
            heading: forward.with_y(0.0).normalize_or(DVec3::Z),
            afloat: (medium.buoyancy / (mass * GRAVITY)).clamp(0.0, 1.0),
            drag: medium.drag / mass,
            current: medium.current,
            has_driver: controls.is_some(),
            controls: controls.unwrap_or_default(),
            steering,
        })
    }

    pub(super) fn pedal(&self) -> f64 {
        self.controls.accelerate.into()
    }

    pub(super) fn lift(&self) -> f64 {
        self.controls.lift.into()
    }

    /// The level direction to the driver's right.
    pub(super) fn abeam(&self) -> DVec3 {
        self.heading.cross(DVec3::Y)
    }

    /// Its speed along the heading.
    pub(super) fn headway(&self) -> f64 {
        self.velocity.linear.dot(self.heading)
    }

    /// Whether its blocks stand on something.
    pub(super) fn is_supported(&self) -> bool {
        self.world.bodies[self.body.handle].colliders().iter().any(|&own| {
            self.world.contact_pairs_with(own).any(|pair| {
                let up = if pair.collider1 == own { -1.0 } else { 1.0 };
                let mut touching = pair.solver_manifolds().iter().map(|manifold| &manifold.data);
                touching.any(|it| it.num_active_contacts() > 0 && it.normal.y * up > FLOOR)
            })
        })
    }

    /// The rad/s to the right that the steering asks of a hull, which are fewer if it is long.
    pub(super) fn helm_rate(&self, fastest: f64) -> f64 {
        let half = self.bounds.half_extents();
        self.steering * fastest.min((SWING_SPEED + self.headway().abs()) / half.x.max(half.z))
    }

    /// What brings its spin to `spin`, at `agility` times the difference a second.
    pub(super) fn spin_toward(&self, spin: DVec3, agility: f64) -> DVec3 {
        let damping = self.world.bodies[self.body.handle].angular_damping();
        (spin - self.velocity.angular) * agility + spin * damping
    }

    /// The spin that tilts its up toward `up`.
    pub(super) fn tilting(&self, up: DVec3, agility: f64) -> DVec3 {
        DQuat::from_rotation_arc(self.up, up).to_scaled_axis() * agility * TILT_RATE
    }

    /// What tilts it toward `up` while it turns right at `turn` rad/s.
    pub(super) fn attitude(&self, up: DVec3, turn: f64, agility: f64) -> DVec3 {
        self.spin_toward(self.tilting(up, agility) - DVec3::Y * turn, agility)
    }

    /// What takes `rate` of a velocity off each second, without ever reversing it.
    pub(super) fn damp(&self, velocity: DVec3, rate: f64) -> DVec3 {
        -velocity * rate / (1.0 + rate * self.dt)
    }

    /// Takes the moment of an acceleration about the centre of mass to the angular one that it gives.
    pub(super) fn turning(&self) -> DMat3 {
        let rotation = DMat3::from_quat(self.pose.rotation);
        let inverse = self.body.form.mass.reconstruct_inverse_inertia_matrix();
        rotation * inverse * rotation.transpose() * self.mass
    }

    /// All that acts on it but for its own parts and its contacts.
    pub(super) fn outside(&self) -> Acceleration {
        let rigid = &self.world.bodies[self.body.handle];
        Acceleration {
            linear: rigid.user_force() / self.mass - DVec3::Y * self.gravity,
            angular: self.turning() * rigid.user_torque() / self.mass,
        }
    }

    pub(super) fn load(&self, acceleration: Acceleration) -> Load {
        let turn = self.pose.rotation.inverse() * acceleration.angular;
        let torque = self.pose.rotation * (self.body.form.mass.reconstruct_inertia_matrix() * turn);
        Load { force: acceleration.linear * self.mass, torque }
    }
}

impl AddAssign for Acceleration {
    fn add_assign(&mut self, other: Self) {
        self.linear += other.linear;
        self.angular += other.angular;
    }
}
