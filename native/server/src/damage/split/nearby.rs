//! Decides what goes with the small parts that have come off a large group, from their surroundings.

use glam::IVec3;
use rustc_hash::FxHashMap;
use zarith_core::CellId;
use zarith_core::grid::{Grid, Mask, offset_of};

use super::parts::Parts;
use super::probe::Break;
use crate::block::positions;

/// The surroundings reach this many blocks, and twice as far while leaves or the like lead out of them.
const MARGIN: i32 = 4;

/// The cells of the pieces, largest first.
pub(super) fn pieces(grid: &Grid, breaks: &[Break]) -> Vec<Vec<CellId>> {
    let mut margin = MARGIN;
    loop {
        if let Some(pieces) = pieces_within(grid, breaks, margin) {
            return pieces;
        }
        margin *= 2;
    }
}

fn pieces_within(grid: &Grid, breaks: &[Break], margin: i32) -> Option<Vec<Vec<CellId>>> {
    // For each slot, the cells within the margin, and those that are not at its rim.
    let mut masks = FxHashMap::<usize, [Mask; 2]>::default();
    for Break { loose, .. } in breaks {
        let min = loose.iter().copied().fold(IVec3::MAX, IVec3::min) - margin;
        let max = loose.iter().copied().fold(IVec3::MIN, IVec3::max) + margin;
        for slot in positions(min >> 3, max >> 3).filter_map(|brick| grid.slot(brick)) {
            let corner = grid.bricks()[slot].corner();
            for (mask, inset) in masks.entry(slot).or_default().iter_mut().zip([0, 1]) {
                *mask = *mask | Mask::between(min - corner + inset, max - corner - inset);
            }
        }
    }
    let (mut near, mut staying) = (Grid::default(), Vec::new());
    for (slot, [within, inner]) in masks {
        let brick = &grid.bricks()[slot];
        for place in (brick.live() & within).places() {
            let position = brick.corner() + offset_of(place);
            near.place(position, brick.block(place)).expect("it is a part of a grid");
            staying.extend((!inner.get(place)).then_some(position));
        }
    }
    let held = breaks.iter().flat_map(|it| it.edge.iter().filter(|at| !it.loose.contains(at)));
    staying.extend(held);
    let loose = breaks.iter().flat_map(|it| it.edge.iter().filter(|at| it.loose.contains(at)));
    let in_grid = |cells: Vec<CellId>| {
        let mut cells: Vec<_> =
            cells.iter().filter_map(|&it| grid.cell_at(near.position(it)?)).collect();
        cells.sort_unstable_by_key(|cell| cell.0);
        cells
    };
    let pieces = Parts::new(&near).parted(&staying, &Vec::from_iter(loose.copied()))?;
    Some(pieces.into_iter().map(in_grid).collect())
}
