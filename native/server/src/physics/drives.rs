//! How wheels and the like take part in a step.

use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::GroupId;

use super::Physics;
use super::body::{PhysicsBody, to_rapier};

/// A body faster than this many m/s wakes a vehicle that may be standing on it.
const WAKING_SPEED: f64 = 0.02;

/// What the water and the air around a body do to it in one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium {
    /// Upward, in newtons, at the full strength of gravity.
    pub(crate) buoyancy: f64,
    pub(crate) drag: DVec3,
    /// The velocity of the fluid.
    pub(crate) current: DVec3,
}

/// What pushes groups of its own accord. It outlasts their bodies.
pub(crate) trait Drives {
    /// The groups that have a drive, each with whether it must stay awake although it may stand still.
    fn groups(&self) -> impl Iterator<Item = (GroupId, bool)>;
    fn acts_on(&self, id: GroupId) -> bool;
    /// Around all that a group's drive can touch, in the grid's frame.
    fn reach(&self, id: GroupId) -> Option<Aabb>;
    /// Adds the forces for the coming step. Rays miss colliders that are newer than the last one.
    fn push(
        &mut self,
        id: GroupId,
        body: &PhysicsBody,
        medium: Medium,
        world: &mut PhysicsWorld,
        has_new_colliders: bool,
    );
}

impl Physics {
    /// The box of the world that a body's drive can touch.
    pub(super) fn drive_area(&self, drives: &impl Drives, id: GroupId) -> Option<Aabb> {
        Some(drives.reach(id)?.transform_by(&to_rapier(&self.bodies.get(&id)?.pose(&self.world))))
    }

    /// Wheels are rays, so Rapier does not know that a vehicle rests on something, or is driven.
    pub(super) fn wake_drives(&mut self, drives: &impl Drives) {
        let moves = |other: GroupId| {
            self.bodies.get(&other).is_some_and(|body| {
                let rigid = &self.world.bodies[body.handle];
                let speed = rigid.linvel().length() + rigid.angvel().length() * body.form.radius();
                self.moved.contains(&other) || speed > WAKING_SPEED
            })
        };
        let is_disturbed = |id: GroupId| {
            self.drive_area(drives, id).is_some_and(|area| {
                self.disturbed.values().any(|changed| changed.intersects(&area))
                    || self.groups_in(area).any(|other| other != id && moves(other))
            })
        };
        let due = drives.groups().filter(|&(id, is_busy)| is_busy || is_disturbed(id));
        for (id, _) in Vec::from_iter(due) {
            self.wake(id);
        }
    }
}
