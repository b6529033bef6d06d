//! Decides which blocks go with which piece.
//!
//! A *part* is a connected set of solid blocks, with the soft and loose ones that hang on it. Parts
//! along one cut were connected before it, and form a *family*. Families were apart all along,
//! so each stays with the nearest part of a larger one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use glam::IVec3;
use zarith_core::CellId;
use zarith_core::grid::{Grid, Mask, offset_of, place_of};

use super::gaps;
use super::probe::TOUCHING;
use crate::sets::Sets;

const NO_PART: u32 = u32::MAX;

/// The part of each cell.
pub(super) struct Parts<'a> {
    pub(super) grid: &'a Grid,
    labels: Vec<u32>,
    sizes: Vec<usize>,
    /// For each brick, its live cells that have no part yet: the solid ones, then the others.
    free: Vec<[Mask; 2]>,
}

/// The cells of all pieces but the largest, largest first.
pub(super) fn pieces(grid: &Grid, cut_edges: &[Vec<IVec3>]) -> Vec<Vec<CellId>> {
    let parts = Parts::new(grid);
    let count = parts.sizes.len();
    let mut families = Sets::new(count);
    for edge in cut_edges {
        let mut along = edge.iter().filter_map(|&at| grid.cell_at(at)).map(|cell| parts.of(cell));
        let first = along.next().unwrap_or_default();
        along.for_each(|part| families.join(first, part));
    }
    let mut pieces = parts.gather(families, Sets::new(count));
    pieces.retain(|cells| !cells.is_empty());
    pieces.sort_by_key(|cells| Reverse(cells.len()));
    pieces.into_iter().skip(1).collect()
}

impl<'a> Parts<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let bricks = grid.bricks().iter();
        let free = bricks.map(|at| [at.live() & at.collides(), at.live() & !at.collides()]);
        let labels = vec![NO_PART; grid.bricks().len() * 512];
        let mut parts = Self { grid, labels, sizes: Vec::new(), free: free.collect() };
        let solids = parts.found_all(0);
        // From all solids at once, so that each leaf goes to the nearest.
        parts.spread(solids, 1);
        parts.found_all(1);
        parts
    }

    pub(super) fn of(&self, cell: CellId) -> usize {
        self.labels[cell.0 as usize] as usize
    }

    /// For a cutting of a larger grid, the cells of the pieces, largest first. The blocks that are
    /// `staying` belong to the rest of the group. `None` if one is in a part with a `loose` one.
    pub(super) fn parted(mut self, staying: &[IVec3], loose: &[IVec3]) -> Option<Vec<Vec<CellId>>> {
        let [staying, loose] = [staying, loose].map(|blocks| {
            let cells = blocks.iter().filter_map(|&at| self.grid.cell_at(at));
            BTreeSet::from_iter(cells.map(|cell| self.of(cell)))
        });
        let rest = *staying.first().filter(|_| staying.is_disjoint(&loose))?;
        let [mut families, mut attached] = [0; 2].map(|_| Sets::new(self.sizes.len()));
        staying.union(&loose).for_each(|&part| families.join(rest, part));
        staying.iter().for_each(|&part| attached.join(rest, part));
        self.sizes[rest] += self.grid.len();
        let mut pieces = self.gather(families, attached);
        pieces[rest].clear();
        pieces.retain(|cells| !cells.is_empty());
        pieces.sort_by_key(|cells| Reverse(cells.len()));
        Some(pieces)
    }

    /// Attaches each family to a larger one, and lists the cells by the part that stands for theirs.
    fn gather(&self, mut families: Sets, mut attached: Sets) -> Vec<Vec<CellId>> {
        let count = self.sizes.len();
        let mut sizes = vec![0; count];
        (0..count).for_each(|part| sizes[families.find(part)] += self.sizes[part]);
        let seniority = |family: usize| (sizes[family], family);
        let ranks: Vec<_> = (0..count).map(|part| seniority(families.find(part))).collect();
        gaps::bridges(self, &ranks).for_each(|(part, higher)| attached.join(higher, part));
        let mut pieces = vec![Vec::new(); count];
        self.grid.blocks().for_each(|(cell, ..)| pieces[attached.find(self.of(cell))].push(cell));
        pieces
    }

    /// Makes a part of each connected set of free cells of a `class`, and returns their cells.
    fn found_all(&mut self, class: usize) -> Vec<CellId> {
        let mut all = Vec::new();
        for slot in 0..self.free.len() {
            while let Some(place) = self.free[slot][class].places().next() {
                let cell = CellId::new(slot, place);
                self.sizes.push(0);
                self.claim(cell, class, self.sizes.len() - 1);
                all.append(&mut self.spread(vec![cell], class));
            }
        }
        all
    }

    /// Passes the parts of `cells` on to the free cells of a `class`, and returns them all. In
    /// each round, faces come before edges, and what lies below a block before its other sides.
    fn spread(&mut self, mut cells: Vec<CellId>, class: usize) -> Vec<CellId> {
        let mut done = 0;
        while done < cells.len() {
            let round = done..cells.len();
            done = round.end;
            for step in TOUCHING {
                for index in round.clone() {
                    let Some(next) = self.beside(cells[index], step.into()) else { continue };
                    if self.free[next.slot()][class].get(next.place()) {
                        self.claim(next, class, self.of(cells[index]));
                        cells.push(next);
                    }
                }
            }
        }
        cells
    }

    fn claim(&mut self, cell: CellId, class: usize, part: usize) {
        self.free[cell.slot()][class].set(cell.place(), false);
        self.labels[cell.0 as usize] = part as u32;
        self.sizes[part] += 1;
    }

    fn beside(&self, cell: CellId, step: IVec3) -> Option<CellId> {
        let offset = offset_of(cell.place()) + step;
        let slot = match offset >> 3 {
            IVec3::ZERO => cell.slot(),
            across => self.grid.slot(self.grid.bricks()[cell.slot()].position() + across)?,
        };
        Some(CellId::new(slot, place_of(offset)))
    }
}
