//! Groups that are inside each other come apart, or the lighter stands still.
//!
//! Contacts cannot part them, since they push every way at once, and there may be millions.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::{ActiveHooks, PhysicsWorld};
use zarith_core::{Direction, GroupId, Pose};

use super::body::{PhysicsBody, State, group_of, to_rapier};
use super::overlap::{Overlap, Placed};
use super::{Drives, Physics};
use crate::group::table::Groups;

/// Groups that are put this many boxes into each other are tangled before any step.
const MANY_BOXES: usize = 256;
/// Others are once a contact has been this many blocks deep for this many ticks.
const DEEP: f64 = 0.2;
const PATIENCE: u8 = 20;
/// A group of up to this many blocks is moved out by up to [`FARTHEST`] strides, if that frees it.
const MOVABLE: usize = 2048;
const STRIDE: f64 = 0.25;
const FARTHEST: u32 = 8;

/// The pairs of groups that pass through each other until they are apart.
#[derive(Debug, Default)]
pub(super) struct Tangles {
    /// By the one that stands still and then the other, the slot at which they last overlapped.
    pairs: BTreeMap<(GroupId, GroupId), usize>,
    /// The groups that have been put somewhere since the last tick.
    pub(super) placed: BTreeSet<GroupId>,
    /// For each body with a deep contact, the group that it is with and for how many ticks.
    deep: BTreeMap<GroupId, (GroupId, u8)>,
}

impl Tangles {
    pub(super) fn joins(&self, a: GroupId, b: GroupId) -> bool {
        self.pairs.contains_key(&(a, b)) || self.pairs.contains_key(&(b, a))
    }

    fn holds(&self, id: GroupId) -> bool {
        self.pairs.range((id, GroupId(0))..=(id, GroupId(u32::MAX))).next().is_some()
    }

    /// Looks at the contacts of a body that has just moved.
    pub(super) fn watch(&mut self, id: GroupId, body: &PhysicsBody, world: &PhysicsWorld) {
        let deep = body.pairs(world).find_map(|(pair, other)| {
            let other = group_of(other?);
            pair.find_deepest_contact().is_some_and(|it| it.1.dist < -DEEP).then_some(other)
        });
        let ticks = self.deep.remove(&id).map_or(0, |(_, ticks)| ticks);
        self.deep.extend(deep.map(|other| (id, (other, ticks + 1))));
    }
}

impl Physics {
    pub(super) fn untangle(&mut self, groups: &mut Groups, drives: &impl Drives) {
        let placed = std::mem::take(&mut self.tangles.placed);
        self.release(groups, &placed);
        for &id in &placed {
            if groups.get(id).is_none_or(|group| group.blocks.grid().len() < MANY_BOXES) {
                continue;
            }
            for other in
                self.neighbours(id, 0.0).into_iter().filter(|it| *it < id || !placed.contains(it))
            {
                if self
                    .overlap(groups, id, other, DVec3::ZERO)
                    .is_some_and(|it| it.is_at_least(MANY_BOXES))
                {
                    self.part(groups, id, other);
                }
            }
        }
        self.tangles.deep.retain(|id, _| self.awake.contains(id));
        let stuck = self.tangles.deep.extract_if(.., |_, (_, ticks)| *ticks >= PATIENCE);
        for (id, (other, _)) in Vec::from_iter(stuck) {
            if self.overlap(groups, id, other, DVec3::ZERO).is_some_and(|it| it.find(0).is_some()) {
                self.part(groups, id, other);
            }
        }
        // Whoever steers or carries one may take it out.
        let mut held: BTreeSet<_> = self.tangles.pairs.keys().map(|pair| pair.0).collect();
        if !held.is_empty() {
            drives.groups().filter(|it| it.1).for_each(|(id, _)| _ = held.remove(&id));
        }
        for id in held.intersection(&self.awake) {
            if let Some(body) = self.bodies.get_mut(id).filter(|body| !body.is_carried) {
                body.put_to_sleep(&mut self.world);
            }
        }
    }

    /// Has Rapier ask about the pairs of each tangled body, whose colliders may be new.
    pub(super) fn hook_tangles(&mut self) {
        let held: BTreeSet<_> = self.tangles.pairs.keys().map(|pair| pair.0).collect();
        held.into_iter().for_each(|id| self.set_filtered(id, true));
    }

    fn set_filtered(&mut self, id: GroupId, is_filtered: bool) {
        let Some(body) = self.bodies.get(&id) else { return };
        for collider in self.world.bodies[body.handle].colliders().to_vec() {
            let mut hooks = self.world.colliders[collider].active_hooks();
            if hooks.contains(ActiveHooks::FILTER_CONTACT_PAIRS) != is_filtered {
                hooks.toggle(ActiveHooks::FILTER_CONTACT_PAIRS);
                self.world.colliders[collider].set_active_hooks(hooks);
            }
        }
    }

    /// Ends the tangles of those that have come apart.
    fn release(&mut self, groups: &Groups, placed: &BTreeSet<GroupId>) {
        for ((id, other), slot) in self.tangles.pairs.clone() {
            let stirs = |id| {
                [&self.awake, &self.moved, placed].iter().any(|set| set.contains(&id))
                    || !self.bodies.contains_key(&id)
            };
            if !stirs(id) && !stirs(other) {
                continue;
            }
            let overlap = self.overlap(groups, id, other, DVec3::ZERO);
            if let Some(slot) =
                overlap.filter(|_| self.is_simulated(id)).and_then(|it| it.find(slot))
            {
                self.tangles.pairs.insert((id, other), slot);
            } else {
                self.tangles.pairs.remove(&(id, other));
                self.set_filtered(id, false);
                self.tangles.placed.insert(id);
                self.wake(id);
            }
        }
    }

    fn part(&mut self, groups: &mut Groups, a: GroupId, b: GroupId) {
        let is_free = |id| self.is_simulated(id) && groups.get(id).is_some_and(|it| !it.is_fixed);
        // One that lies dormant may be kept there by its owner's lock, so the other gives way first.
        let firmness = |id| {
            let body = &self.bodies[&id];
            (!is_free(id), body.state == State::Dormant, body.form.mass.mass())
        };
        let (id, other) = if (firmness(a), b) < (firmness(b), a) { (a, b) } else { (b, a) };
        if !is_free(id) || self.tangles.joins(a, b) || self.passes_through(a, b) {
            return;
        }
        if !self.tangles.holds(id) {
            if let Some((shift, group)) = self.way_out(groups, id).zip(groups.get_mut(id)) {
                let pose = group.motion.pose();
                group.motion.set(Pose { origin: pose.origin + shift, ..pose });
                return self.teleport(groups, id);
            }
            let place = self.place(id).floor();
            log::warn!("{id} at {place} is inside {other}, and stands still until they are apart");
        }
        self.tangles.pairs.insert((id, other), 0);
    }

    /// The shortest move that takes a body out of all others, and through no terrain.
    fn way_out(&self, groups: &Groups, id: GroupId) -> Option<DVec3> {
        groups.get(id).filter(|group| group.blocks.grid().len() <= MOVABLE)?;
        let (body, others) = (&self.bodies[&id], self.neighbours(id, STRIDE * f64::from(FARTHEST)));
        let pose = body.pose(&self.world);
        let is_open = |shift: &DVec3| {
            let mut cells = body.form.samples.iter().map(|&at| (pose.to_world(at) + shift).floor());
            cells.all(|at| self.terrain.block(at.as_ivec3()).is_some_and(|it| !it.is_solid_cube()))
        };
        let frees = |&shift: &DVec3| {
            let mut overlaps = others.iter().filter_map(|&it| self.overlap(groups, id, it, shift));
            overlaps.all(|overlap| overlap.find(0).is_none())
        };
        let along = |side: Direction| {
            let shifts =
                (1..=FARTHEST).map(|step| side.offset().as_dvec3() * STRIDE * f64::from(step));
            shifts.take_while(is_open).find(frees)
        };
        // Under a deck is no place for what was stuck in it, so up counts as a third of the way.
        let cost = |shift: &DVec3| shift.length() / if shift.y > 0.0 { 3.0 } else { 1.0 };
        Direction::ALL.into_iter().filter_map(along).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The other groups within `margin` of a body's box, unless both are driven.
    fn neighbours(&self, id: GroupId, margin: f64) -> BTreeSet<GroupId> {
        let area = self.bodies.get(&id).and_then(|body| body.area(&body.pose(&self.world)));
        let near = area.into_iter().flat_map(|area| self.groups_in(area.loosened(margin)));
        near.filter(|&it| it != id && (self.is_simulated(id) || self.is_simulated(it))).collect()
    }

    /// With the first group moved by `shift`.
    fn overlap<'a>(
        &'a self,
        groups: &'a Groups,
        a: GroupId,
        b: GroupId,
        shift: DVec3,
    ) -> Option<Overlap<'a>> {
        let placed = |id, shift| {
            let (body, group) = self.bodies.get(&id).zip(groups.get(id))?;
            let pose = group.motion.pose();
            let pose = to_rapier(&Pose { origin: pose.origin + shift, ..pose });
            Some(Placed { grid: group.blocks.grid(), form: &body.form, pose })
        };
        Some(Overlap::new(placed(a, shift)?, placed(b, DVec3::ZERO)?, &groups.facts))
    }
}
