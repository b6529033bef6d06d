//! Decides which pieces an overloaded group breaks into.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::CellId;
use zarith_core::block::Kind;
use zarith_core::grid::Grid;

use crate::block::fabric::Fabric;
use crate::block::facts::Facts;
use crate::damage::split::TOUCHING;

/// More blocks than this fall as one.
pub(super) const MOST_SHATTERED: usize = 32_768;
/// Masonry breaks into lumps that are about this many blocks wide, or wider if they would be too many.
const LUMP: i32 = 4;
const MOST_LUMPS: usize = 32;
/// Each lump has about this many blocks or more.
const SMALLEST_LUMP: usize = 12;
/// Stands for the group itself among the pieces.
const STAYS: usize = usize::MAX;

/// The two sides of a break. If both are given, the largest piece stays in the group.
#[derive(Debug, Default)]
pub(super) struct Fracture {
    pub(super) falling: Vec<IVec3>,
    pub(super) standing: Vec<IVec3>,
    /// Whether `falling` is all of the group.
    pub(super) is_total: bool,
    pub(super) may_shatter: bool,
}

/// What a fracture comes to.
#[derive(Debug, Default)]
pub(super) struct Pieces {
    /// Those of each piece that leaves the group, largest first.
    pub(super) cells: Vec<Vec<CellId>>,
    /// A block of each lump of masonry.
    pub(super) cores: Vec<IVec3>,
}

/// Gives blocks to pieces.
struct Sorting<'a> {
    grid: &'a Grid,
    facts: &'a Facts,
    pieces: FxHashMap<IVec3, usize>,
    count: usize,
}

impl Fracture {
    pub(super) fn pieces(mut self, grid: &Grid, facts: &Facts) -> Pieces {
        let mut sorting = Sorting { grid, facts, pieces: FxHashMap::default(), count: 0 };
        let is_all = self.is_total || !(self.falling.is_empty() || self.standing.is_empty());
        for side in [&mut self.falling, &mut self.standing] {
            side.retain(|&position| sorting.is_structure(position));
            side.sort_unstable_by_key(IVec3::to_array);
        }
        let is_masonry = |at: &&IVec3| sorting.fabric(**at).is_some_and(|it| it.is_masonry);
        let shatters = self.may_shatter
            && self.falling.len() <= MOST_SHATTERED
            && 2 * self.falling.iter().filter(is_masonry).count() > self.falling.len();
        let cores = if shatters { cores(&self.falling) } else { Vec::new() };
        match cores.len() {
            2.. => sorting.shatter(&self.falling, &cores),
            _ if self.is_total => return Pieces::default(),
            _ => sorting.separate(&self.falling),
        }
        sorting.separate(&self.standing);
        sorting.add_fittings(self.falling.iter().chain(&self.standing).copied());

        let mut pieces = vec![Vec::new(); sorting.count];
        for (position, piece) in sorting.pieces.into_iter().filter(|it| it.1 != STAYS) {
            pieces[piece].extend(grid.cell_at(position));
        }
        pieces.iter_mut().for_each(|cells| cells.sort_unstable_by_key(|cell| cell.0));
        pieces.sort_by_key(|cells| Reverse(cells.len()));
        Pieces { cells: pieces.into_iter().skip(usize::from(is_all)).collect(), cores }
    }
}

impl Sorting<'_> {
    fn fabric(&self, position: IVec3) -> Option<Fabric> {
        self.grid.block_at(position).map(|block| self.facts.material(block.state).fabric)
    }

    /// Any other block is a fitting, and goes with the nearest such one.
    fn is_structure(&self, position: IVec3) -> bool {
        self.grid.block_at(position).is_some_and(|block| {
            block.kind == Kind::Solid && !self.facts.material(block.state).fabric.is_paired
        })
    }

    /// Makes a piece of each connected set.
    fn separate(&mut self, blocks: &[IVec3]) {
        let mut free = FxHashSet::from_iter(blocks.iter().copied());
        for &block in blocks {
            if free.contains(&block) {
                self.grow(&[block], &mut free);
            }
        }
    }

    /// Makes a piece around each core. What touches none of them goes with the nearest.
    fn shatter(&mut self, blocks: &[IVec3], cores: &[IVec3]) {
        let mut free = FxHashSet::from_iter(blocks.iter().copied());
        self.grow(cores, &mut free);
        for &block in blocks {
            if free.remove(&block)
                && let Some(core) = cores.iter().min_by_key(|core| core.distance_squared(block))
            {
                self.pieces.insert(block, self.pieces[core]);
                self.spread(vec![block], &mut free);
            }
        }
    }

    fn grow(&mut self, cores: &[IVec3], free: &mut FxHashSet<IVec3>) {
        cores.iter().for_each(|core| _ = free.remove(core));
        self.pieces.extend(cores.iter().copied().zip(self.count..));
        self.count += cores.len();
        self.spread(cores.to_vec(), free);
    }

    fn add_fittings(&mut self, structure: impl Iterator<Item = IVec3>) {
        let (mut stack, mut holders) = (Vec::from_iter(structure), Vec::new());
        let mut free = FxHashSet::default();
        while let Some(position) = stack.pop() {
            let is_fitting = free.contains(&position);
            for next in TOUCHING.map(|step| position + IVec3::from(step)) {
                if self.is_structure(next) {
                    holders.extend(is_fitting.then_some(next));
                } else if self.grid.cell_at(next).is_some() && free.insert(next) {
                    stack.push(next);
                }
            }
        }
        holders.sort_unstable_by_key(IVec3::to_array);
        holders.dedup();
        holders.iter().for_each(|&holder| _ = self.pieces.entry(holder).or_insert(STAYS));
        self.spread(holders, &mut free);
    }

    /// Passes the pieces of `front` on to `free` blocks, in the order that a split has.
    fn spread(&mut self, mut front: Vec<IVec3>, free: &mut FxHashSet<IVec3>) {
        while !front.is_empty() {
            let round = std::mem::take(&mut front);
            for step in TOUCHING.map(IVec3::from) {
                for &from in &round {
                    if free.remove(&(from + step)) {
                        self.claim(from + step, self.pieces[&from], free, &mut front);
                    }
                }
            }
        }
    }

    /// Takes a block, and with it all that may be its other half.
    fn claim(
        &mut self,
        at: IVec3,
        piece: usize,
        free: &mut FxHashSet<IVec3>,
        all: &mut Vec<IVec3>,
    ) {
        let mut done = all.len();
        all.push(at);
        while let Some(&position) = all.get(done) {
            done += 1;
            self.pieces.insert(position, piece);
            let is_paired = |at: IVec3| self.fabric(at).is_some_and(|it| it.is_paired);
            if is_paired(position) {
                let beside = TOUCHING[..6].iter().map(|&step| position + IVec3::from(step));
                all.extend(beside.filter(|&next| is_paired(next) && free.remove(&next)));
            }
        }
    }
}

/// A number that looks random, and is always the same for a position.
pub(super) fn lot(position: IVec3) -> u32 {
    let mix = |sum: u32, axis: i32| (sum.rotate_left(13) ^ axis as u32).wrapping_mul(0x9e37_79b1);
    position.to_array().into_iter().fold(0, mix)
}

/// Blocks that are spread evenly over `blocks`, but in no pattern.
fn cores(blocks: &[IVec3]) -> Vec<IVec3> {
    let corner = blocks.iter().copied().fold(IVec3::MAX, IVec3::min);
    let most = (blocks.len() / SMALLEST_LUMP).clamp(1, MOST_LUMPS);
    let mut width = LUMP;
    loop {
        let mut cores = BTreeMap::new();
        for &block in blocks {
            let core = cores.entry(((block - corner) / width).to_array()).or_insert(block);
            *core = std::cmp::min_by_key(*core, block, |&at| lot(at));
        }
        if cores.len() <= most {
            return cores.into_values().collect();
        }
        width += width / 4;
    }
}
