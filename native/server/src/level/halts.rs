//! What keeps a group from moving and splitting: the host or a joint for a while, or an operator for good.

use rustc_hash::FxHashSet;

use super::feature::*;

/// Empty.
const FROZEN: [u8; 4] = *b"FRZN";

#[derive(Debug, Default)]
pub(crate) struct Halts {
    fixed: FxHashSet<GroupId>,
    frozen: FxHashSet<GroupId>,
    /// For the group at the other end of a joint.
    waiting: FxHashSet<GroupId>,
}

impl Halts {
    pub(crate) fn is_frozen(&self, id: GroupId) -> bool {
        self.frozen.contains(&id)
    }

    pub(crate) fn set_fixed(&mut self, level: &mut Level, id: GroupId, is_fixed: bool) -> Result {
        level.groups.find(id)?;
        mark(&mut self.fixed, id, is_fixed);
        self.apply(level, id)
    }

    pub(crate) fn set_frozen(&mut self, level: &mut Level, id: GroupId, is_frozen: bool) -> Result {
        level.groups.find(id)?;
        mark(&mut self.frozen, id, is_frozen);
        self.apply(level, id)
    }

    pub(crate) fn set_waiting(&mut self, level: &mut Level, id: GroupId, waits: bool) -> Result {
        level.groups.find(id)?;
        mark(&mut self.waiting, id, waits);
        // A sleeper could be nudged before it is held.
        level.physics.wake(id);
        self.apply(level, id)
    }

    fn apply(&self, level: &mut Level, id: GroupId) -> Result {
        let reasons = [&self.fixed, &self.frozen, &self.waiting];
        level.groups.require(id)?.is_fixed = reasons.iter().any(|all| all.contains(&id));
        Ok(())
    }
}

fn mark(set: &mut FxHashSet<GroupId>, id: GroupId, is_in: bool) {
    _ = if is_in { set.insert(id) } else { set.remove(&id) };
}

impl Feature for Halts {
    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        if self.is_frozen(id) {
            save.section(FROZEN);
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let is_frozen = save.take(FROZEN, |_| Ok(()))?.is_some();
        self.set_frozen(level, id, is_frozen)
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.fixed.remove(&id);
        self.frozen.remove(&id);
        self.waiting.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
