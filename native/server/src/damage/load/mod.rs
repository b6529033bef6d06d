//! Groups that break under their weight. `docs/dev/destruction.md` gives the rules.

mod allowance;
mod cargo;
mod falls;
mod felling;
mod flow;
mod footing;
mod fracture;
mod frame;
mod history;
mod inquiry;
mod life;
mod reading;
mod scatter;
mod strain;

use std::collections::{BTreeMap, BTreeSet};

use cargo::Movers;
use falls::Falls;
use felling::Felling;
use fracture::{Fracture, MOST_SHATTERED, Pieces};
use glam::IVec3;
pub(crate) use history::History;
use strain::{Culprits, Strain};
use zarith_core::{CellId, StateId};

use super::split::Splits;
use crate::Blame;
use crate::level::feature::*;

pub(crate) const LOAD: [u8; 4] = *b"LOAD";
/// The UUID that no player has.
const NOBODY: u128 = 0;
/// The work of all checks in a tick, in looks at a cell.
const BUDGET: usize = 32_768;

/// A group is about to break under a load. [Say](crate::Server::settle_collapse) whether it may.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Collapse {
    /// The group.
    pub group: GroupId,
    /// The cells of the world with blocks that would fall or break off.
    pub places: Vec<IVec3>,
    /// What each of those blocks is.
    pub states: Vec<StateId>,
    /// The players who have mined or placed what has led to it.
    pub players: Vec<PlayerId>,
    /// The UUIDs of those who answer for the rest. Zero stands for nobody.
    pub actors: Vec<u128>,
    /// Whether some of the load came there by itself. A stranger may have dug the ground from under it.
    pub has_stray_cargo: bool,
}

/// What other features know of the groups.
pub(crate) struct Circumstances<'a> {
    pub(crate) splits: &'a Splits,
    pub(crate) is_vehicle: &'a dyn Fn(GroupId) -> bool,
    /// Whether it is a ship by its deed.
    pub(crate) is_ship: &'a dyn Fn(GroupId) -> bool,
    pub(crate) blame: &'a dyn Fn(&Level, GroupId) -> Blame,
}

#[derive(Debug, Default)]
pub(crate) struct Loads {
    /// Nothing breaks for a host that does not answer.
    is_on: bool,
    strains: BTreeMap<GroupId, Strain>,
    /// The groups that want a check, and the one whose turn it last was.
    queue: BTreeSet<GroupId>,
    last_checked: Option<GroupId>,
    movers: Movers,
    falls: Falls,
    fellings: Vec<Felling>,
    /// The groups that have not had a tick yet.
    newborn: BTreeSet<GroupId>,
    /// The group that a player last meant to build on, and the tick.
    hand: Option<(GroupId, PlayerId, u64)>,
    /// The group whose next edit only takes its pieces out.
    splitting: Option<GroupId>,
    proposed: BTreeMap<GroupId, Pieces>,
    /// The cores of the lumps that a group's coming split makes.
    bursting: BTreeMap<GroupId, Vec<IVec3>>,
    pub(crate) questions: Vec<Collapse>,
}

impl Loads {
    pub(crate) fn turn(&mut self, is_on: bool) {
        if !is_on {
            *self = Self::default();
        }
        self.is_on = is_on;
    }

    /// The next edit of a group is this player's doing.
    pub(crate) fn note_hand(&mut self, level: &Level, id: GroupId, player: PlayerId) {
        self.hand = Some((id, player, level.ticks));
    }

    /// Call it just after the simulation's tick.
    pub(crate) fn tick(&mut self, level: &mut Level, known: &Circumstances) {
        self.newborn.clear();
        self.questions.clear();
        self.bursting.clear();
        while let Some((&id, _)) = self.proposed.first_key_value() {
            self.settle(id, false);
        }
        if !self.is_on || !level.physics.is_running() {
            return;
        }
        self.fell(level, known);
        let (level, mut budget) = (&*level, BUDGET);
        self.movers.follow(level, |id| (known.blame)(level, id));
        for (bearer, id, cargo) in self.movers.arrivals(level, &mut budget) {
            self.strains.entry(bearer).or_default().take_on(level, bearer, id, cargo);
            self.queue.insert(bearer);
        }
        if let Some((id, culprits)) = self.falls.take_fallen(level)
            && let Some(grid) = level.groups.get(id).map(|group| group.blocks.grid())
            && grid.len() <= MOST_SHATTERED
            && !known.is_sturdy(level, id)
        {
            let falling = grid.blocks().map(|(_, position, _)| position).collect();
            let all = Fracture { falling, is_total: true, may_shatter: true, standing: Vec::new() };
            self.propose(level, known, id, (all, culprits));
        }
        self.check(level, known, budget);
    }

    /// Gives the cells of the pieces, if the collapse `is_allowed`.
    pub(crate) fn settle(&mut self, id: GroupId, is_allowed: bool) -> Option<Vec<Vec<CellId>>> {
        let pieces = self.proposed.remove(&id)?;
        self.falls.forget(id);
        if !is_allowed {
            self.strains.entry(id).and_modify(Strain::pardon);
            return None;
        }
        self.bursting.insert(id, pieces.cores);
        Some(pieces.cells)
    }

    fn fell(&mut self, level: &mut Level, known: &Circumstances) {
        let ripe = self.fellings.extract_if(.., |it| known.splits.is_settled(it.group));
        // Of the cuts in one group only the lowest can be under its foot.
        let mut ripe = Vec::from_iter(ripe);
        ripe.sort_by(|a, b| b.height.total_cmp(&a.height));
        let lowest = BTreeMap::from_iter(ripe.into_iter().map(|felling| (felling.group, felling)));
        for (_, felling) in lowest.into_iter().filter(|it| !(known.is_vehicle)(it.0)) {
            felling.topple(level);
        }
    }

    /// The groups take turns, so that a huge one does not keep the others waiting.
    fn check(&mut self, level: &Level, known: &Circumstances, mut budget: usize) {
        self.queue.retain(|id| self.strains.get(id).is_some_and(Strain::is_busy));
        let mut turns = Vec::from_iter(self.queue.iter().copied());
        let served = turns.partition_point(|&id| Some(id) <= self.last_checked);
        turns.rotate_left(served);
        for id in turns {
            let Some(strain) = self.strains.get_mut(&id) else { continue };
            strain.culprits.name_mishap(|| (known.blame)(level, id));
            let is_ready = || known.splits.is_settled(id) && level.physics.is_steady(id);
            if budget > 0 && !self.proposed.contains_key(&id) && (strain.is_begun() || is_ready()) {
                self.last_checked = Some(id);
                if let Some(found) =
                    strain.check(level, id, known.is_sturdy(level, id), &mut budget)
                {
                    self.propose(level, known, id, found);
                }
            }
        }
    }

    fn propose(
        &mut self,
        level: &Level,
        known: &Circumstances,
        id: GroupId,
        found: (Fracture, Culprits),
    ) {
        let Some(group) = level.groups.get(id) else { return };
        let ((fracture, mut culprits), grid) = (found, group.blocks.grid());
        // The largest piece stays the group, even if it is the one that falls.
        let mut cells =
            BTreeSet::from_iter(fracture.falling.iter().filter_map(|&at| grid.cell_at(at)));
        if fracture.falling.is_empty() {
            // Too much falls for the fracture to list it, and all that stands breaks off.
            cells = grid.blocks().map(|(cell, ..)| cell).collect();
        }
        let pieces = fracture.pieces(grid, &level.groups.facts);
        if pieces.cells.is_empty() {
            return;
        }
        culprits.has_mishap |= culprits.players.is_empty() && culprits.actors.is_empty();
        culprits.name_mishap(|| (known.blame)(level, id));
        cells.extend(pieces.cells.iter().flatten());
        let blocks = cells.into_iter().filter_map(|cell| {
            Some((group.world_cell(grid.position(cell)?), grid.block(cell)?.state))
        });
        let (places, states) = blocks.unzip();
        let (players, actors) = (Vec::from_iter(culprits.players), Vec::from_iter(culprits.actors));
        self.questions.push(Collapse {
            group: id,
            places,
            states,
            players,
            actors,
            has_stray_cargo: culprits.has_stray_cargo,
        });
        self.proposed.insert(id, pieces);
    }
}

impl Circumstances<'_> {
    fn is_sturdy(&self, level: &Level, id: GroupId) -> bool {
        (self.is_ship)(id) || (self.is_vehicle)(id) || level.physics.is_afloat(id)
    }
}
