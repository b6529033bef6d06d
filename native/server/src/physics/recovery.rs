//! Rebuilds the simulation after a panic, and freezes what keeps causing them.

use std::collections::{BTreeMap, BTreeSet};

use zarith_core::GroupId;
use zarith_core::fault::contain;

use super::body::PhysicsBody;
use super::{Physics, SavedBody, Velocity};
use crate::group::Group;
use crate::group::table::Groups;

/// This many panics in a row freeze the suspects...
const MAX_STRIKES: u8 = 3;
/// ...where a row ends with this many ticks free of them.
const CALM_TICKS: u64 = 200;
const REMEDY: &str = "to try again, pause and resume physics";

/// What panics have done to a simulation.
///
/// A frozen group keeps its body, so code may act on it as before. But like an emptied group's,
/// that body has no shape, and so neither moves nor gives Rapier any work.
#[derive(Debug, Default)]
pub(super) struct PanicRecord {
    /// The group that is being worked on, and so is to blame for a panic.
    pub(super) busy_with: Option<GroupId>,
    /// Whether the whole level is frozen.
    pub(super) is_halted: bool,
    pub(super) frozen: BTreeSet<GroupId>,
    strikes: u8,
    last_strike: u64,
}

impl PanicRecord {
    pub(super) fn is_frozen(&self, id: GroupId) -> bool {
        self.is_halted || self.frozen.contains(&id)
    }

    /// Returns whether that is news.
    fn freeze(&mut self, id: GroupId, group: &Group) -> bool {
        let place = group.motion.pose().to_world(group.blocks.centre()).floor();
        let is_new = self.frozen.insert(id);
        if is_new {
            log::error!("{id} at {place} is frozen after repeated panics; {REMEDY}");
        }
        is_new
    }
}

impl Physics {
    pub(crate) fn recover(&mut self, groups: &Groups, now: u64) {
        if self.panics.is_halted {
            return;
        }
        let panics = &mut self.panics;
        panics.strikes = if now > panics.last_strike + CALM_TICKS { 1 } else { panics.strikes + 1 };
        panics.last_strike = now;
        if panics.strikes == MAX_STRIKES {
            panics.strikes = 0;
            self.freeze_suspects(groups);
        }
        self.rebuild(groups);
    }

    /// Forgets a group that has gone.
    pub(crate) fn forget(&mut self, id: GroupId) {
        self.panics.frozen.remove(&id);
        self.remove(id);
    }

    /// Gives all that is frozen another try.
    pub(super) fn thaw(&mut self, groups: &Groups) {
        if self.panics.is_halted || !self.panics.frozen.is_empty() {
            self.awake.extend(std::mem::take(&mut self.panics).frozen);
            self.rebuild(groups);
        }
    }

    /// The group at fault if that is known, or else all that move, or else the level.
    fn freeze_suspects(&mut self, groups: &Groups) {
        let Self { panics, awake, .. } = self;
        let suspects = panics.busy_with.map_or_else(|| awake.clone(), |id| [id].into());
        let frozen = suspects
            .into_iter()
            .filter(|&id| groups.get(id).is_some_and(|it| panics.freeze(id, it)));
        if frozen.count() == 0 {
            panics.is_halted = true;
            log::error!("all groups of a level are frozen after repeated panics; {REMEDY}");
        }
    }

    /// Starts again from the groups' poses, which only a finished step sets. Reads nothing of Rapier.
    fn rebuild(&mut self, groups: &Groups) {
        let snapshots: BTreeMap<_, _> =
            groups.iter().filter_map(|(id, group)| Some((id, self.snapshot(id, group)?))).collect();
        loop {
            let old = std::mem::take(self);
            (self.panics, self.absences, self.stopped) = (old.panics, old.absences, old.stopped);
            (self.is_paused, self.budget, self.disturbed) =
                (old.is_paused, old.budget, old.disturbed);
            self.speed_limit = old.speed_limit;
            self.wash.ignores_currents = old.wash.ignores_currents;
            let mut is_sound = true;
            for (id, group) in groups.iter().filter(|_| !snapshots.is_empty()) {
                if contain(|| self.revive(groups, id, group, snapshots.get(&id))).is_none() {
                    is_sound &= !self.panics.freeze(id, group);
                }
            }
            self.panics.busy_with = None;
            if is_sound {
                return;
            }
        }
    }

    fn snapshot(&self, id: GroupId, group: &Group) -> Option<SavedBody> {
        let body = self.bodies.get(&id).filter(|body| body.is_simulated())?;
        let is_awake = self.awake.contains(&id)
            || self.edited.contains_key(&id)
            || self.moved.contains(&id)
            || self.panics.busy_with == Some(id);
        let (from, to) = group.motion.last_tick();
        let moves = is_awake && !self.panics.is_frozen(id);
        let velocity = moves.then(|| Velocity::between(&from, &to, body.form.mass.local_com));
        Some(SavedBody { tuning: body.tuning, velocity })
    }

    fn revive(&mut self, groups: &Groups, id: GroupId, group: &Group, saved: Option<&SavedBody>) {
        if let Some(&saved) = saved {
            self.simulate(groups, id, saved);
            self.bodies.entry(id).and_modify(|body| body.is_carried = group.rest.is_held);
        } else {
            self.bodies.insert(id, PhysicsBody::new(id, &group.motion.pose(), &mut self.world));
            self.reshape(groups, id, BTreeSet::new());
        }
    }
}
