//! Keeps bodies in line with their groups, and wakes those that a change concerns.

use std::collections::BTreeSet;

use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::QueryFilter;
use zarith_core::block::Kind;
use zarith_core::fault::trap;
use zarith_core::grid::{Block, Grid};
use zarith_core::{CellId, GroupId};

use super::body::{PhysicsBody, State, Tuning, to_rapier};
use super::terrain::Terrain;
use super::{Physics, Velocity, step};
use crate::group::Group;
use crate::group::table::Groups;

/// A change wakes the sleepers within this many blocks.
const WAKING_DISTANCE: f64 = 0.75;

impl Physics {
    pub(crate) fn is_simulated(&self, id: GroupId) -> bool {
        self.bodies.get(&id).is_some_and(PhysicsBody::is_simulated)
    }

    /// Tells whether a change from one block to another alters the shape or the mass of a body that
    /// has this grid afterwards. Neither the fluid in a cell nor loose blocks count, unless those
    /// are all that the group has.
    pub(crate) fn feels(&self, grid: &Grid) -> impl Fn(Option<Block>, Option<Block>) -> bool {
        let is_all_loose = grid.bricks().iter().all(|it| (it.live() & it.weighs()).is_empty());
        let substance = move |block: Option<Block>| {
            let block = block.filter(|block| is_all_loose || block.kind != Kind::Loose)?;
            let material = self.materials.get(block.state);
            Some((block.kind, &material.boxes, material.density))
        };
        move |old, new| substance(old) != substance(new)
    }

    /// Notes that the blocks of `cells` have changed.
    pub(crate) fn note_edit(&mut self, id: GroupId, cells: &[CellId]) {
        if !cells.is_empty() && self.bodies.contains_key(&id) {
            self.edited.entry(id).or_default().extend(cells.iter().map(|cell| cell.slot()));
        }
    }

    /// Notes that code has set a group's pose.
    pub(crate) fn note_move(&mut self, id: GroupId) {
        if self.bodies.contains_key(&id) {
            self.moved.insert(id);
        }
    }

    pub(crate) fn remove(&mut self, id: GroupId) {
        self.disturb_around(id);
        let Some(body) = self.bodies.remove(&id) else { return };
        self.world.remove_body(body.handle);
        self.awake.remove(&id);
        self.edited.remove(&id);
        self.moved.remove(&id);
        self.is_changed = true;
        self.simulated -= usize::from(body.is_simulated());
        if self.simulated == 0 {
            (self.world, self.terrain) = (step::new_world(), Terrain::default());
            self.bodies.clear();
            self.edited.clear();
            self.moved.clear();
            self.disturbed.clear();
        }
    }

    /// Has the simulation take over a driven group. With no `velocity` it starts asleep.
    pub(crate) fn simulate(
        &mut self,
        id: GroupId,
        group: &Group,
        tuning: Tuning,
        velocity: Option<Velocity>,
    ) {
        if let Some(obstacle) = self.bodies.remove(&id) {
            self.world.remove_body(obstacle.handle);
        }
        self.edited.remove(&id);
        self.moved.remove(&id);
        let mut body = PhysicsBody::new(id, &group.motion.pose(), &mut self.world);
        // Entered before it is shaped, so that a panic leaves it simulated.
        (body.tuning, body.state) = (tuning, State::Dormant);
        self.bodies.insert(id, body);
        self.simulated += 1;
        self.reshape(id, group, BTreeSet::new());
        let Some(body) = self.bodies.get_mut(&id) else { return };
        body.put_to_sleep(&mut self.world);
        if let Some(velocity) = velocity {
            body.set_velocity(velocity, &mut self.world);
            self.awake.insert(id);
        }
        self.is_changed = true;
    }

    /// Has a body follow edits of the bricks in `slots`.
    pub(crate) fn reshape(&mut self, id: GroupId, group: &Group, slots: BTreeSet<usize>) {
        if let Some(body) = self.bodies.get_mut(&id).filter(|_| !self.panics.is_frozen(id)) {
            self.panics.busy_with = Some(id);
            body.reshape(group.blocks.grid(), slots, &self.materials, &mut self.world);
            trap(format_args!("shape of {id}"));
            self.panics.busy_with = None;
            self.is_changed = true;
        }
    }

    /// Catches up with all groups, but for the moves of driven ones, which take a tick.
    pub(crate) fn sync(&mut self, groups: &Groups) {
        if self.simulated > 0 && self.bodies.len() < groups.len() {
            for (id, group) in groups.iter() {
                self.bodies.entry(id).or_insert_with(|| {
                    self.edited.entry(id).or_default();
                    PhysicsBody::new(id, &group.motion.pose(), &mut self.world)
                });
            }
        }
        let noted: Vec<_> = self.edited.keys().chain(&self.moved).copied().collect();
        for (id, group) in noted.into_iter().filter_map(|id| Some((id, groups.get(id)?))) {
            self.sync_one(id, group);
        }
    }

    pub(crate) fn sync_one(&mut self, id: GroupId, group: &Group) {
        if let Some(slots) = self.edited.remove(&id) {
            self.disturb_around(id);
            self.reshape(id, group, slots);
            self.wake(id);
        }
        if self.is_simulated(id) && self.moved.remove(&id) {
            self.teleport(id, group);
        }
    }

    pub(crate) fn teleport(&mut self, id: GroupId, group: &Group) {
        self.disturb_around(id);
        let Some(body) = self.bodies.get(&id) else { return };
        self.world.bodies[body.handle].set_position(to_rapier(&group.motion.pose()), true);
        self.is_changed = true;
        self.disturb_around(id);
        self.wake(id);
    }

    /// Does nothing to a driven group.
    pub(crate) fn wake(&mut self, id: GroupId) {
        if let Some(body) = self.bodies.get_mut(&id).filter(|body| body.is_simulated()) {
            body.set_velocity(body.velocity(&self.world), &mut self.world);
            self.awake.insert(id);
        }
    }

    /// Has the sleepers at a box of the world wake at the end of the tick.
    pub(crate) fn disturb(&mut self, area: Aabb) {
        if self.simulated > 0 {
            let section = (area.center() / 16.0).floor().as_ivec3().to_array();
            self.disturbed.entry(section).or_insert(area).merge(&area);
        }
    }

    /// Rapier must have taken in all changes, as this asks its broad phase.
    pub(crate) fn wake_disturbed(&mut self) {
        for area in std::mem::take(&mut self.disturbed).into_values() {
            let near: Vec<_> = self.groups_in(area.loosened(WAKING_DISTANCE)).collect();
            near.into_iter().for_each(|id| self.wake(id));
        }
    }

    /// Wakes and returns the dormant groups in `area`, which something is about to move through.
    pub(crate) fn rouse(&mut self, area: Aabb) -> Vec<GroupId> {
        let area = area.add_half_extents(DVec3::splat(WAKING_DISTANCE));
        let fixed = self.world.intersect_aabb_conservative(area, QueryFilter::only_fixed());
        let mut found: Vec<_> = fixed
            .filter_map(|(_, collider)| self.id_of(collider.parent()?))
            .filter(|id| self.bodies.get(id).is_some_and(|body| body.state == State::Dormant))
            .collect();
        found.sort_unstable();
        found.dedup();
        found.iter().for_each(|&id| self.wake(id));
        found
    }

    pub(crate) fn id_of(&self, body: rapier3d_f64::prelude::RigidBodyHandle) -> Option<GroupId> {
        self.world.bodies.get(body).map(|body| GroupId(body.user_data as u32))
    }

    pub(crate) fn groups_in(&self, area: Aabb) -> impl Iterator<Item = GroupId> {
        let colliders = self.world.intersect_aabb_conservative(area, QueryFilter::default());
        colliders.filter_map(|(_, collider)| self.id_of(collider.parent()?))
    }

    fn disturb_around(&mut self, id: GroupId) {
        let body = self.bodies.get(&id);
        if let Some(area) = body.and_then(|body| body.area(&body.pose(&self.world))) {
            self.disturb(area);
        }
    }
}
