//! Joints between two groups, or a group and the world. `docs/dev/joints.md` gives the rules.

mod joint;
mod life;
mod saved;

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use joint::Joint;
pub use joint::{JointEnd, JointState};
use saved::SavedJoints;
use uuid::Uuid;
use zarith_core::GroupId;
use zarith_core::wire::{Rope, ToClient};

use crate::error::Result;
use crate::level::Level;
use crate::level::halts::Halts;
use crate::level::identity::Identities;
use crate::{JointSpec, PhysicsError};

/// A joint ends once its ends are this many blocks from where it lets them be, as after a teleport.
const TORN: f64 = 8.0;
/// The host looks this often whether the world's blocks and the absent groups are still there.
const CHECK_TICKS: u64 = 10;
/// For a host that never asks, only so many endings are kept.
const MAX_ENDED: usize = 1 << 16;

/// Why a joint has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The host has ended it.
    Unlinked,
    /// It bore more than its breaking force, or its ends were put far apart.
    Broken,
    /// One of its blocks or groups has gone, or is in another dimension.
    Lost,
}

/// A joint that is no more. It is reported once, and only when its first group is loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EndedJoint {
    /// Its UUID.
    pub id: u128,
    /// Why.
    pub why: Ending,
    /// Where its first end was in the world.
    pub place: DVec3,
    /// Whether a player had tied it with a lead.
    pub is_lead: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Joints {
    /// Those with an end on a loaded group.
    all: BTreeMap<u128, Joint>,
    by_group: BTreeSet<(GroupId, u128)>,
    arrivals: BTreeMap<GroupId, SavedJoints>,
    waiting: BTreeSet<GroupId>,
    /// The groups whose viewers have yet to hear of their ropes.
    unsent: BTreeSet<GroupId>,
    is_due: bool,
    pub(crate) dimension: String,
    /// The groups whose saves are out of date.
    pub(crate) changed: BTreeSet<GroupId>,
    pub(crate) ended: Vec<EndedJoint>,
}

impl Joints {
    pub(crate) fn link(
        &mut self,
        level: &mut Level,
        ends: [JointEnd; 2],
        spec: JointSpec,
        is_lead: bool,
    ) -> Result<u128> {
        self.welcome(level);
        let joint = Joint { is_lead, ..Joint::new(ends, spec, &level.groups)? };
        if let Some(full) = joint.groups().find(|&it| self.of(it).count() >= Rope::PER_GROUP) {
            return Err(PhysicsError::TooManyJoints(full).into());
        }
        // Joints are solved in the order of their ids, so random ones would make each run differ.
        let id = Uuid::now_v7().as_u128();
        self.insert(id, joint);
        self.touch(level, &joint);
        Ok(id)
    }

    pub(crate) fn adjust(
        &mut self,
        level: &mut Level,
        id: u128,
        change: impl FnOnce(&mut JointSpec),
    ) -> Result {
        self.welcome(level);
        let joint = self.all.get(&id).filter(|joint| joint.awaits().is_none());
        let mut joint = *joint.ok_or(PhysicsError::NoSuchJoint)?;
        let before = joint.spec;
        change(&mut joint.spec);
        if joint.spec.checked()? != before {
            self.insert(id, joint);
            self.touch(level, &joint);
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, level: &mut Level, id: u128, why: Ending) -> bool {
        let Some(joint) = self.remove(id) else { return false };
        self.touch(level, &joint);
        let first = joint.ends[0];
        if let Some(group) = first.group().and_then(|it| level.groups.get(it))
            && self.ended.len() < MAX_ENDED
        {
            let place = group.motion.pose().to_world(first.frame.origin);
            self.ended.push(EndedJoint { id, why, place, is_lead: joint.is_lead });
        }
        true
    }

    /// Of one group, or of all.
    pub(crate) fn states(&self, level: &Level, group: Option<GroupId>) -> Vec<JointState> {
        let state = |(id, joint): (u128, &Joint)| joint.state(id, &level.groups);
        match group {
            Some(group) => self.of(group).map(state).collect(),
            None => self.all.iter().map(|(&id, joint)| state((id, joint))).collect(),
        }
    }

    pub(crate) fn state(&self, level: &Level, id: u128) -> Option<JointState> {
        Some(self.all.get(&id)?.state(id, &level.groups))
    }

    /// Those of `groups` that have joints, and all that hang together with them.
    pub(crate) fn tied_to(&self, mut groups: Vec<GroupId>) -> BTreeSet<GroupId> {
        let mut found = BTreeSet::new();
        while let Some(id) = groups.pop() {
            groups.extend(self.of(id).flat_map(|it| it.1.groups()).filter(|&it| found.insert(it)));
        }
        found
    }

    /// Whether the host has anything to do for them.
    pub(crate) fn take_due(&mut self, ticks: u64) -> bool {
        std::mem::take(&mut self.is_due)
            || !self.changed.is_empty()
            || !self.ended.is_empty()
            || (!self.all.is_empty() && ticks.is_multiple_of(CHECK_TICKS))
    }

    /// Holds the groups whose partners are not loaded. Call it before each tick of the simulation.
    pub(crate) fn gather(&mut self, level: &mut Level, identities: &Identities, halts: &mut Halts) {
        self.welcome(level);
        let is_back = |joint: &Joint| joint.awaits().and_then(|it| identities.find(it)).is_some();
        let forgotten = self.all.iter().filter(|it| is_back(it.1)).map(|it| *it.0);
        for id in Vec::from_iter(forgotten) {
            self.end(level, id, Ending::Lost);
        }
        let lonely = self.all.values().filter(|joint| joint.awaits().is_some());
        let waiting: BTreeSet<_> = lonely.flat_map(Joint::groups).collect();
        for &id in waiting.symmetric_difference(&self.waiting) {
            _ = halts.set_waiting(level, id, waiting.contains(&id));
        }
        self.waiting = waiting;
    }

    /// Breaks what cannot hold, runs the winches, and hands the rest to the simulation.
    pub(crate) fn tick(&mut self, level: &mut Level, is_frozen: bool) {
        for (id, force) in level.physics.take_joint_forces() {
            self.all.entry(id).and_modify(|joint| joint.force = force);
        }
        let runs = !is_frozen && level.physics.is_running();
        let (mut ties, mut broken) = (BTreeMap::new(), Vec::new());
        for (&id, joint) in &mut self.all {
            if runs && joint.wind(&level.groups) {
                self.unsent.extend(joint.ends[0].group());
                joint.groups().for_each(|group| level.physics.wake(group));
            }
            let Some(tie) = joint.tie() else { continue };
            let is_overloaded = joint.spec.breaking_force.is_some_and(|most| {
                runs && joint.force.max(level.physics.jerk(&level.groups, &tie)) > most
            });
            if is_overloaded || tie.strain(&level.groups) > TORN {
                broken.push(id);
            } else {
                ties.insert(id, tie);
            }
        }
        broken.into_iter().for_each(|id| _ = self.end(level, id, Ending::Broken));
        level.physics.tie(&level.groups, &ties);
    }

    pub(crate) fn send_changes(&mut self, level: &mut Level) {
        for group in std::mem::take(&mut self.unsent) {
            level.broadcast(group, &ToClient::Ropes { group, ropes: self.ropes(group) });
        }
    }

    fn ropes(&self, group: GroupId) -> Vec<Rope> {
        let own = self.of(group).filter(|(_, joint)| joint.ends[0].group() == Some(group));
        own.filter_map(|(_, joint)| joint.rope()).collect()
    }

    fn of(&self, group: GroupId) -> impl Iterator<Item = (u128, &Joint)> {
        let ids = self.by_group.range((group, 0)..=(group, u128::MAX));
        ids.filter_map(|&(_, id)| Some((id, self.all.get(&id)?)))
    }

    fn insert(&mut self, id: u128, joint: Joint) {
        self.remove(id);
        self.by_group.extend(joint.groups().map(|group| (group, id)));
        self.unsent.extend(joint.rope().and(joint.ends[0].group()));
        self.all.insert(id, joint);
    }

    fn remove(&mut self, id: u128) -> Option<Joint> {
        let joint = self.all.remove(&id)?;
        joint.groups().for_each(|group| _ = self.by_group.remove(&(group, id)));
        self.unsent.extend(joint.rope().and(joint.ends[0].group()));
        Some(joint)
    }

    fn touch(&mut self, level: &mut Level, joint: &Joint) {
        self.changed.extend(joint.groups());
        joint.groups().for_each(|group| level.physics.wake(group));
    }
}
