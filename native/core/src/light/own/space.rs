//! The bricks of a group and the air around them, and where light can pass.

use fixedbitset::FixedBitSet;
use glam::IVec3;
use rustc_hash::FxHashMap;

use super::{Optics, sight};
use crate::Direction;
use crate::grid::{Grid, Mask, place_of, positions};

/// A group whose box is emptier than this gets nodes only beside its bricks. Its far-apart pieces
/// then cast no shade on one another.
const MAX_NODES_PER_BRICK: usize = 27;

/// The index that stands for any missing node. It has no light, and is its own neighbour.
pub(super) const OUTSIDE: usize = 0;

/// Per side, the cells that light enters from it.
pub(super) type Entrances = [Mask; 6];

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
    /// By node.
    blocked: Vec<Blocked>,
    indices: FxHashMap<u64, u32>,
    /// Most nodes of air share the first.
    entrances: Vec<Entrances>,
    /// The lowest and highest position that has ever held a block.
    bounds: Option<(IVec3, IVec3)>,
    /// The last box that was filled with nodes.
    covered: Option<(IVec3, IVec3)>,
    /// By node, the cells that burn. They need no brick.
    flames: FxHashMap<usize, Mask>,
    up: Option<Direction>,
    /// The coordinate, along the axis of `up`, of the layer that the group would stand on.
    ground: i32,
}

/// 8×8×8 cells, with or without a brick.
#[derive(Debug, Default)]
pub(super) struct Node {
    pub(super) position: IVec3,
    slot: Option<u32>,
    pub(super) neighbours: [u32; 6],
    entrances: u32,
}

/// Per side, the lines of [`sight`] toward it that end in a node, and those that end beyond.
#[derive(Clone, Copy, Debug, Default)]
struct Blocked {
    within: [u64; 6],
    beyond: [u64; 6],
}

impl Node {
    pub(super) fn has_brick(&self) -> bool {
        self.slot.is_some()
    }

    #[inline(always)]
    pub(super) fn optics<'a>(&self, all: &'a [Optics]) -> &'a Optics {
        self.slot.map_or(&AIR, |slot| &all[slot as usize])
    }
}

impl Space {
    #[inline(always)]
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline(always)]
    pub(super) fn up(&self) -> Option<Direction> {
        self.up
    }

    #[inline]
    pub(super) fn index(&self, position: IVec3) -> usize {
        self.indices.get(&key(position)).map_or(OUTSIDE, |&index| index as usize)
    }

    #[inline(always)]
    pub(super) fn entrances(&self, node: &Node) -> &Entrances {
        &self.entrances[node.entrances as usize]
    }

    /// Takes in the extent of the bricks at `slots`. Returns the positions that must have nodes, the
    /// last first: up to one cell past the bounds, since no shortest path of light goes farther out.
    pub(super) fn cover(&mut self, grid: &Grid, slots: &[usize]) -> Vec<IVec3> {
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
            self.blocked.push(Blocked::default());
            self.entrances.reserve(1 + 2 * slots.len());
            self.entrances.push([Mask::FULL; 6]);
        }
        for (min, max) in slots.iter().filter_map(|&slot| grid.bricks()[slot].extent()) {
            let (low, high) = self.bounds.unwrap_or((min, max));
            self.bounds = Some((low.min(min), high.max(max)));
        }
        let Some((min, max)) = self.bounds else { return Vec::new() };
        let (min, max): (IVec3, IVec3) = ((min - 1) >> 3, (max + 1) >> 3);
        let (in_box, known) = ((max - min + 1).element_product() as usize, self.indices.len());
        let mut wanted = Vec::new();
        if in_box > MAX_NODES_PER_BRICK * grid.bricks().len() {
            for position in slots.iter().map(|&slot| grid.bricks()[slot].position()) {
                wanted.extend(positions(position - 1, position + 1));
            }
        } else if self.covered.replace((min, max)) != Some((min, max)) {
            self.nodes.reserve(in_box.saturating_sub(known));
            self.blocked.reserve(in_box.saturating_sub(known));
            self.indices.reserve(in_box.saturating_sub(known));
            positions(min, max).for_each(|position| wanted.push(position));
        }
        wanted.reverse();
        wanted
    }

    pub(super) fn add(&mut self, position: IVec3) {
        let index = self.nodes.len() as u32;
        if *self.indices.entry(key(position)).or_insert(index) != index {
            return;
        }
        let mut node = Node { position, ..Node::default() };
        for side in Direction::ALL {
            let neighbour = self.index(position + side.offset());
            node.neighbours[side.index()] = neighbour as u32;
            if neighbour != OUTSIDE {
                self.nodes[neighbour].neighbours[side.opposite().index()] = index;
            }
        }
        self.nodes.push(node);
        self.blocked.push(Blocked::default());
    }

    /// Puts the brick at `slot` into its node, and returns that.
    pub(super) fn seat(&mut self, grid: &Grid, slot: usize) -> Option<usize> {
        let index = Some(self.index(grid.bricks()[slot].position())).filter(|&i| i != OUTSIDE)?;
        self.nodes[index].slot = Some(slot as u32);
        Some(index)
    }

    /// Says where the group burns, and notes the nodes in which that is a change.
    pub(super) fn set_flames(&mut self, spots: &[IVec3], changed: &mut FixedBitSet) {
        let old = std::mem::take(&mut self.flames);
        for &spot in spots {
            let index = self.index(spot >> 3);
            if index != OUTSIDE {
                self.flames.entry(index).or_default().set(place_of(spot), true);
            }
        }
        let all = old.keys().chain(self.flames.keys());
        changed.extend(all.filter(|index| old.get(index) != self.flames.get(index)).copied());
    }

    #[inline(always)]
    pub(super) fn flames(&self, index: usize) -> Option<Mask> {
        if self.flames.is_empty() { None } else { self.flames.get(&index).copied() }
    }

    /// Whether block light starts anywhere in a node.
    #[inline(always)]
    pub(super) fn has_lamps(&self, index: usize, optics: &[Optics]) -> bool {
        !self.nodes[index].optics(optics).lamps.is_empty() || self.flames(index).is_some()
    }

    /// Returns whether that, or a new lowest layer, changes where the sky and the ground are.
    pub(super) fn set_up(&mut self, up: Direction) -> bool {
        let (min, max) = self.bounds.unwrap_or_default();
        let ground = if up.is_positive() { min[up.axis()] - 1 } else { max[up.axis()] + 1 };
        (self.up.replace(up), std::mem::replace(&mut self.ground, ground)) != (Some(up), ground)
    }

    /// The cells of `node` that would be in the ground if the group stood on it.
    #[inline(always)]
    pub(super) fn beneath(&self, node: &Node) -> Mask {
        let Some(up) = self.up else { return Mask::EMPTY };
        let ground = self.ground - node.position[up.axis()] * 8;
        if if up.is_positive() { ground < 0 } else { ground > 7 } {
            return Mask::EMPTY;
        }
        let (mut min, mut max) = (IVec3::ZERO, IVec3::splat(7));
        let end = if up.is_positive() { &mut max } else { &mut min };
        end[up.axis()] = ground;
        Mask::between(min, max)
    }

    /// Works out where light and sight pass in a node. Returns whether its entrances have changed.
    #[inline(always)]
    pub(super) fn shape(&mut self, index: usize, optics: &[Optics]) -> bool {
        let node = &self.nodes[index];
        let (own, up) = (node.optics(optics), self.up.unwrap_or(Direction::Up));
        let is_lowest = (self.ground + up.offset()[up.axis()]) >> 3 == node.position[up.axis()];
        let is_air = |index: u32| !self.nodes[index as usize].has_brick();
        let is_open = !is_lowest && !node.has_brick() && node.neighbours.into_iter().all(is_air);
        if is_open && node.entrances == 0 {
            return false;
        }
        let mut entrances = [Mask::EMPTY; 6];
        Direction::for_each(
            #[inline(always)]
            |side| {
                let back = side.opposite().index();
                let next = self.nodes[node.neighbours[side.index()] as usize].optics(optics);
                let behind = own.closed[back].beside(side, next.closed[back]);
                entrances[side.index()] = !(own.opaque | own.closed[side.index()] | behind);
            },
        );
        // A house with no floor must not light up from below when it is assembled.
        if is_lowest {
            let (down, beneath) = (up.opposite(), self.beneath(node));
            let lowest_layer = beneath.beside(down, Mask::FULL) & !beneath;
            entrances[down.index()] = entrances[down.index()] & !lowest_layer;
        }

        let has_changed = entrances != *self.entrances(node);
        let node = &mut self.nodes[index];
        Direction::for_each(
            #[inline(always)]
            |side| {
                let stops = !entrances[side.index()] | own.dims;
                self.blocked[index].within[side.index()] = sight::lines(stops, side.axis());
            },
        );
        if has_changed && node.entrances == 0 {
            node.entrances = self.entrances.len() as u32;
            self.entrances.push(entrances);
        } else if has_changed {
            self.entrances[node.entrances as usize] = entrances;
        }
        has_changed
    }

    /// Follows the lines of sight toward `side` back from a node, and notes the nodes that change.
    #[inline(always)]
    pub(super) fn trace(&mut self, mut index: usize, side: Direction, changed: &mut FixedBitSet) {
        loop {
            let Blocked { within, beyond } = &self.blocked[index];
            let blocked = within[side.index()] | beyond[side.index()];
            index = self.nodes[index].neighbours[side.opposite().index()] as usize;
            let beyond = &mut self.blocked[index].beyond[side.index()];
            if index == OUTSIDE || std::mem::replace(beyond, blocked) == blocked {
                return;
            }
            changed.insert(index);
        }
    }

    /// The cells of a node that see out of the group toward `side`.
    #[inline(always)]
    pub(super) fn sight(&self, index: usize, side: Direction, optics: &[Optics]) -> Mask {
        let node = &self.nodes[index];
        let hidden = sight::cells(self.blocked[index].beyond[side.index()], side.axis());
        if self.blocked[index].within[side.index()] == 0 {
            return !hidden;
        }
        let stops = !self.entrances(node)[side.index()] | node.optics(optics).dims;
        !(sight::shadow(stops, side) | hidden)
    }
}

/// One number hashes faster than three.
#[inline]
fn key(position: IVec3) -> u64 {
    let [x, y, z] = position.to_array().map(|at| u64::from(at as u16));
    x | y << 16 | z << 32
}
