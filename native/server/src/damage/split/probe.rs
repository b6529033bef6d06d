//! Finds out whether a removal has parted anything, visiting as few blocks as it can.

use std::collections::VecDeque;

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::grid::{Grid, place_of};

use crate::sets::Sets;

/// The steps to the cells that share a face, then to those that share an edge.
#[rustfmt::skip]
pub(crate) const TOUCHING: [[i32; 3]; 18] = [
    [0, 1, 0], [0, -1, 0], [1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1],
    [1, 1, 0], [-1, 1, 0], [0, 1, 1], [0, 1, -1],
    [1, 0, 1], [1, 0, -1], [-1, 0, 1], [-1, 0, -1],
    [1, -1, 0], [-1, -1, 0], [0, -1, 1], [0, -1, -1],
];

/// Solid blocks that used to be connected and are not.
#[derive(Debug)]
pub(super) struct Break {
    pub(super) edge: Vec<IVec3>,
    /// All solid blocks of all their parts but one.
    pub(super) loose: FxHashSet<IVec3>,
}

/// Spreads from several blocks at once, until all fronts but one have met it or have nowhere left to go.
#[derive(Debug)]
pub(super) struct Search {
    reached: FxHashMap<IVec3, usize>,
    queue: VecDeque<(IVec3, usize)>,
    fronts: Sets,
    /// How many blocks each front has in the queue.
    queued: Vec<usize>,
    open: usize,
    is_closed: Vec<bool>,
}

/// For each connected run of `cuts`, the solid blocks along its edge. These used to be connected.
pub(super) fn cut_edges(grid: &Grid, cuts: impl Iterator<Item = IVec3> + Clone) -> Vec<Vec<IVec3>> {
    let mut open: FxHashSet<_> = cuts.clone().filter(|&cut| !is_solid(grid, cut)).collect();
    let mut cut_edges = Vec::new();
    for start in cuts {
        let mut stack = Vec::from_iter(open.take(&start));
        let mut edge = Vec::new();
        while let Some(cut) = stack.pop() {
            stack.extend(touching(cut).filter(|next| open.remove(next)));
            edge.extend(touching(cut).filter(|&next| is_solid(grid, next)));
        }
        edge.sort_unstable_by_key(IVec3::to_array);
        edge.dedup();
        cut_edges.extend((!edge.is_empty()).then_some(edge));
    }
    cut_edges
}

impl Search {
    pub(super) fn new(blocks: &[IVec3]) -> Self {
        Self {
            reached: blocks.iter().copied().zip(0..).collect(),
            queue: blocks.iter().copied().zip(0..).collect(),
            fronts: Sets::new(blocks.len()),
            queued: vec![1; blocks.len()],
            open: blocks.len(),
            is_closed: vec![false; blocks.len()],
        }
    }

    /// Visits up to `budget` blocks. If that ends the search, gives those of the fronts that closed.
    pub(super) fn advance(&mut self, grid: &Grid, budget: &mut usize) -> Option<FxHashSet<IVec3>> {
        while self.open > 1 {
            *budget = budget.checked_sub(1)?;
            let Some((position, origin)) = self.queue.pop_front() else { break };
            self.visit(grid, position, origin);
        }
        let Self { reached, fronts, is_closed, .. } = self;
        let all = is_closed.contains(&true).then_some(reached.iter()).into_iter().flatten();
        Some(all.filter(|it| is_closed[fronts.find(*it.1)]).map(|it| *it.0).collect())
    }

    fn visit(&mut self, grid: &Grid, position: IVec3, origin: usize) {
        let front = self.fronts.find(origin);
        for next in touching(position).filter(|&next| is_solid(grid, next)) {
            match self.reached.get(&next).map(|&other| self.fronts.find(other)) {
                None => {
                    self.reached.insert(next, front);
                    self.queue.push_back((next, front));
                    self.queued[front] += 1;
                }
                Some(other) if other != front => {
                    self.fronts.join(front, other);
                    // A block placed since may lead to a front that had closed.
                    self.open -= usize::from(!std::mem::take(&mut self.is_closed[other]));
                    self.queued[front] += self.queued[other];
                }
                Some(_) => {}
            }
        }
        self.queued[front] -= 1;
        if self.queued[front] == 0 && self.open > 1 {
            (self.open, self.is_closed[front]) = (self.open - 1, true);
        }
    }
}

fn touching(position: IVec3) -> impl Iterator<Item = IVec3> {
    TOUCHING.into_iter().map(move |step| position + IVec3::from(step))
}

fn is_solid(grid: &Grid, position: IVec3) -> bool {
    grid.slot(position >> 3).map(|slot| &grid.bricks()[slot]).is_some_and(|brick| {
        brick.live().get(place_of(position)) && brick.collides().get(place_of(position))
    })
}

#[cfg(test)]
mod tests {
    use zarith_core::StateId;
    use zarith_core::block::Kind;
    use zarith_core::grid::Block;

    use super::*;

    /// A deck of 40,000 blocks with a mast of five on it, less the block at `cut`.
    fn search_without(cut: IVec3) -> (bool, usize) {
        let deck = (0..40_000).map(|index| IVec3::new(index % 200, 0, index / 200));
        let blocks = deck.chain((1..6).map(|y| IVec3::new(50, y, 50))).filter(|&at| at != cut);
        let block = Block { state: StateId(1), kind: Kind::Solid };
        let grid = Grid::from_blocks(blocks.map(|at| (at, block))).unwrap();
        let (mut search, mut budget) =
            (Search::new(&cut_edges(&grid, [cut].into_iter())[0]), usize::MAX);
        (search.advance(&grid, &mut budget).unwrap().is_empty(), search.reached.len())
    }

    #[test]
    fn a_hole_in_a_large_deck_is_checked_at_its_rim() {
        let (is_connected, visited) = search_without(IVec3::new(100, 0, 100));
        assert!(is_connected && visited <= 24, "{visited}");
    }

    #[test]
    fn a_cut_mast_is_noticed_without_searching_the_deck() {
        let (is_connected, visited) = search_without(IVec3::new(50, 2, 50));
        assert!(!is_connected && visited <= 60, "{visited}");
    }
}
