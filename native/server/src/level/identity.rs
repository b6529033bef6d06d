//! Which group is which, and whose.

use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::track::new_uuid;

use super::feature::*;
use crate::ServerError;

const UUID: [u8; 4] = *b"UUID";
const OWNER: [u8; 4] = *b"OWNR";

#[derive(Debug, Default)]
pub(crate) struct Identities {
    by_uuid: FxHashMap<u128, GroupId>,
    /// The groups whose saves hold their UUID. In the game, the entity does.
    saved: FxHashSet<GroupId>,
}

impl Identities {
    pub(crate) fn find(&self, uuid: u128) -> Option<GroupId> {
        self.by_uuid.get(&uuid).copied()
    }

    pub(crate) fn set(
        &mut self,
        level: &mut Level,
        id: GroupId,
        uuid: u128,
        is_saved: bool,
    ) -> Result {
        let group = level.groups.require(id)?;
        if let Some(other) = self.find(uuid).filter(|&other| other != id) {
            return Err(ServerError::UuidTaken(other));
        }
        self.by_uuid.remove(&std::mem::replace(&mut group.uuid, uuid));
        self.by_uuid.insert(uuid, id);
        self.saved.extend(is_saved.then_some(id));
        Ok(())
    }
}

impl Feature for Identities {
    fn on_spawn(&mut self, level: &mut Level, id: GroupId) {
        if let Some(group) = level.groups.get_mut(id) {
            group.uuid = new_uuid();
            self.by_uuid.insert(group.uuid, id);
        }
    }

    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let owner = level.groups.get(id).and_then(|group| group.owner);
        for &piece in pieces {
            _ = level.groups.require(piece).map(|piece| piece.owner = owner);
            self.saved.extend(self.saved.contains(&id).then_some(piece));
        }
    }

    fn on_save(&self, level: &Level, id: GroupId, save: &mut Saving) -> Result {
        let Group { uuid, owner, .. } = *level.groups.find(id)?;
        owner.inspect(|owner| save.section(OWNER).extend(owner.to_be_bytes()));
        if self.saved.contains(&id) {
            save.section(UUID).extend(uuid.to_be_bytes());
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let mut take =
            |tag, field| save.take(tag, |input| input.array(field).map(u128::from_be_bytes));
        level.groups.require(id)?.owner = take(OWNER, "owner")?;
        if let Some(uuid) = take(UUID, "UUID")? {
            self.saved.insert(id);
            // A copy beside its original keeps the one that it got on entering.
            _ = self.set(level, id, uuid, true);
        }
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, group: &Group) {
        self.by_uuid.remove(&group.uuid);
        self.saved.remove(&id);
    }

    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
