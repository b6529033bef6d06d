//! The bricks of a group and the air around them, and where light can pass.

use fixedbitset::FixedBitSet;
use glam::IVec3;
use rustc_hash::FxHashMap;

use super::Optics;
use crate::Direction;
use crate::grid::{Grid, Mask, positions};

/// A group whose box is emptier than this gets nodes only beside its bricks. Its far-apart pieces
/// then cast no shade on one another.
const MAX_NODES_PER_BRICK: usize = 27;

static AIR: Optics = Optics {
    opaque: Mask::EMPTY,
    dims: Mask::EMPTY,
    darkens: Mask::EMPTY,
    closed: [Mask::EMPTY; 6],
    lamps: Vec::new(),
};

#[derive(Debug, Default)]
pub(super) struct Space {
    nodes: Vec<Node>,
    indices: FxHashMap<IVec3, u32>,
    /// The lowest and highest position that has ever held a block.
    bounds: Option<(IVec3, IVec3)>,
    up: Option<Direction>,
    /// The coordinate, along the axis of `up`, of the layer that the group would stand on.
    ground: i32,
}

/// 8×8×8 cells, with or without a brick.
#[derive(Debug)]
pub(super) struct Node {
    pub(super) position: IVec3,
    slot: Option<u32>,
    pub(super) neighbours: [Option<u32>; 6],
    /// Per side, the cells that light enters from it.
    pub(super) enters: [Mask; 6],
    /// Per side, the cells that see out of the group that way.
    pub(super) sight: [Mask; 6],
}

impl Node {
    pub(super) fn has_brick(&self) -> bool {
        self.slot.is_some()
    }

    pub(super) fn optics<'a>(&self, all: &'a [Optics]) -> &'a Optics {
        self.slot.map_or(&AIR, |slot| &all[slot as usize])
    }
}

impl Space {
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn up(&self) -> Option<Direction> {
        self.up
    }

    pub(super) fn index(&self, position: IVec3) -> Option<usize> {
        self.indices.get(&position).map(|&index| index as usize)
    }

    /// Takes in the bricks at the slots `changed`, and returns the nodes to flood again.
    #[inline(always)]
    pub(super) fn reshape(
        &mut self,
        grid: &Grid,
        optics: &[Optics],
        changed: &FixedBitSet,
        up: Direction,
    ) -> FixedBitSet {
        let known = self.nodes.len();
        self.cover(grid, changed);
        let mut reshaped = FixedBitSet::with_capacity(self.nodes.len());
        reshaped.insert_range(known..);
        for slot in changed.ones() {
            if let Some(index) = self.index(grid.bricks()[slot].position()) {
                self.nodes[index].slot = Some(slot as u32);
                reshaped.insert(index);
            }
        }
        let (min, max) = self.bounds.unwrap_or_default();
        let ground = if up.is_positive() { min[up.axis()] - 1 } else { max[up.axis()] + 1 };
        if (self.up, self.ground) != (Some(up), ground) {
            (self.up, self.ground) = (Some(up), ground);
            reshaped.insert_range(..);
        }

        let mut beside = reshaped.clone();
        beside.extend(
            reshaped.ones().flat_map(|i| self.nodes[i].neighbours).flatten().map(|i| i as usize),
        );
        for index in beside.ones() {
            let enters = self.entrances(&self.nodes[index], optics, up);
            if std::mem::replace(&mut self.nodes[index].enters, enters) != enters {
                reshaped.insert(index);
            }
        }
        let sources = reshaped.clone();
        for side in Direction::ALL {
            self.trace(side, optics, &sources, &mut reshaped);
        }
        reshaped
    }

    /// The cells of `node` that would be in the ground if the group stood on it.
    pub(super) fn beneath(&self, node: &Node) -> Mask {
        let Some(up) = self.up else { return Mask::EMPTY };
        let (mut min, mut max) = (IVec3::ZERO, IVec3::splat(7));
        let end = if up.is_positive() { &mut max } else { &mut min };
        end[up.axis()] = self.ground - node.position[up.axis()] * 8;
        Mask::between(min, max)
    }

    /// Adds nodes up to one cell past the bounds. No shortest path of light goes farther out.
    fn cover(&mut self, grid: &Grid, changed: &FixedBitSet) {
        for (min, max) in changed.ones().filter_map(|slot| grid.bricks()[slot].extent()) {
            let (low, high) = self.bounds.unwrap_or((min, max));
            self.bounds = Some((low.min(min), high.max(max)));
        }
        let Some((min, max)) = self.bounds else { return };
        let (min, max): (IVec3, IVec3) = ((min - 1) >> 3, (max + 1) >> 3);
        let snapshot = (max - min + 1).element_product() as usize;
        if snapshot > MAX_NODES_PER_BRICK * grid.bricks().len() {
            for position in changed.ones().map(|slot| grid.bricks()[slot].position()) {
                positions(position - 1, position + 1).for_each(|at| self.add(at));
            }
        } else if self.nodes.len() != snapshot || self.index(min).and(self.index(max)).is_none() {
            self.nodes.reserve(snapshot.saturating_sub(self.nodes.len()));
            positions(min, max).for_each(|at| self.add(at));
        }
    }

    fn add(&mut self, position: IVec3) {
        let index = self.nodes.len() as u32;
        if *self.indices.entry(position).or_insert(index) != index {
            return;
        }
        let neighbours = Direction::ALL.map(|side| {
            let neighbour = *self.indices.get(&(position + side.offset()))?;
            self.nodes[neighbour as usize].neighbours[side.opposite().index()] = Some(index);
            Some(neighbour)
        });
        let open = [Mask::FULL; 6];
        self.nodes.push(Node { position, slot: None, neighbours, enters: open, sight: open });
    }

    #[inline(always)]
    fn entrances(&self, node: &Node, optics: &[Optics], up: Direction) -> [Mask; 6] {
        let own = node.optics(optics);
        let mut enters = [Mask::EMPTY; 6];
        for side in Direction::ALL {
            let back = side.opposite().index();
            let next = node.neighbours[side.index()].map(|index| &self.nodes[index as usize]);
            let next = next.map_or(Mask::EMPTY, |next| next.optics(optics).closed[back]);
            let closed = own.closed[side.index()] | own.closed[back].beside(side, next);
            enters[side.index()] = !(own.opaque | closed);
        }
        // A house with no floor must not light up from below when it is assembled.
        let layer = self.ground + up.offset()[up.axis()];
        if layer >> 3 == node.position[up.axis()] {
            let (down, beneath) = (up.opposite(), self.beneath(node));
            let lowest_layer = beneath.beside(down, Mask::FULL) & !beneath;
            enters[down.index()] = enters[down.index()] & !lowest_layer;
        }
        enters
    }

    /// Follows lines of sight toward `side` back from `sources`, and notes the nodes that change.
    #[inline(always)]
    fn trace(
        &mut self,
        side: Direction,
        optics: &[Optics],
        sources: &FixedBitSet,
        changed: &mut FixedBitSet,
    ) {
        let mut waiting = sources.clone();
        // Nodes are mostly in rising order, so this visits each after the one it looks through.
        let mut order = sources.ones();
        while let Some(start) = if side.is_positive() { order.next_back() } else { order.next() } {
            let mut next = Some(start).filter(|&start| waiting.contains(start));
            while let Some(index) = next.take() {
                waiting.remove(index);
                let sight = self.sight(&self.nodes[index], side, optics);
                let node = &mut self.nodes[index];
                if std::mem::replace(&mut node.sight[side.index()], sight) != sight {
                    changed.insert(index);
                    next = node.neighbours[side.opposite().index()].map(|next| next as usize);
                }
            }
        }
    }

    #[inline(always)]
    fn sight(&self, node: &Node, side: Direction, optics: &[Optics]) -> Mask {
        let next = node.neighbours[side.index()];
        let next = next.map_or(Mask::FULL, |next| self.nodes[next as usize].sight[side.index()]);
        let mut sight = node.enters[side.index()] & !node.optics(optics).dims;
        loop {
            let narrower = sight & sight.beside(side, next);
            if std::mem::replace(&mut sight, narrower) == narrower {
                return sight;
            }
        }
    }
}
