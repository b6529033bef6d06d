//! Floods one channel, a whole node to an operation.
//!
//! A node's cells with at least some level follow from those one level up, in it and its neighbours.
//! So a flood goes down the levels, and visits only nodes beside one that the last level changed.
//! The first flood only ever adds light, and keeps each node's mask of the last level at hand. After
//! an edit, that mask is read from the stored levels, which are mended in place.

use std::hint::select_unpredictable;

use fixedbitset::FixedBitSet;

use super::Optics;
use super::sight::WEST;
use super::space::{Entrances, Node, OUTSIDE, Space};
use crate::Direction;
use crate::cpu::Avx2;
use crate::grid::Mask;

const BRIGHTEST: usize = 15;

/// The four bits of each cell's level, lowest first.
pub(super) type Levels = [Mask; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Block,
    Sky,
    Exposure,
}

#[derive(Debug)]
pub(super) struct Flood {
    channel: Channel,
    /// By node.
    levels: Vec<Levels>,
    is_first: bool,
    /// Only during a first flood: by node, the cells that it has reached, at even and odd levels.
    reached: Vec<[Mask; 2]>,
    /// The level being worked out, or 0.
    level: usize,
    /// The nodes that are left at that level.
    queue: Vec<u32>,
    /// Nodes to work out at every level. In a first flood, those with lamps.
    reshaped: FixedBitSet,
    /// Nodes to work out at the next level.
    front: FixedBitSet,
    /// Nodes that are as bright as they can be, and so known at all lower levels.
    full: FixedBitSet,
    changed: FixedBitSet,
    /// Nodes that may have any light.
    lit: FixedBitSet,
}

impl Flood {
    pub(super) fn new(channel: Channel) -> Self {
        let (levels, is_first, reached, level, queue, reshaped, front, full, changed, lit) =
            Default::default();
        Self {
            channel,
            levels,
            is_first,
            reached,
            level,
            queue,
            reshaped,
            front,
            full,
            changed,
            lit,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.level == 0
    }

    #[inline(always)]
    pub(super) fn levels(&self, index: usize) -> &Levels {
        &self.levels[index]
    }

    #[inline(always)]
    pub(super) fn is_open_air(&self, index: usize) -> bool {
        let [a, b, c, d] = self.levels[index];
        if self.channel == Channel::Block {
            (a | b | c | d).is_empty()
        } else {
            a & b & c & d == Mask::FULL
        }
    }

    /// Starts from the nodes that are `reshaped`, or if that `is_all` of them, from darkness.
    pub(super) fn start(
        &mut self,
        space: &Space,
        optics: &[Optics],
        reshaped: &FixedBitSet,
        is_all: bool,
    ) {
        let count = space.nodes().len();
        self.is_first = is_all;
        if is_all {
            self.levels = Vec::new();
            self.lit.clear();
        } else {
            self.levels.resize(count, [Mask::EMPTY; 4]);
        }
        let Self { reshaped: due, front, full, changed, lit, .. } = self;
        [due, front, full, changed, lit].into_iter().for_each(|set| set.grow(count));
        self.full.clear();
        self.full.insert(OUTSIDE);
        if self.channel == Channel::Block {
            self.reshaped.extend(reshaped.ones().filter(|&index| {
                let node = &space.nodes()[index];
                let is_lit = |&index: &u32| self.lit.contains(index as usize);
                space.has_lamps(index, optics)
                    || !is_all && node.neighbours.iter().chain([&(index as u32)]).any(is_lit)
            }));
        } else {
            self.reshaped.union_with(reshaped);
        }
        self.begin_level(BRIGHTEST);
        // All of the sky's light starts at the brightest level.
        if is_all && self.channel != Channel::Block {
            self.reshaped.clear();
        }
    }

    /// Works out up to `steps` more nodes, each at one level.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        space: &Space,
        optics: &[Optics],
        mut steps: usize,
        avx2: Option<Avx2>,
    ) {
        // Not before, so that they are still in the cache.
        if self.levels.is_empty() {
            let count = space.nodes().len();
            self.levels = bytemuck::zeroed_vec(count);
            self.reached = bytemuck::zeroed_vec(if self.is_finished() { 0 } else { count });
        }
        while steps > 0 && !self.is_finished() {
            let queue = std::mem::take(&mut self.queue);
            let rest = queue.len().saturating_sub(steps);
            steps -= queue.len() - rest;
            for index in queue[rest..].iter().map(|&index| index as usize) {
                if self.is_first {
                    self.spread(index, space, optics, avx2);
                } else {
                    self.mend(index, space, optics, avx2);
                }
            }
            self.queue = queue;
            self.queue.truncate(rest);
            if rest == 0 {
                if self.is_first {
                    self.lit.union_with(&self.front);
                }
                self.begin_level(self.level - 1);
            }
        }
    }

    pub(super) fn drain_changed(&mut self, into: &mut FixedBitSet) {
        into.union_with(&self.changed);
        self.lit.union_with(&self.changed);
        self.changed.clear();
    }

    fn begin_level(&mut self, level: usize) {
        self.front.union_with(&self.reshaped);
        self.front.difference_with(&self.full);
        self.level = if self.front.is_clear() { 0 } else { level };
        if self.is_finished() {
            (self.reached, self.queue) = Default::default();
            self.reshaped.clear();
        } else {
            self.front.ones().for_each(|index| self.queue.push(index as u32));
        }
        self.front.clear();
    }

    /// One step of a first flood.
    #[inline(always)]
    fn spread(&mut self, index: usize, space: &Space, optics: &[Optics], avx2: Option<Avx2>) {
        let (node, level) = (&space.nodes()[index], self.level);
        let (entrances, last) = (space.entrances(node), (level + 1) % 2);
        let old = self.reached[index][last];
        let has_lamps = self.reshaped.contains(index);
        let has_sources = has_lamps || level == BRIGHTEST;
        let mut new = if has_sources { self.sources(index, space, optics) } else { Mask::EMPTY };
        if level < BRIGHTEST {
            let next = |side: Direction| self.reached[node.neighbours[side.index()] as usize][last];
            new = new | step(old, next, entrances, avx2);
        } else {
            self.reached[index][last] = new;
        }
        self.reached[index][level % 2] = new;
        // Both of its masks must be final, as its neighbours go on reading them.
        if !has_lamps && is_full(self.reached[index][last], entrances) {
            self.full.insert(index);
        }
        if new != old {
            for (bit, plane) in self.levels[index].iter_mut().enumerate() {
                if level >> bit & 1 == 1 {
                    *plane = *plane | new ^ old;
                }
            }
            mark(&mut self.front, index, node, new ^ old);
        }
    }

    /// One step after an edit. A cell that loses this level is given the next, until that is judged.
    #[inline(always)]
    fn mend(&mut self, index: usize, space: &Space, optics: &[Optics], avx2: Option<Avx2>) {
        let (node, level) = (&space.nodes()[index], self.level);
        let entrances = space.entrances(node);
        let mut new = self.sources(index, space, optics);
        if level < BRIGHTEST {
            let brighter = at_least(&self.levels[index], level + 1);
            new = new
                | step(
                    brighter,
                    #[inline(always)]
                    |side| {
                        at_least(&self.levels[node.neighbours[side.index()] as usize], level + 1)
                    },
                    entrances,
                    avx2,
                );
        }
        let has_lamps = self.channel == Channel::Block && space.has_lamps(index, optics);
        let is_full = !has_lamps && is_full(new, entrances);
        self.full.set(index, is_full);
        let (levels, lower) = (&mut self.levels[index], if is_full { 0 } else { level - 1 });
        let (raised, lowered) =
            (new & !at_least(levels, level), at_least(levels, lower + 1) & !new);
        if !(raised | lowered).is_empty() {
            for (bit, plane) in levels.iter_mut().enumerate() {
                let set = raised & all_if(level >> bit) | lowered & all_if(lower >> bit);
                *plane = *plane & !(raised | lowered) | set;
            }
            self.changed.insert(index);
            let due = if is_full { &mut self.reshaped } else { &mut self.front };
            mark(due, index, node, raised | lowered);
        }
    }

    /// The cells where light of this level starts.
    #[inline(always)]
    fn sources(&self, index: usize, space: &Space, optics: &[Optics]) -> Mask {
        let mut cells = Mask::EMPTY;
        if self.channel == Channel::Block {
            let lamps = &space.nodes()[index].optics(optics).lamps;
            cells =
                lamps.iter().find(|it| usize::from(it.0) == self.level).map_or(cells, |it| it.1);
            if self.level == BRIGHTEST
                && let Some(flames) = space.flames(index)
            {
                cells = cells | flames;
            }
        } else if self.level == BRIGHTEST {
            Direction::for_each(
                #[inline(always)]
                |side| {
                    if self.channel == Channel::Exposure || space.up() == Some(side) {
                        cells = cells | space.sight(index, side, optics);
                    }
                },
            );
        }
        cells
    }
}

/// Whether no lower level can add to `cells`, but for lamps: a dimmer one adds its cell, even if opaque.
#[inline(always)]
fn is_full(cells: Mask, &[a, b, c, d, e, f]: &Entrances) -> bool {
    ((a | b | c | d | e | f) & !cells).is_empty()
}

/// Adds a node, and the neighbours that its `changed` cells touch.
#[inline(always)]
fn mark(set: &mut FixedBitSet, index: usize, node: &Node, Mask(changed): Mask) {
    let any = changed.iter().fold(0, |any, layer| any | layer);
    let sides = [changed[0], changed[7], any & 0xff, any >> 56, any & WEST, any & WEST << 7];
    set.insert(index);
    for (&next, cells) in node.neighbours.iter().zip(sides) {
        set.insert(select_unpredictable(cells != 0, next as usize, OUTSIDE));
    }
}

/// Every cell, if the lowest of `bits` is set.
#[inline(always)]
fn all_if(bits: usize) -> Mask {
    Mask([(bits as u64 & 1).wrapping_neg(); 8])
}

#[inline(always)]
fn at_least(levels: &Levels, level: usize) -> Mask {
    let mut cells = Mask::FULL;
    for (bit, &plane) in levels.iter().enumerate() {
        cells = cells & plane | (cells | plane) & all_if(!level >> bit);
    }
    cells
}

/// `cells`, and those that light enters from them or from the cells of the `next` node on each side.
#[inline(always)]
pub(super) fn step(
    cells: Mask,
    next: impl Fn(Direction) -> Mask,
    entrances: &Entrances,
    avx2: Option<Avx2>,
) -> Mask {
    use Direction::{Down, East, North, South, Up, West};
    let next = [next(Down), next(Up), next(North), next(South), next(West), next(East)];
    match avx2 {
        #[cfg(target_arch = "x86_64")]
        Some(avx2) => avx2.step(cells, next, entrances),
        _ => Direction::ALL.into_iter().fold(cells, |sum, side| {
            sum | entrances[side.index()] & cells.beside(side, next[side.index()])
        }),
    }
}
