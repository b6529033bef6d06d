//! Finds out what some cuts have parted, over several ticks if need be.

use std::collections::BTreeSet;

use glam::IVec3;

use zarith_core::CellId;
use zarith_core::grid::Grid;

use super::probe::{self, Break, Search};
use super::{nearby, parts};

/// The blocks that a search of one group may visit in a tick, and how many more for each cut.
const STEP: usize = 1024;
const STEP_PER_CUT: usize = 32;
/// A group of up to this many blocks, or with more cut edges than this, is searched at once and whole.
const SMALL_GROUP: usize = 4096;
const MANY_EDGES: usize = 256;
/// So it is if more than one block in this many has come loose.
const LARGE_SHARE: usize = 4;

#[derive(Debug)]
pub(super) struct Inquiry {
    pub(super) cuts: BTreeSet<[i32; 3]>,
    /// Whether the group has been edited since it began. Blocks that it finds connected are then
    /// still so, but for later cuts.
    pub(super) is_outdated: bool,
    /// What is left of this tick's work.
    pub(super) budget: usize,
    edges: Vec<Vec<IVec3>>,
    /// The edges still to be searched. `search` is of the last.
    pending: Vec<Vec<IVec3>>,
    search: Option<Search>,
    breaks: Vec<Break>,
}

/// What an inquiry has come to.
pub(super) enum Finding {
    Pending,
    /// It has found a break, but must begin again to tell what is loose.
    Outdated,
    /// The cells of all pieces but the largest, largest first.
    Pieces(Vec<Vec<CellId>>),
}

impl Inquiry {
    pub(super) fn new(grid: &Grid, cuts: BTreeSet<[i32; 3]>) -> Self {
        let edges = probe::cut_edges(grid, cuts.iter().map(|&cut| cut.into()));
        let (budget, pending) = (STEP + STEP_PER_CUT * cuts.len(), edges.clone());
        Self { cuts, is_outdated: false, budget, edges, pending, search: None, breaks: Vec::new() }
    }

    pub(super) fn tick(&mut self) {
        self.budget = STEP + STEP_PER_CUT * self.cuts.len();
    }

    pub(super) fn advance(&mut self, grid: &Grid) -> Finding {
        let is_whole = grid.len() <= SMALL_GROUP || self.edges.len() > MANY_EDGES;
        if is_whole {
            self.budget = usize::MAX;
        }
        while let Some(edge) = self.pending.last() {
            let search = self.search.get_or_insert_with(|| Search::new(edge));
            let Some(loose) = search.advance(grid, &mut self.budget) else {
                return Finding::Pending;
            };
            let edge = self.pending.pop().unwrap_or_default();
            self.search = None;
            if !loose.is_empty() {
                self.add(Break { edge, loose });
            }
            if !self.breaks.is_empty() && (is_whole || self.is_outdated) {
                break;
            }
        }
        let loose: usize = self.breaks.iter().map(|it| it.loose.len()).sum();
        if loose == 0 {
            Finding::Pieces(Vec::new())
        } else if self.is_outdated {
            Finding::Outdated
        } else if is_whole || loose * LARGE_SHARE > grid.len() {
            Finding::Pieces(parts::pieces(grid, &self.edges))
        } else {
            Finding::Pieces(nearby::pieces(grid, &self.breaks))
        }
    }

    /// Breaks that share a loose part are searched again as one, since it may have been all that
    /// joined what they leave.
    fn add(&mut self, new: Break) {
        let touches = |a: &Break, b: &Break| a.edge.iter().any(|at| b.loose.contains(at));
        let shared = self.breaks.extract_if(.., |old| touches(old, &new) || touches(&new, old));
        let mut edge: Vec<_> = shared.flat_map(|old| old.edge).collect();
        if edge.is_empty() {
            return self.breaks.push(new);
        }
        edge.extend(new.edge);
        edge.sort_unstable_by_key(IVec3::to_array);
        edge.dedup();
        self.pending.push(edge);
    }
}
