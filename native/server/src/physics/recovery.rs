//! Rebuilds the simulation after a panic, and freezes what keeps causing them.

use std::collections::{BTreeMap, BTreeSet};

use zarith_core::GroupId;
use zarith_core::fault::contain;

use super::body::{Body, Tuning};
use super::{Physics, Velocity};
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
pub(crate) struct Health {
    /// The group that is being worked on, and so is to blame for a panic.
    pub(super) busy_with: Option<GroupId>,
    /// Whether the whole level is frozen.
    pub(super) is_halted: bool,
    pub(super) frozen: BTreeSet<GroupId>,
    strikes: u8,
    last_strike: u64,
}

/// What outlasts a simulated body.
struct Remains {
    tuning: Tuning,
    velocity: Option<Velocity>,
    is_carried: bool,
}

impl Health {
    pub(super) fn is_frozen(&self, id: GroupId) -> bool {
        self.is_halted || self.frozen.contains(&id)
    }

    pub(crate) fn forget(&mut self, id: GroupId) {
        self.frozen.remove(&id);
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
        if self.health.is_halted {
            return;
        }
        let health = &mut self.health;
        health.strikes = if now > health.last_strike + CALM_TICKS { 1 } else { health.strikes + 1 };
        health.last_strike = now;
        if health.strikes == MAX_STRIKES {
            health.strikes = 0;
            self.freeze_suspects(groups);
        }
        self.rebuild(groups);
    }

    /// Gives all that is frozen another try.
    pub(super) fn thaw(&mut self, groups: &Groups) {
        if self.health.is_halted || !self.health.frozen.is_empty() {
            self.awake.extend(std::mem::take(&mut self.health).frozen);
            self.rebuild(groups);
        }
    }

    /// The group at fault if that is known, or else all that move, or else the level.
    fn freeze_suspects(&mut self, groups: &Groups) {
        let Self { health, awake, .. } = self;
        let suspects = health.busy_with.map_or_else(|| awake.clone(), |id| [id].into());
        let frozen = suspects
            .into_iter()
            .filter(|&id| groups.get(id).is_some_and(|it| health.freeze(id, it)));
        if frozen.count() == 0 {
            health.is_halted = true;
            log::error!("all groups of a level are frozen after repeated panics; {REMEDY}");
        }
    }

    /// Starts again from the groups' poses, which only a finished step sets. Reads nothing of Rapier.
    fn rebuild(&mut self, groups: &Groups) {
        let remains: BTreeMap<_, _> =
            groups.iter().filter_map(|(id, group)| Some((id, self.remains(id, group)?))).collect();
        loop {
            let old = std::mem::take(self);
            (self.materials, self.rigs, self.health) = (old.materials, old.rigs, old.health);
            (self.is_paused, self.budget, self.disturbed) =
                (old.is_paused, old.budget, old.disturbed);
            let mut is_sound = true;
            for (id, group) in groups.iter().filter(|_| !remains.is_empty()) {
                if contain(|| self.revive(id, group, remains.get(&id))).is_none() {
                    is_sound &= !self.health.freeze(id, group);
                }
            }
            self.health.busy_with = None;
            if is_sound {
                return;
            }
        }
    }

    fn remains(&self, id: GroupId, group: &Group) -> Option<Remains> {
        let body = self.bodies.get(&id).filter(|body| body.is_simulated())?;
        let is_awake = self.awake.contains(&id)
            || self.edited.contains_key(&id)
            || self.moved.contains(&id)
            || self.health.busy_with == Some(id);
        let (from, to) = group.motion.last_tick();
        let moves = is_awake && !self.health.is_frozen(id);
        let velocity = moves.then(|| Velocity::between(&from, &to, body.form.mass.local_com));
        Some(Remains { tuning: body.tuning, velocity, is_carried: body.is_carried })
    }

    fn revive(&mut self, id: GroupId, group: &Group, remains: Option<&Remains>) {
        if let Some(&Remains { tuning, velocity, is_carried }) = remains {
            self.simulate(id, group, tuning, velocity);
            self.bodies.entry(id).and_modify(|body| body.is_carried = is_carried);
        } else {
            self.bodies.insert(id, Body::new(id, &group.motion.pose(), &mut self.world));
            self.reshape(id, group, BTreeSet::new());
        }
    }
}
