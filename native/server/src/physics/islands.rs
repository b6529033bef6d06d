//! Bodies that can only move together.

use std::collections::{BTreeMap, BTreeSet};

use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::RigidBodyActivation;
use rustc_hash::FxHashMap;
use zarith_core::GroupId;

use super::plan::Plan;
use super::{Drives, Physics};
use crate::sets::Sets;

/// Bodies whose ways come within this many blocks may meet.
const NEAR: f64 = 0.25;
/// The bodies of an island this large leave it to smaller ones to look for meetings.
const CROWD: usize = 64;

/// What Rapier ties together, and the vehicles whose wheels reach it.
#[derive(Clone, Default)]
pub(super) struct Island {
    /// Simulated. Never empty.
    pub(super) members: Vec<GroupId>,
    pub(super) is_lively: bool,
    /// Whether a driven group that moves is part of it.
    pub(super) has_glider: bool,
}

impl Physics {
    /// The islands of a plan's runners. With `ahead`, those that may meet in this tick count as one.
    pub(super) fn islands(&self, drives: &impl Drives, plan: &Plan, ahead: bool) -> Vec<Island> {
        let gliders = plan.gliders.iter().map(|it| it.id);
        let ids: Vec<_> = plan.runners.iter().map(|it| it.id).chain(gliders).collect();
        let indices: FxHashMap<_, _> = ids.iter().copied().zip(0..).collect();
        let (mut sets, mut tied) = (Sets::new(ids.len()), FxHashMap::<_, Vec<_>>::default());
        for (index, &id) in ids.iter().enumerate() {
            if let Some(island) = self.rapier_island(id) {
                tied.entry(island).or_default().push(index);
            }
        }
        for (index, &id) in ids.iter().enumerate() {
            let fellows = self.rapier_island(id).map_or(&[][..], |island| &tied[&island]);
            sets.join(fellows.first().copied().unwrap_or(index), index);
            let way = (ahead && fellows.len() < CROWD).then(|| self.way(drives, id)).flatten();
            let reach = way.map(|way| way.0.loosened(NEAR)).or_else(|| self.drive_area(drives, id));
            for other in reach.into_iter().flat_map(|area| self.groups_in(area)) {
                indices.get(&other).inspect(|&&other| sets.join(other, index));
            }
        }
        let mut islands = BTreeMap::<_, Island>::new();
        for (index, id) in ids.into_iter().enumerate() {
            let island = islands.entry(sets.find(index)).or_default();
            if let Some(runner) = plan.runners.get(index) {
                island.members.push(id);
                island.is_lively |= runner.is_lively;
                island.has_glider |= self.bodies[&id].account.is_held && !plan.gliders.is_empty();
            } else {
                island.has_glider = true;
            }
        }
        islands.into_values().filter(|island| !island.members.is_empty()).collect()
    }

    /// Has Rapier put whole islands to sleep in its next step, and again whenever they wake, until
    /// the lull is ended. That keeps their contacts. It fails for one that has just been joined
    /// by another, or that Rapier has yet to split.
    pub(super) fn lull(&mut self, members: &[GroupId]) {
        let islands: BTreeSet<_> =
            members.iter().filter_map(|&id| self.rapier_island(id)).collect();
        let driven = self.bodies.iter().filter(|it| !it.1.is_simulated()).map(|it| *it.0);
        let driven =
            driven.filter(|&id| self.rapier_island(id).is_some_and(|it| islands.contains(&it)));
        for id in Vec::from_iter(driven.chain(members.iter().copied())) {
            let rigid = &mut self.world.bodies[self.bodies[&id].handle];
            rigid.activation_mut().time_until_sleep = 0.0;
            rigid.sleep();
            self.lulled.insert(id);
        }
    }

    /// Lets a body wake as usual.
    pub(super) fn end_lull(&mut self, id: GroupId) {
        if self.lulled.remove(&id) {
            let activation = self.world.bodies[self.bodies[&id].handle].activation_mut();
            activation.time_until_sleep = RigidBodyActivation::default_time_until_sleep();
        }
    }

    fn rapier_island(&self, id: GroupId) -> Option<u32> {
        self.world.islands.persistent_island_of(&self.world.bodies, self.bodies.get(&id)?.handle)
    }
}
