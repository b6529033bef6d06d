//! How ticks and entities follow the blocks that they belong to.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;
use rustc_hash::FxHashSet;
use zarith_core::block::Kind;
use zarith_core::grid::{Block, Grid};

use crate::block::positions;
use crate::group::edits::Change;
use crate::level::feature::*;
use crate::save::attached::{ATTACHED, Attached, KeptEntity, MAX_HOLDERS, Tick};
use crate::{BLOCK_DATA_BYTES, ServerError};

/// How far above the floor a file's entity may be, as a bat is.
const HEADROOM: i32 = 16;

#[derive(Debug, Default)]
pub(crate) struct Attachments {
    groups: BTreeMap<GroupId, Attached>,
    /// The groups that may have entities with no holder. Saves keep those until the host has them.
    shedding: BTreeSet<GroupId>,
}

impl Attachments {
    pub(crate) fn of(&self, id: GroupId) -> Option<&Attached> {
        self.groups.get(&id)
    }

    /// Replaces what a group has. Whatever finds no block to go with is left out.
    pub(crate) fn set(&mut self, grid: &Grid, id: GroupId, mut attached: Attached) -> Result {
        if let Some(entity) = attached.entities.iter().find(|it| it.data.len() > BLOCK_DATA_BYTES) {
            return Err(ServerError::TooMuchData(entity.place.as_ivec3(), entity.data.len()));
        }
        attached.ticks.retain(|tick| has_block(grid, tick.position));
        for KeptEntity { holders, place, .. } in &mut attached.entities {
            holders.retain(|&holder| has_block(grid, holder));
            holders.truncate(MAX_HOLDERS);
            if holders.is_empty() {
                holders.extend(footing(grid, place.floor().as_ivec3()));
            }
        }
        attached.entities.retain(|entity| !entity.holders.is_empty());
        self.groups.insert(id, attached);
        Ok(())
    }

    /// Replaces a group's ticks alone.
    pub(crate) fn set_ticks(&mut self, grid: &Grid, id: GroupId, mut ticks: Vec<Tick>) {
        ticks.retain(|tick| has_block(grid, tick.position));
        self.groups.entry(id).or_default().ticks = ticks;
    }

    /// Takes out the entities that have come off. Their places are then in the world.
    pub(crate) fn take_detached(&mut self, level: &Level) -> Vec<(GroupId, KeptEntity)> {
        let mut detached = Vec::new();
        for id in std::mem::take(&mut self.shedding) {
            if let Some((attached, group)) = self.groups.get_mut(&id).zip(level.groups.get(id)) {
                for entity in attached.entities.extract_if(.., |it| it.holders.is_empty()) {
                    let place = group.motion.pose().to_world(entity.place);
                    detached.push((id, KeptEntity { place, ..entity }));
                }
            }
        }
        detached
    }
}

fn has_block(grid: &Grid, position: IVec3) -> bool {
    Grid::reaches(position) && grid.block_at(position).is_some()
}

/// The block in a cell, or else the first below it, or else one beside it.
fn footing(grid: &Grid, cell: IVec3) -> Option<IVec3> {
    let cell = Some(cell).filter(|&cell| Grid::reaches(cell))?;
    let below = (0..=HEADROOM).map(|depth| cell - IVec3::Y * depth);
    below.chain(positions(cell - 1, cell + 1)).find(|&at| has_block(grid, at))
}

impl Feature for Attachments {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        let Some(attached) = self.groups.get_mut(&id).filter(|it| !it.is_empty()) else { return };
        let cells = |is: &dyn Fn(&Change) -> bool| -> FxHashSet<IVec3> {
            edited.changes.iter().filter(|it| is(it)).map(|it| it.position).collect()
        };
        let replaced = cells(&|it| it.ends_block(&level.groups.facts));
        attached.ticks.retain(|tick| !replaced.contains(&tick.position));

        let is_firm = |block: Option<Block>| block.is_some_and(|block| block.kind != Kind::Loose);
        let gone = cells(&|it| it.new.is_none() || (is_firm(it.old) && !is_firm(it.new)));
        for entity in &mut attached.entities {
            if entity.holders.iter().any(|holder| gone.contains(holder)) {
                entity.holders.clear();
                self.shedding.insert(id);
            }
        }
    }

    /// A painting whose wall has come apart stays, and comes off in the edit that follows.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(mut all) = self.groups.remove(&id) else { return };
        for &piece in pieces {
            let Some(group) = level.groups.get(piece) else { continue };
            let has = |&position: &IVec3| has_block(group.blocks.grid(), position);
            let hangs = |it: &mut KeptEntity| !it.holders.is_empty() && it.holders.iter().all(has);
            let ticks = all.ticks.extract_if(.., |tick| has(&tick.position)).collect();
            let entities = all.entities.extract_if(.., hangs).collect();
            self.groups.insert(piece, Attached { ticks, entities });
        }
        self.groups.insert(id, all);
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        self.of(id).filter(|it| !it.is_empty()).inspect(|it| it.encode(save.section(ATTACHED)));
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        if let Some(attached) = save.take(ATTACHED, Attached::decode)? {
            self.groups.insert(id, attached);
            self.shedding.insert(id);
        }
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.groups.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
