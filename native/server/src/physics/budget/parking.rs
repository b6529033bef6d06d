//! Keeps the bodies that have had their share of a tick out of its other steps.
//!
//! They sleep, which keeps their contacts, but with their velocities. None does when the tick ends.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use zarith_core::GroupId;

use crate::physics::{Physics, Velocity};

/// With the velocities that Rapier takes from sleepers.
pub(in crate::physics) type Parked = BTreeMap<GroupId, Velocity>;

impl Physics {
    /// Has the coming step leave out these whole islands, and no others.
    pub(in crate::physics) fn park(&mut self, mut members: Vec<GroupId>, parked: &mut Parked) {
        members.sort_unstable();
        for (id, _) in parked.extract_if(.., |id, _| members.binary_search(id).is_err()) {
            self.end_lull(id);
            self.world.bodies[self.bodies[&id].handle].wake_up(true);
        }
        members.retain(|&id| !parked.contains_key(&id) && self.is_live(id));
        if !members.is_empty() {
            parked.extend(members.iter().map(|&id| (id, self.bodies[&id].velocity(&self.world))));
            self.lull(&members);
            members.iter().for_each(|id| self.restore(*id, parked[id]));
        }
    }

    /// Call it after each step. Returns those that have moved all the same, as after a blow.
    pub(in crate::physics) fn tend_parked(&mut self, parked: &mut Parked) -> Vec<GroupId> {
        if parked.is_empty() {
            return Vec::new();
        }
        let active = self.world.islands.active_bodies().filter_map(|handle| self.id_of(handle));
        let moved: FxHashSet<_> = active.collect();
        for (&id, velocity) in parked.iter_mut() {
            if moved.contains(&id) {
                *velocity = self.bodies[&id].velocity(&self.world);
            } else if self.bodies[&id].velocity(&self.world) != *velocity {
                self.restore(id, *velocity);
            }
        }
        parked.keys().copied().filter(|id| moved.contains(id)).collect()
    }

    fn restore(&mut self, id: GroupId, velocity: Velocity) {
        let rigid = &mut self.world.bodies[self.bodies[&id].handle];
        rigid.set_linvel(velocity.linear, false);
        rigid.set_angvel(velocity.angular, false);
    }
}
