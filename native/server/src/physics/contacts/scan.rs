//! Reads what the solver has done in a step.

use glam::DVec3;
use rapier3d_f64::geometry::ContactPair;
use rapier3d_f64::prelude::{PhysicsWorld, RigidBody};
use zarith_core::Pose;

use super::{Collision, HARMLESS_SPEED, Touch};
use crate::physics::Physics;
use crate::physics::body::{PhysicsBody, group_of, is_solved, pose_of};

/// The rest of a broad contact is found from these.
const MOST_VIOLENT_POINTS: usize = 64;

/// A point at which the last step has pushed a body away from something else.
pub(in crate::physics) struct Push {
    /// In the world, on the body and on the other.
    pub(in crate::physics) points: [DVec3; 2],
    /// The way that the body was pushed.
    pub(in crate::physics) normal: DVec3,
    pub(super) impulse: f64,
}

impl Physics {
    /// Call it after each step.
    pub(in crate::physics) fn scan_contacts(&mut self) {
        let Self { bodies, world, contacts, .. } = self;
        for (&id, &velocity) in &contacts.movers {
            let Some(body) = bodies.get(&id) else { continue };
            let rigid = &world.bodies[body.handle];
            for (pair, other) in body.pairs(world) {
                let other_id = other.map(group_of);
                let theirs = other_id.and_then(|it| contacts.movers.get(&it));
                let is_counted = theirs.is_some() && other_id < Some(id);
                if is_counted || !(is_solved(rigid) || other.is_some_and(is_solved)) {
                    continue;
                }
                let mut pushes = pushes(body, pair, world).peekable();
                if pushes.peek().is_none() {
                    continue;
                }
                let rank = |body: &RigidBody| (body.is_kinematic(), body.user_data);
                let first = other_id.filter(|_| other.is_some_and(|it| rank(it) < rank(rigid)));
                let key = first.map_or((id, other_id), |first| (first, Some(id)));
                let collision = contacts.found.entry(key).or_default();
                let poses = [body.pose(world), other.map_or_else(Pose::default, pose_of)];
                for Push { points, normal, impulse } in pushes {
                    let own = velocity.at(points[0] - rigid.center_of_mass());
                    let theirs = other.zip(theirs).map_or(DVec3::ZERO, |(other, velocity)| {
                        velocity.at(points[1] - other.center_of_mass())
                    });
                    let points = [0, 1].map(|side| poses[side].to_local(points[side]));
                    let approach = [-own.dot(normal), theirs.dot(normal)];
                    let touch = Touch { points, normal, approach, impulse };
                    match first {
                        None => collision.add(touch, poses),
                        Some(_) => collision.add(touch.reversed(), [poses[1], poses[0]]),
                    }
                }
            }
        }
    }
}

impl Collision {
    fn add(&mut self, touch: Touch, poses: [Pose; 2]) {
        let speed = touch.speed();
        // A heavy group's weight must not outdo a blow elsewhere on it.
        let force = |touch: &Touch| touch.impulse * touch.speed().max(f64::EPSILON);
        if force(&touch) >= force(&self.hardest) {
            (self.hardest, self.poses) = (touch, poses);
        }
        (self.impulse, self.speed) = (self.impulse + touch.impulse, self.speed.max(speed));
        if speed > HARMLESS_SPEED {
            let energy = touch.impulse * (speed - HARMLESS_SPEED.powi(2) / speed) / 2.0;
            self.energy += energy;
            self.moment += touch.points[0] * energy;
            self.violent.extend((self.violent.len() < MOST_VIOLENT_POINTS).then_some(touch.points));
        }
    }
}

impl Touch {
    fn speed(&self) -> f64 {
        self.approach[0] + self.approach[1]
    }

    fn reversed(mut self) -> Self {
        self.points.reverse();
        self.approach.reverse();
        Self { normal: -self.normal, ..self }
    }
}

/// Those of one of the body's [pairs](PhysicsBody::pairs).
pub(in crate::physics) fn pushes<'a>(
    body: &PhysicsBody,
    pair: &'a ContactPair,
    world: &'a PhysicsWorld,
) -> impl Iterator<Item = Push> + use<'a> {
    let handle = body.handle;
    pair.solver_manifolds().iter().flat_map(move |manifold| {
        manifold.data.solver_contacts.iter().filter_map(move |contact| {
            let [index] = contact.contact_indices();
            let impulse = manifold.points.get(index as usize)?.data.impulse;
            (impulse > 0.0).then(|| {
                let (a, b) = manifold.data.solver_contact_world_points(contact, &world.bodies);
                match manifold.data.rigid_body1 == Some(handle) {
                    true => Push { points: [a, b], normal: -manifold.data.normal, impulse },
                    false => Push { points: [b, a], normal: manifold.data.normal, impulse },
                }
            })
        })
    })
}
