//! Keeps bodies in line with their groups, and wakes those that a change concerns.

use std::collections::BTreeSet;

use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::QueryFilter;
use zarith_core::block::Kind;
use zarith_core::fault::trap;
use zarith_core::grid::Block;
use zarith_core::{GroupId, StateId};

use super::body::{PhysicsBody, State, group_of, to_rapier};
use super::colliders::announce;
use super::tangles::Tangles;
use super::terrain::Terrain;
use super::{Physics, SavedBody, step};
use crate::group::edits::Change;
use crate::group::table::Groups;

/// A change wakes the sleepers within this many blocks.
const WAKING_DISTANCE: f64 = 0.75;

impl Physics {
    pub(crate) fn is_simulated(&self, id: GroupId) -> bool {
        self.bodies.get(&id).is_some_and(PhysicsBody::is_simulated)
    }

    /// Notes the changes that alter a body's shape or mass. The fluid in a cell does not, nor does
    /// a loose block, unless the group has nothing firmer.
    pub(crate) fn note_edit(&mut self, groups: &Groups, id: GroupId, changes: &[Change]) {
        let Some(group) = groups.get(id).filter(|_| self.bodies.contains_key(&id)) else { return };
        let mut bricks = group.blocks.grid().bricks().iter();
        let is_all_loose = bricks.all(|brick| (brick.live() & brick.weighs()).is_empty());
        let substance = |block: Option<Block>| {
            let block = block.filter(|block| is_all_loose || block.kind != Kind::Loose)?;
            let material = groups.facts.material(block.state);
            Some((block.kind, &material.boxes, material.density))
        };
        for change in
            changes.iter().filter(|it| it.was_stand_in || substance(it.old) != substance(it.new))
        {
            self.edited.entry(id).or_default().insert(change.cell.slot());
        }
    }

    /// Notes that the blocks of some states weigh more or less than they did.
    pub(crate) fn note_new_weights(
        &mut self,
        groups: &Groups,
        has_changed: impl Fn(StateId) -> bool,
    ) {
        for (id, group) in groups.iter().filter(|(id, _)| self.bodies.contains_key(id)) {
            for (slot, brick) in group.blocks.grid().bricks().iter().enumerate() {
                if !brick.live_where(&has_changed).is_empty() {
                    self.edited.entry(id).or_default().insert(slot);
                }
            }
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
        self.stopped.remove(&id);
        self.edited.remove(&id);
        self.moved.remove(&id);
        self.changed.remove(&id);
        self.is_changed = true;
        self.simulated -= usize::from(body.is_simulated());
        if self.simulated == 0 {
            (self.world, self.terrain) = (step::new_world(), Terrain::default());
            self.bodies.clear();
            self.edited.clear();
            self.moved.clear();
            self.disturbed.clear();
            self.changed.clear();
            self.tangles = Tangles::default();
        }
    }

    /// Has the simulation take over a driven group.
    pub(crate) fn simulate(&mut self, groups: &Groups, id: GroupId, saved: SavedBody) {
        let Some(group) = groups.get(id) else { return };
        if let Some(obstacle) = self.bodies.remove(&id) {
            self.world.remove_body(obstacle.handle);
        }
        self.edited.remove(&id);
        self.moved.remove(&id);
        let mut body = PhysicsBody::new(id, &group.motion.pose(), &mut self.world);
        // Entered before it is shaped, so that a panic leaves it simulated.
        (body.tuning, body.state) = (saved.tuning, State::Dormant);
        self.bodies.insert(id, body);
        self.simulated += 1;
        self.tangles.placed.insert(id);
        self.reshape(groups, id, BTreeSet::new());
        let Some(body) = self.bodies.get_mut(&id) else { return };
        body.put_to_sleep(&mut self.world);
        if let Some(velocity) = saved.velocity {
            body.set_velocity(velocity, &mut self.world);
            self.awake.insert(id);
        }
        self.is_changed = true;
    }

    /// Has a body follow edits of the bricks in `slots`.
    pub(super) fn reshape(&mut self, groups: &Groups, id: GroupId, slots: BTreeSet<usize>) {
        if let Some(body) = self.bodies.get_mut(&id).filter(|_| !self.panics.is_frozen(id))
            && let Some(group) = groups.get(id)
        {
            self.panics.busy_with = Some(id);
            body.reshape(group, slots, &groups.facts, &mut self.world);
            trap(format_args!("shape of {id}"));
            self.panics.busy_with = None;
            self.is_changed = true;
            self.changed.insert(id);
        }
    }

    /// Catches up with all groups, but for the moves of driven ones, which take a tick.
    pub(super) fn sync(&mut self, groups: &Groups) {
        if self.simulated > 0 && self.bodies.len() < groups.len() {
            for (id, group) in groups.iter() {
                self.bodies.entry(id).or_insert_with(|| {
                    self.edited.entry(id).or_default();
                    self.tangles.placed.insert(id);
                    PhysicsBody::new(id, &group.motion.pose(), &mut self.world)
                });
            }
        }
        let noted: Vec<_> = self.edited.keys().chain(&self.moved).copied().collect();
        noted.into_iter().for_each(|id| self.sync_one(groups, id));
    }

    pub(super) fn sync_one(&mut self, groups: &Groups, id: GroupId) {
        if let Some(slots) = self.edited.remove(&id) {
            self.disturb_around(id);
            self.reshape(groups, id, slots);
            self.wake(id);
        }
        if self.is_simulated(id) && self.moved.remove(&id) {
            self.teleport(groups, id);
        }
    }

    pub(super) fn teleport(&mut self, groups: &Groups, id: GroupId) {
        self.disturb_around(id);
        let Some((body, group)) = self.bodies.get(&id).zip(groups.get(id)) else { return };
        self.world.bodies[body.handle].set_position(to_rapier(&group.motion.pose()), true);
        self.is_changed = true;
        self.changed.insert(id);
        self.tangles.placed.insert(id);
        self.disturb_around(id);
        self.wake(id);
    }

    /// Lets searches find the bodies that have changed since the last step.
    pub(super) fn announce_changed(&mut self) {
        for body in self.changed.iter().filter_map(|id| self.bodies.get(id)) {
            if let Some((whole, area)) =
                body.form.colliders.whole.zip(body.area(&body.pose(&self.world)))
            {
                announce(&mut self.world, whole, area);
            }
        }
    }

    /// Does nothing to a driven group.
    pub(crate) fn wake(&mut self, id: GroupId) {
        if let Some(body) = self.bodies.get_mut(&id).filter(|body| body.is_simulated()) {
            body.set_velocity(body.velocity(&self.world), &mut self.world);
            self.awake.insert(id);
        }
    }

    /// Has the sleepers at a box of the world wake at the end of the tick.
    pub(super) fn disturb(&mut self, area: Aabb) {
        if self.simulated > 0 {
            let section = (area.center() / 16.0).floor().as_ivec3().to_array();
            self.disturbed.entry(section).or_insert(area).merge(&area);
        }
    }

    /// Rapier must have taken in all changes, as this asks its broad phase.
    pub(super) fn wake_disturbed(&mut self) {
        let mut areas = Vec::from_iter(std::mem::take(&mut self.disturbed));
        areas.sort_unstable_by_key(|&(section, _)| section);
        for (_, area) in areas {
            let near: Vec<_> = self.groups_in(area.loosened(WAKING_DISTANCE)).collect();
            near.into_iter().for_each(|id| self.wake(id));
        }
    }

    /// Wakes and returns the dormant groups in `area`, which something is about to move through.
    pub(super) fn rouse(&mut self, area: Aabb) -> Vec<GroupId> {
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

    pub(super) fn id_of(&self, body: rapier3d_f64::prelude::RigidBodyHandle) -> Option<GroupId> {
        self.world.bodies.get(body).map(group_of)
    }

    pub(super) fn groups_in(&self, area: Aabb) -> impl Iterator<Item = GroupId> {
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
