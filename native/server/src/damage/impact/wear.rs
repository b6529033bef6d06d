//! The damage of blocks that have not broken yet. Nobody can see or mend it, so it is not kept long,
//! and not saved.

use std::collections::BTreeMap;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::Blow;
use crate::level::feature::*;

/// A block is whole again this many ticks after its last blow.
const HEALING_TICKS: u64 = 6000;
const SWEEP_TICKS: u64 = 100;

/// By group and grid position, a share of the block's strength and the tick of its last blow.
#[derive(Debug, Default)]
pub(crate) struct Wear(BTreeMap<GroupId, FxHashMap<IVec3, (f64, u64)>>);

impl Wear {
    /// From 0 for a whole block to below 1.
    pub(crate) fn of(&self, id: GroupId, position: IVec3) -> f64 {
        self.0.get(&id).and_then(|worn| worn.get(&position)).map_or(0.0, |worn| worn.0)
    }

    /// Ignores a blow that breaks its block, or whose block has gone.
    pub(crate) fn add(&mut self, level: &Level, Blow { group, position, wear }: Blow) {
        if (0.0..1.0).contains(&wear) && level.groups.has_block(group, position) {
            self.0.entry(group).or_default().insert(position, (wear, level.ticks));
        }
    }

    pub(crate) fn heal(&mut self, now: u64) {
        if now.is_multiple_of(SWEEP_TICKS) {
            self.0.retain(|_, worn| {
                worn.retain(|_, (_, struck)| now < *struck + HEALING_TICKS);
                !worn.is_empty()
            });
        }
    }
}

impl Feature for Wear {
    /// A block that only changes its state, as a door does, is no stronger for it.
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        if let Some(worn) = self.0.get_mut(&id) {
            let gone =
                edited.changes.iter().filter(|change| change.ends_block(&level.groups.facts));
            gone.for_each(|change| _ = worn.remove(&change.position));
        }
    }

    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let worn = self.0.get(&id).into_iter().flatten();
        let moved = worn
            .filter(|(at, _)| !level.groups.has_block(id, **at))
            .filter_map(|(&at, &worn)| Some((level.groups.piece_with(pieces, at)?, at, worn)));
        for (piece, at, worn) in Vec::from_iter(moved) {
            self.0.entry(piece).or_default().insert(at, worn);
        }
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.0.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
