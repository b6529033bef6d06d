//! What joints bear over a tick.
//!
//! Rapier tells only a joint's impulse in the last of a step's solver passes, and a blow is mostly
//! over by then. So the rest is found from the momentum that a body has lost to nothing else.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use rapier3d_f64::dynamics::{ImpulseJoint, JointAxesMask, RigidBodyHandle};
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::GroupId;

use crate::physics::body::{PhysicsBody, is_solved};
use crate::physics::{Physics, TICK};

/// A rope that is this many blocks short of its length bears nothing.
const SLACK: f64 = 0.02;

#[derive(Debug, Default)]
pub(super) struct Gauge {
    /// The groups at the ends of joints that can break.
    pub(super) watched: BTreeSet<GroupId>,
    /// Their velocities before the step.
    before: Vec<(GroupId, DVec3)>,
    readings: BTreeMap<u128, Reading>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    /// The N·s that it was seen to bear, and over how many seconds.
    steady: f64,
    seconds: f64,
    /// The N·s beyond that, which may be fewer than none.
    blows: f64,
}

impl Physics {
    /// Call it just before each step.
    pub(in crate::physics) fn set_gauges(&mut self) {
        let live = self.ties.gauge.watched.iter().filter(|id| self.is_live(**id));
        let before = live.map(|&id| (id, self.bodies[&id].velocity(&self.world).linear)).collect();
        self.ties.gauge.before = before;
    }

    /// Call it just after.
    pub(in crate::physics) fn read_gauges(&mut self) {
        let Self { ties, bodies, world, .. } = self;
        let moves = |body: RigidBodyHandle| is_solved(&world.bodies[body]);
        let mut blows = BTreeMap::<u128, f64>::new();
        for (id, before) in std::mem::take(&mut ties.gauge.before) {
            let Some(body) = bodies.get(&id).filter(|body| moves(body.handle)) else { continue };
            let attached = world.impulse_joints.attached_joints(body.handle).map(|it| it.3);
            let taut = Vec::from_iter(attached.filter(|joint| !is_slack(joint, world)));
            let seen: f64 = taut.iter().map(|joint| seen_impulse(joint, world)).sum();
            let (least, most) = held_back(body, before, world);
            // Several joints may pull against each other, which no momentum shows.
            let total = if taut.len() == 1 { seen.max(least).min(most) } else { seen.max(least) };
            for joint in &taut {
                let share = (total - seen) / taut.len() as f64;
                blows
                    .entry(joint.data.user_data)
                    .and_modify(|it| *it = it.max(share))
                    .or_insert(share);
            }
        }
        for (_, joint) in
            world.impulse_joints().filter(|it| moves(it.1.body1()) || moves(it.1.body2()))
        {
            let reading = ties.gauge.readings.entry(joint.data.user_data).or_default();
            reading.steady += seen_impulse(joint, world);
            reading.seconds += world.integration_parameters.dt;
            reading.blows += blows.get(&joint.data.user_data).unwrap_or(&0.0);
        }
    }

    /// The N that each joint which moved has borne, on average over the last tick.
    pub(crate) fn take_joint_forces(&mut self) -> impl Iterator<Item = (u128, f64)> + use<> {
        let readings = std::mem::take(&mut self.ties.gauge.readings).into_iter();
        readings.map(|(id, it)| (id, (it.steady / it.seconds + it.blows / TICK).max(0.0)))
    }
}

/// Over the last step, if all its passes were like the last.
fn seen_impulse(joint: &ImpulseJoint, world: &PhysicsWorld) -> f64 {
    let along = joint.data.limits[0].impulse + joint.data.motors[0].impulse;
    let locked = DVec3::new(joint.impulses[0], joint.impulses[1], joint.impulses[2]);
    locked.length().hypot(along) * world.integration_parameters.num_solver_iterations as f64
}

fn is_slack(joint: &ImpulseJoint, world: &PhysicsWorld) -> bool {
    let from = world.bodies[joint.body1()].position().transform_point(joint.data.local_anchor1());
    let to = world.bodies[joint.body2()].position().transform_point(joint.data.local_anchor2());
    joint.data.locked_axes.is_empty()
        && joint.data.limit_axes.contains(JointAxesMask::LIN_X)
        && from.distance(to) < joint.data.limits[0].max - SLACK
}

/// The least and the most N·s that a body's joints can have given it together in the last step.
/// Friction is not reported, so it counts for as much as it could have done.
fn held_back(body: &PhysicsBody, before: DVec3, world: &PhysicsWorld) -> (f64, f64) {
    let (rigid, seconds) = (&world.bodies[body.handle], world.integration_parameters.dt);
    let free = before + world.gravity * rigid.gravity_scale() * seconds;
    let mut rest = (rigid.linvel() - free) * rigid.mass() - rigid.user_force() * seconds;
    let touching = body.pairs(world).filter(|(pair, _)| pair.has_any_active_contact());
    let pressed = Vec::from_iter(touching.map(|(pair, _)| body.impulse_from(pair, world)));
    pressed.iter().for_each(|push| rest -= push);
    let grip = |push: &DVec3| push.length() * body.tuning.friction;
    let most = rest.length() + pressed.iter().map(grip).sum::<f64>();
    for push in &pressed {
        rest -= rest.reject_from_normalized(push.normalize_or_zero()).clamp_length_max(grip(push));
    }
    (rest.length(), most)
}
