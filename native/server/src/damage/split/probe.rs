//! Finds out whether a removal has parted anything, visiting as few blocks as it can.

use std::collections::VecDeque;

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::grid::{Grid, place_of};

/// The steps to the cells that share a face, then to those that share an edge.
#[rustfmt::skip]
pub(super) const TOUCHING: [[i32; 3]; 18] = [
    [0, 1, 0], [0, -1, 0], [1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1],
    [1, 1, 0], [-1, 1, 0], [0, 1, 1], [0, 1, -1],
    [1, 0, 1], [1, 0, -1], [-1, 0, 1], [-1, 0, -1],
    [1, -1, 0], [-1, -1, 0], [0, -1, 1], [0, -1, -1],
];

/// Sets of the numbers below some count, which can be joined.
pub(super) struct Sets(Vec<usize>);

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

pub(super) fn is_connected(grid: &Grid, blocks: &[IVec3]) -> bool {
    search(grid, blocks).0
}

/// Spreads from all `blocks` at once, until the fronts have met or one has nowhere left to go.
/// Returns whether they met, and how many blocks it visited.
fn search(grid: &Grid, blocks: &[IVec3]) -> (bool, usize) {
    let mut reached: FxHashMap<_, _> = blocks.iter().copied().zip(0..).collect();
    let mut queue: VecDeque<_> = blocks.iter().copied().zip(0..).collect();
    let (mut fronts, mut apart) = (Sets::new(blocks.len()), blocks.len());
    let mut queued = vec![1_usize; blocks.len()];
    while apart > 1
        && let Some((position, origin)) = queue.pop_front()
    {
        let front = fronts.find(origin);
        for next in touching(position).filter(|&next| is_solid(grid, next)) {
            match reached.get(&next).map(|&other| fronts.find(other)) {
                None => {
                    reached.insert(next, front);
                    queue.push_back((next, front));
                    queued[front] += 1;
                }
                Some(other) if other != front => {
                    fronts.join(front, other);
                    queued[front] += queued[other];
                    apart -= 1;
                }
                Some(_) => {}
            }
        }
        queued[front] -= 1;
        if queued[front] == 0 {
            break;
        }
    }
    (apart <= 1, reached.len())
}

fn touching(position: IVec3) -> impl Iterator<Item = IVec3> {
    TOUCHING.into_iter().map(move |step| position + IVec3::from(step))
}

fn is_solid(grid: &Grid, position: IVec3) -> bool {
    grid.slot(position >> 3).map(|slot| &grid.bricks()[slot]).is_some_and(|brick| {
        brick.live().get(place_of(position)) && brick.collides().get(place_of(position))
    })
}

impl Sets {
    pub(super) fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The number that stands for the set of `member`.
    pub(super) fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// The number that stood for the set of `keeper` stands for both.
    pub(super) fn join(&mut self, keeper: usize, other: usize) {
        let (keeper, other) = (self.find(keeper), self.find(other));
        self.0[other] = keeper;
    }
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
        search(&grid, &cut_edges(&grid, [cut].into_iter())[0])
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
