//! Who is writing on which sign. Text counts only as the one answer to an editor that was opened.

use std::collections::BTreeMap;

use glam::IVec3;
use zarith_core::block::GridBox;
use zarith_core::grid::Grid;
use zarith_core::limits::TAG_BYTES;
use zarith_core::wire::{SignLines, ToClient};

use crate::level::feature::*;

/// One side of a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SignSide {
    /// The sign's group.
    pub group: GroupId,
    /// Its grid position.
    pub position: IVec3,
    /// Whether it is the front.
    pub is_front: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Signs {
    editors: BTreeMap<PlayerId, SignSide>,
    written: BTreeMap<PlayerId, (SignSide, SignLines)>,
}

impl Signs {
    /// Returns false if another player, who is still in reach, is at that sign.
    pub(crate) fn open(
        &mut self,
        level: &mut Level,
        player: PlayerId,
        side: SignSide,
        tag: Vec<u8>,
    ) -> bool {
        let SignSide { group, position, is_front } = side;
        let is_same = |other: &SignSide| (other.group, other.position) == (group, position);
        let mut others = self.editors.iter().filter(|&(&other, it)| other != player && is_same(it));
        let is_taken = others.any(|(&other, &it)| reaches(level, other, it));
        if is_taken || tag.len() > TAG_BYTES || !has_block(level, group, position) {
            return false;
        }
        self.editors.retain(|_, other| !is_same(other));
        self.editors.insert(player, side);
        level.send(player, &ToClient::EditSign { group, position, is_front, tag });
        true
    }

    pub(crate) fn answer(&mut self, level: &Level, player: PlayerId, at: IVec3, lines: SignLines) {
        if self.editors.get(&player).is_some_and(|side| side.position == at)
            && let Some(side) = self.editors.remove(&player)
            && level.players.get(&player).is_some_and(|known| !known.lacks_hands)
            && reaches(level, player, side)
        {
            self.written.insert(player, (side, lines));
        }
    }

    pub(crate) fn take_written(&mut self) -> BTreeMap<PlayerId, (SignSide, SignLines)> {
        std::mem::take(&mut self.written)
    }

    fn retain(&mut self, keeps: impl Fn(&SignSide) -> bool) {
        self.editors.retain(|_, side| keeps(side));
        self.written.retain(|_, (side, _)| keeps(side));
    }
}

fn has_block(level: &Level, id: GroupId, position: IVec3) -> bool {
    let grid = level.groups.get(id).map(|group| group.blocks.grid());
    Grid::reaches(position) && grid.is_some_and(|grid| grid.block_at(position).is_some())
}

fn reaches(level: &Level, player: PlayerId, side: SignSide) -> bool {
    let both = level.view(player).zip(level.groups.get(side.group));
    both.is_some_and(|(view, group)| group.is_within(view, GridBox::of_cell(side.position)))
}

impl Feature for Signs {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        self.retain(|side| {
            let mut here = edited.changes.iter().filter(|it| it.position == side.position);
            side.group != id || !here.any(|change| change.ends_block(&level.groups.facts))
        });
    }

    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let written = self.written.values_mut().map(|(side, _)| side);
        for side in self.editors.values_mut().chain(written).filter(|side| side.group == id) {
            let piece = pieces.iter().find(|&&piece| has_block(level, piece, side.position));
            side.group = piece.copied().unwrap_or(id);
        }
    }

    fn on_player_left(&mut self, _: &mut Level, player: PlayerId) {
        self.editors.remove(&player);
        self.written.remove(&player);
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.retain(|side| side.group != id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
