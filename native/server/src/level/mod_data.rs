//! Values that other mods keep on a group, or on one of its blocks. Only the host can read them.

use std::collections::BTreeMap;

use glam::IVec3;
use zarith_core::bytes::{DecodeError, Put, Reader};

use super::feature::*;
use crate::ServerError;
use crate::limits::{MOD_DATA_BYTES, MOD_VALUE_BYTES};
use crate::save::{mirrored, put_position, read_position};

pub(crate) const MOD_DATA: [u8; 4] = *b"MODS";

/// A block, or none for the whole group, and a name.
type Key = (Option<[i32; 3]>, String);

#[derive(Debug, Default)]
pub(crate) struct ModData(BTreeMap<GroupId, Values>);

#[derive(Debug, Default)]
pub(crate) struct Values {
    all: BTreeMap<Key, Vec<u8>>,
    /// Of all names and values.
    bytes: usize,
}

impl ModData {
    pub(crate) fn get(&self, id: GroupId, block: Option<IVec3>, name: &str) -> Option<&[u8]> {
        self.0.get(&id)?.all.get(&(block.map(Into::into), name.to_owned())).map(Vec::as_slice)
    }

    pub(crate) fn has_block_values(&self, id: GroupId) -> bool {
        self.0.get(&id).is_some_and(|values| values.all.keys().any(|key| key.0.is_some()))
    }

    /// Returns whether that is a change.
    pub(crate) fn set(
        &mut self,
        level: &Level,
        id: GroupId,
        block: Option<IVec3>,
        name: &str,
        value: Option<&[u8]>,
    ) -> Result<bool> {
        let grid = level.groups.find(id)?.blocks.grid();
        let old = self.get(id, block, name);
        if old == value {
            return Ok(false);
        }
        if let Some(position) = block.filter(|&position| grid.cell_at(position).is_none()) {
            return Err(ServerError::NoBlockAt(id, position));
        }
        let size = |value: Option<&[u8]>| value.map_or(0, |value| name.len() + value.len());
        let (before, after) = (size(old), size(value));
        let values = self.0.entry(id).or_default();
        // A save cannot hold a name that takes all of the limit.
        let counted = after.max(name.len() + 1);
        if counted > MOD_VALUE_BYTES {
            return Err(ServerError::ModValueTooLarge(counted));
        } else if after > before && values.bytes - before + after > MOD_DATA_BYTES {
            return Err(ServerError::TooMuchModData(id));
        }
        let key = (block.map(Into::into), name.to_owned());
        values.remove(&key);
        value.into_iter().for_each(|value| values.add(key.clone(), value.to_vec()));
        Ok(true)
    }
}

impl Values {
    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let mut values = Self::default();
        for _ in 0..input.count(MOD_DATA_BYTES, "mod value count")? {
            let block = input.bool("mod value")?.then(|| read_position(input)).transpose()?;
            let key = (block.map(Into::into), input.str("mod value's name")?.to_owned());
            if values.all.contains_key(&key) {
                return Err(DecodeError::invalid("mod value", "one is there twice"));
            }
            values.add(key, input.blob(MOD_VALUE_BYTES, "mod value")?.to_vec());
        }
        Ok(values)
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.all.len());
        for ((block, name), value) in &self.all {
            out.put_bool(block.is_some());
            block.inspect(|&block| put_position(out, block.into()));
            out.put_str(name);
            out.put_blob(value);
        }
    }

    pub(crate) fn mirrored(self) -> Self {
        let flip = |block: [i32; 3]| mirrored(block.into()).into();
        let all = self.all.into_iter().map(|((at, name), value)| ((at.map(flip), name), value));
        Self { all: all.collect(), ..self }
    }

    /// The key must be new.
    fn add(&mut self, key: Key, value: Vec<u8>) {
        self.bytes += key.1.len() + value.len();
        self.all.insert(key, value);
    }

    fn remove(&mut self, key: &Key) {
        self.bytes -= self.all.remove(key).map_or(0, |value| key.1.len() + value.len());
    }

    fn at(&self, block: Option<[i32; 3]>) -> impl Iterator<Item = (&Key, &Vec<u8>)> {
        self.all.range((block, String::new())..).take_while(move |(key, _)| key.0 == block)
    }

    fn clear(&mut self, block: [i32; 3]) {
        let keys: Vec<Key> = self.at(Some(block)).map(|(key, _)| key.clone()).collect();
        keys.iter().for_each(|key| self.remove(key));
    }
}

impl Feature for ModData {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        let Some(values) = self.0.get_mut(&id) else { return };
        for change in edited.changes.iter().filter(|it| it.ends_block(&level.groups.facts)) {
            values.clear(change.position.into());
        }
    }

    /// A piece gets a copy of the group's values, and those of its own blocks, which `on_edit` then
    /// takes from the group.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        for &piece in pieces {
            let Some((whole, group)) = self.0.get(&id).zip(level.groups.get(piece)) else { return };
            let blocks = group.blocks.grid().blocks().map(|(_, at, _)| Some(at.into()));
            let mut values = Values::default();
            for (key, value) in blocks.chain([None]).flat_map(|block| whole.at(block)) {
                values.add(key.clone(), value.clone());
            }
            self.0.insert(piece, values);
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        if let Some(values) = self.0.get(&id).filter(|values| !values.all.is_empty()) {
            values.encode(save.section(MOD_DATA));
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let Some(mut values) = save.take(MOD_DATA, Values::decode)? else { return Ok(()) };
        // A version that only passes the section on may have removed blocks.
        let grid = level.groups.find(id)?.blocks.grid();
        let blocks = values.all.keys().filter_map(|key| key.0);
        let gone: Vec<_> = blocks.filter(|&block| grid.cell_at(block.into()).is_none()).collect();
        gone.into_iter().for_each(|block| values.clear(block));
        self.0.insert(id, values);
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.0.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
