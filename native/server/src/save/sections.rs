//! Between a group and its save. The blocks are handled here, and each feature adds its sections.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use glam::DVec3;
use rustc_hash::FxHashMap;
use zarith_core::bytes::{DecodeError, Reader};
use zarith_core::{Pose, StateId};

use super::{Save, codec, row_order};
use crate::ServerError;
use crate::block::facts::Facts;
use crate::error::Result;
use crate::group::{Group, SavedBlocks, Sections};

/// A save that is being written.
pub(crate) struct Saving<'a> {
    pub(crate) save: Save,
    names: &'a BTreeMap<StateId, &'a str>,
}

/// What is left of a save once its blocks are a group.
pub(crate) struct Loading {
    pub(crate) sections: Sections,
    /// For each entry of the palette: its state and, if that is a stand-in, the real one.
    palette: Vec<(StateId, Option<Arc<str>>)>,
}

impl<'a> Saving<'a> {
    pub(crate) fn start(
        group: &Group,
        data_version: i32,
        anchor: DVec3,
        names: &'a BTreeMap<StateId, &'a str>,
    ) -> Result<Self> {
        let mut saving = Self::empty(group, data_version, anchor, names)?;
        // One number compares faster than three. A grid reaches far less than 2^20 each way.
        let rank = |position| {
            row_order(position).into_iter().fold(0, |key, axis| (key << 21) + i64::from(axis))
        };
        let grid = group.blocks.grid();
        let mut cells = Vec::with_capacity(grid.len());
        grid.blocks().for_each(|(_, at, block)| cells.push((rank(at), at, block.state)));
        cells.sort_unstable_by_key(|cell| cell.0);
        let mut extras = Vec::from_iter(group.extras.iter().map(|(at, extra)| (rank(at), extra)));
        extras.sort_unstable_by_key(|extra| extra.0);
        let mut extras = extras.into_iter().peekable();

        let Save { palette, blocks, data, .. } = &mut saving.save;
        let (mut indices, mut of_states) = (FxHashMap::default(), FxHashMap::default());
        blocks.reserve_exact(cells.len());
        for (rank, position, state) in cells {
            while extras.next_if(|extra| extra.0 < rank).is_some() {}
            let extra = extras.next_if(|extra| extra.0 == rank).map(|extra| extra.1);
            let mut index_of = |name: &str| {
                *indices.entry(name.to_owned()).or_insert_with(|| {
                    palette.push(name.to_owned());
                    palette.len() as u32 - 1
                })
            };
            // A name is long, so it is looked up once for each state.
            let index =
                match (extra.and_then(|it| it.unknown_state.as_deref()), of_states.entry(state)) {
                    (Some(name), _) => index_of(name),
                    (None, Entry::Occupied(known)) => *known.get(),
                    (None, Entry::Vacant(new)) => {
                        let name = names.get(&state).ok_or(ServerError::MissingName(state))?;
                        *new.insert(index_of(name))
                    }
                };
            blocks.push((position, index));
            data.extend(extra.and_then(|extra| Some((position, extra.data.clone()?))));
        }
        Ok(saving)
    }

    /// Starts a save that lacks the blocks, and gives their bytes beside it.
    pub(crate) fn start_apart<'g>(
        group: &'g Group,
        data_version: i32,
        anchor: DVec3,
        names: &'a BTreeMap<StateId, &'a str>,
    ) -> Result<(Self, &'g SavedBlocks)> {
        let blocks = if let Some(blocks) = group.saved_blocks.get() {
            blocks
        } else {
            let whole = Self::start(group, data_version, anchor, names)?.save;
            let bytes = whole.encode_blocks();
            group
                .saved_blocks
                .get_or_init(|| Box::new(SavedBlocks { palette: whole.palette, bytes }))
        };
        let mut saving = Self::empty(group, data_version, anchor, names)?;
        saving.save.palette.clone_from(&blocks.palette);
        Ok((saving, blocks))
    }

    fn empty(
        group: &Group,
        data_version: i32,
        anchor: DVec3,
        names: &'a BTreeMap<StateId, &'a str>,
    ) -> Result<Self> {
        let Pose { origin: anchor, .. } = Pose::checked(anchor, Default::default())?;
        let (palette, blocks, data) = (Vec::new(), Vec::new(), Vec::new());
        let (pose, flags, sections) =
            (group.motion.pose(), group.flags, group.unknown_sections.clone());
        let save = Save { data_version, pose, anchor, flags, palette, blocks, data, sections };
        Ok(Self { save, names })
    }

    /// Starts a section, and returns its bytes to fill.
    pub(crate) fn section(&mut self, tag: [u8; 4]) -> &mut Vec<u8> {
        self.save.sections.entry(tag).or_default()
    }

    /// Names a state through the palette, so that the host upgrades it with the blocks.
    pub(crate) fn palette_index(
        &mut self,
        state: StateId,
        unknown_state: Option<&str>,
    ) -> Result<u32> {
        let name = unknown_state.or(self.names.get(&state).copied());
        let (name, palette) =
            (name.ok_or(ServerError::MissingName(state))?, &mut self.save.palette);
        let index = palette.iter().position(|known| known == name).unwrap_or_else(|| {
            palette.push(name.to_owned());
            palette.len() - 1
        });
        Ok(index as u32)
    }
}

impl Loading {
    pub(crate) fn start(
        save: Save,
        facts: &Facts,
        stand_in: StateId,
        mut resolve: impl FnMut(&str) -> Option<StateId>,
    ) -> Result<(Group, Self)> {
        let entry =
            |name: String| resolve(&name).map_or((stand_in, Some(name.into())), |it| (it, None));
        let palette: Vec<(_, Option<Arc<str>>)> = save.palette.into_iter().map(entry).collect();
        let blocks = || save.blocks.iter().map(|&(at, index)| (at, &palette[index as usize]));
        let states = blocks().map(|(position, &(state, _))| (position, state));
        let mut group = Group::of_states(facts, states, save.pose, save.flags)?;
        for (position, (_, name)) in blocks().filter(|(_, (_, name))| name.is_some()) {
            group.extras.entry(position).unknown_state.clone_from(name);
        }
        for (position, data) in save.data {
            group.extras.entry(position).data = Some(data);
        }
        Ok((group, Self { sections: save.sections, palette }))
    }

    /// Takes a section out, if it is there, and reads all of it.
    pub(crate) fn take<T>(
        &mut self,
        tag: [u8; 4],
        read: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
    ) -> Result<Option<T>, DecodeError> {
        codec::take_section(&mut self.sections, tag, read)
    }

    /// Undoes [`Saving::palette_index`].
    pub(crate) fn state(&self, index: u32) -> Option<(StateId, Option<Arc<str>>)> {
        self.palette.get(index as usize).cloned()
    }
}
