//! Simulated groups come apart where blocks are removed.

mod gaps;
mod inquiry;
mod nearby;
mod parts;
mod probe;

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3};
use inquiry::{Finding, Inquiry};
pub(crate) use probe::TOUCHING;
use zarith_core::block::Kind;
use zarith_core::bytes::Put;
use zarith_core::grid::{Block, Grid};
use zarith_core::{CellId, limits};

use crate::level::feature::*;
use crate::save::{put_position, read_position};
use crate::{PhysicsError, ServerError};

pub(crate) const CUTS: [u8; 4] = *b"CUTS";

/// A group that has come apart. Its blocks stay together until the host
/// [commits](crate::Server::commit_split) it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// The group, which keeps the largest part.
    pub group: GroupId,
    /// The other parts, largest first.
    pub pieces: Vec<Piece>,
}

/// A part that is to become a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// How many blocks it has.
    pub blocks: usize,
    /// The world position of its blocks' mean.
    pub world_position: DVec3,
}

/// Where solid blocks have gone from simulated groups, until it is settled what that parts.
#[derive(Debug, Default)]
pub(crate) struct Splits {
    unchecked: BTreeMap<GroupId, BTreeSet<[i32; 3]>>,
    inquiries: BTreeMap<GroupId, Inquiry>,
    offered: BTreeMap<GroupId, Offer>,
    /// The cells of the pieces that a load breaks off, though they still touch.
    fractures: BTreeMap<GroupId, Vec<Vec<CellId>>>,
}

#[derive(Debug)]
struct Offer {
    cuts: BTreeSet<[i32; 3]>,
    pieces: Vec<Vec<CellId>>,
}

impl Offer {
    /// It has no cuts. Blocks may have gone since it was decided.
    fn of_fracture(grid: &Grid, mut pieces: Vec<Vec<CellId>>) -> Option<Self> {
        pieces.iter_mut().for_each(|cells| cells.retain(|&cell| grid.is_live(cell)));
        pieces.retain(|cells| !cells.is_empty());
        let leaving: usize = pieces.iter().map(Vec::len).sum();
        (1..grid.len()).contains(&leaving).then_some(Self { cuts: BTreeSet::new(), pieces })
    }
}

impl Splits {
    /// Notes an edit, which withdraws any offer, and where it removed solid blocks.
    fn note(&mut self, id: GroupId, cuts: impl IntoIterator<Item = IVec3>) {
        self.inquiries.entry(id).and_modify(|inquiry| inquiry.is_outdated = true);
        let withdrawn = self.offered.remove(&id).into_iter().flat_map(|offer| offer.cuts);
        for cut in withdrawn.chain(cuts.into_iter().map(|cut| cut.to_array())) {
            self.unchecked.entry(id).or_default().insert(cut);
        }
    }

    pub(crate) fn forget(&mut self, id: GroupId) {
        self.unchecked.remove(&id);
        self.inquiries.remove(&id);
        self.offered.remove(&id);
        self.fractures.remove(&id);
    }

    /// Whether it is known what the removals from a group have parted.
    pub(crate) fn is_settled(&self, id: GroupId) -> bool {
        let is_open = self.unchecked.contains_key(&id) || self.inquiries.contains_key(&id);
        !is_open && !self.fractures.contains_key(&id)
    }

    /// Has the next offer for a group be these pieces.
    pub(crate) fn fracture(&mut self, id: GroupId, pieces: Vec<Vec<CellId>>) {
        self.fractures.insert(id, pieces);
    }

    /// Takes the offers that the host has let pass as refused.
    pub(crate) fn tick(&mut self) {
        self.offered.clear();
        self.inquiries.values_mut().for_each(Inquiry::tick);
    }

    pub(crate) fn poll(&mut self, level: &Level) -> Option<Split> {
        loop {
            let is_free = |id: &GroupId| level.groups.get(*id).is_none_or(|group| !group.is_fixed);
            let begun = self.inquiries.iter().filter(|it| it.1.budget > 0).map(|it| it.0);
            let new = self.unchecked.keys().filter(|id| !self.inquiries.contains_key(id));
            let id = self.fractures.keys().chain(begun).chain(new).copied().find(is_free)?;
            let Some(group) = level.groups.get(id) else {
                self.forget(id);
                continue;
            };
            let grid = group.blocks.grid();
            let offer = match self.fractures.remove(&id) {
                Some(pieces) => Offer::of_fracture(grid, pieces),
                None => self.inquire(id, grid),
            };
            let Some(Offer { cuts, pieces }) = offer else { continue };
            let describe = |cells: &Vec<CellId>| {
                let sum: DVec3 = cells
                    .iter()
                    .filter_map(|&cell| grid.position(cell))
                    .map(|at| at.as_dvec3() + 0.5)
                    .sum();
                let world_position = group.motion.pose().to_world(sum / cells.len() as f64);
                Piece { blocks: cells.len(), world_position }
            };
            let split = Split { group: id, pieces: pieces.iter().map(describe).collect() };
            self.offered.insert(id, Offer { cuts, pieces });
            return Some(split);
        }
    }

    /// Goes on with a group's inquiry, or begins one.
    fn inquire(&mut self, id: GroupId, grid: &Grid) -> Option<Offer> {
        let mut unchecked = || self.unchecked.remove(&id).unwrap_or_default();
        let mut inquiry =
            self.inquiries.remove(&id).unwrap_or_else(|| Inquiry::new(grid, unchecked()));
        loop {
            match inquiry.advance(grid) {
                Finding::Pending => {
                    self.inquiries.insert(id, inquiry);
                    return None;
                }
                // Without a limit, or steady mining would put the split off for good.
                Finding::Outdated => {
                    inquiry = Inquiry::new(grid, &inquiry.cuts | &unchecked());
                    inquiry.budget = usize::MAX;
                }
                Finding::Pieces(pieces) => {
                    return (!pieces.is_empty()).then_some(Offer { cuts: inquiry.cuts, pieces });
                }
            }
        }
    }

    /// Whether the offer for a group leaves the rest in one piece, which a fracture need not.
    pub(crate) fn is_thorough(&self, id: GroupId) -> bool {
        self.offered.get(&id).is_some_and(|offer| !offer.cuts.is_empty())
    }

    /// Takes the offer for a group, if `ids` fit it, and returns the cells of each piece.
    pub(crate) fn accept(
        &mut self,
        level: &Level,
        id: GroupId,
        ids: &[GroupId],
    ) -> Result<Vec<Vec<CellId>>> {
        let pieces = self.offered.get(&id).ok_or(PhysicsError::NoSplit(id))?.pieces.len();
        if ids.len() != pieces || BTreeSet::from_iter(ids).len() != pieces {
            return Err(PhysicsError::WrongIds { group: id, pieces }.into());
        }
        if let Some(&taken) = ids.iter().find(|&&piece| level.groups.get(piece).is_some()) {
            return Err(ServerError::GroupExists(taken));
        }
        Ok(self.offered.remove(&id).map(|offer| offer.pieces).unwrap_or_default())
    }
}

impl Feature for Splits {
    /// Only a block's kind bears on what is connected.
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        let kind = |block: Option<Block>| block.map(|block| block.kind);
        let altered = edited.changes.iter().filter(|change| kind(change.old) != kind(change.new));
        if level.physics.is_simulated(id) && altered.clone().next().is_some() {
            let cuts = altered.filter(|change| kind(change.old) == Some(Kind::Solid));
            self.note(id, cuts.map(|change| change.position));
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        let begun = self.inquiries.get(&id).map(|it| &it.cuts);
        let all = [self.unchecked.get(&id), begun, self.offered.get(&id).map(|it| &it.cuts)];
        let cuts: BTreeSet<_> = all.into_iter().flatten().flatten().copied().collect();
        if !cuts.is_empty() {
            let out = save.section(CUTS);
            out.put_count(cuts.len());
            cuts.iter().for_each(|&cut| put_position(out, cut.into()));
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let cuts =
            save.take(CUTS, |it| it.list(limits::BLOCKS_PER_GROUP, "cut count", read_position))?;
        self.note(id, cuts.filter(|_| level.physics.is_simulated(id)).unwrap_or_default());
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.forget(id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
