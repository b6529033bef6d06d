//! Floods one channel, 64 cells to an operation.
//!
//! A node keeps a mask per level: its cells with at least that level. Each mask follows from those
//! one level up in the node and its neighbours, so a change is followed down the levels only as far
//! as it makes a difference. The same pass serves a new group and an edit, brighter or darker.

use fixedbitset::FixedBitSet;

use super::Optics;
use super::space::{Node, Space};
use crate::Direction;
use crate::grid::Mask;

const BRIGHTEST: usize = 15;
/// The rows that nodes in open air share, and that stands for a missing neighbour.
const OPEN_AIR: u32 = 0;
const OUTSIDE: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Block,
    Sky,
    Exposure,
}

#[derive(Debug)]
pub(super) struct Flood {
    channel: Channel,
    /// By node, where `levels` has its masks. Most nodes never leave [`OPEN_AIR`].
    rows: Vec<u32>,
    /// By level from 1, then by row, since a step reads two levels of many nodes.
    levels: [Vec<Mask>; BRIGHTEST],
    /// The level to work out next, or 0.
    level: usize,
    /// Nodes to work out at every level.
    reshaped: FixedBitSet,
    /// Nodes to work out at the next level.
    front: FixedBitSet,
    /// Nodes that are as bright as they can be, and so known at all lower levels.
    full: FixedBitSet,
    changed: FixedBitSet,
}

impl Flood {
    pub(super) fn new(channel: Channel) -> Self {
        let open_air = if channel == Channel::Block { Mask::EMPTY } else { Mask::FULL };
        let levels = std::array::from_fn(|_| vec![open_air, Mask::EMPTY]);
        let (rows, level, reshaped, front, full, changed) = Default::default();
        Self { channel, rows, levels, level, reshaped, front, full, changed }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.level == 0
    }

    pub(super) fn restart(&mut self, space: &Space, optics: &[Optics], reshaped: &FixedBitSet) {
        let count = space.nodes().len();
        self.rows.resize(count, OPEN_AIR);
        self.full.clear();
        if self.channel != Channel::Block {
            // Growing them step by step costs a large group more than the flood itself.
            let rows = 2 + optics.len();
            self.levels
                .iter_mut()
                .for_each(|masks| masks.reserve(rows.saturating_sub(masks.len())));
        }
        for set in [&mut self.reshaped, &mut self.front, &mut self.full, &mut self.changed] {
            set.grow(count);
        }
        // What an unfinished flood had still to look at.
        self.reshaped.union_with(&self.front);
        self.reshaped.extend(reshaped.ones().filter(|&index| {
            let node = &space.nodes()[index];
            self.channel != Channel::Block
                || !node.optics(optics).lamps.is_empty()
                || self.rows[index] != OPEN_AIR
                || node.neighbours.iter().flatten().any(|&i| self.rows[i as usize] != OPEN_AIR)
        }));
        self.level = if self.reshaped.is_clear() { 0 } else { BRIGHTEST };
    }

    /// Works out up to `count` more levels.
    #[inline(always)]
    pub(super) fn run(&mut self, space: &Space, optics: &[Optics], count: usize) {
        let mut due = FixedBitSet::new();
        for _ in 0..count.min(self.level) {
            due.clone_from(&self.reshaped);
            due.union_with(&self.front);
            due.difference_with(&self.full);
            self.front.clear();
            for index in due.ones() {
                let node = &space.nodes()[index];
                let optics = node.optics(optics);
                let mask = self.work_out(index, node, optics, space.up());
                // A dimmer lamp still adds its own cell, even if that is opaque.
                let has_lamps = self.channel == Channel::Block && !optics.lamps.is_empty();
                let is_full = mask | optics.opaque == Mask::FULL && !has_lamps;
                self.full.set(index, is_full);
                if self.store(index, mask, is_full) {
                    self.changed.insert(index);
                    let next = if is_full { &mut self.reshaped } else { &mut self.front };
                    next.insert(index);
                    node.neighbours.iter().flatten().for_each(|&i| next.insert(i as usize));
                }
            }
            self.level -= 1;
        }
        if self.is_finished() {
            self.reshaped.clear();
            self.front.clear();
        }
    }

    pub(super) fn drain_changed(&mut self, into: &mut FixedBitSet) {
        into.union_with(&self.changed);
        self.changed.clear();
    }

    pub(super) fn is_open_air(&self, index: usize) -> bool {
        self.rows[index] == OPEN_AIR
    }

    /// The four bits of each cell's level, lowest first.
    #[inline(always)]
    pub(super) fn bit_planes(&self, index: usize) -> [Mask; 4] {
        let row = self.rows[index] as usize;
        let at = |level: usize| self.levels[level - 1][row];
        // Counting up to a level flips its bit n once for each multiple of 2ⁿ on the way.
        let eights = at(8);
        let fours = eights ^ at(4) ^ at(12);
        let twos = fours ^ at(2) ^ at(6) ^ at(10) ^ at(14);
        let ones = twos ^ at(1) ^ at(3) ^ at(5) ^ at(7) ^ at(9) ^ at(11) ^ at(13) ^ at(15);
        [ones, twos, fours, eights]
    }

    /// Sets a node's mask at this level, and if it `is_full` at all lower ones. Returns whether
    /// that changed any.
    #[inline(always)]
    fn store(&mut self, index: usize, mask: Mask, is_full: bool) -> bool {
        let mut row = self.rows[index] as usize;
        let is_shared = row == OPEN_AIR as usize;
        let lowest = if is_full { 0 } else { self.level - 1 };
        let differing = if is_shared { self.level - 1 } else { lowest };
        if self.levels[differing..self.level].iter().all(|masks| masks[row] == mask) {
            return false;
        }
        if is_shared {
            row = self.levels[0].len();
            self.rows[index] = row as u32;
            self.levels.iter_mut().for_each(|masks| masks.push(masks[OPEN_AIR as usize]));
        }
        for masks in &mut self.levels[lowest..self.level] {
            masks[row] = mask;
        }
        true
    }

    #[inline(always)]
    fn work_out(&self, index: usize, node: &Node, optics: &Optics, up: Option<Direction>) -> Mask {
        let lamps = optics.lamps.iter().filter(|lamp| usize::from(lamp.0) == self.level);
        let mut mask = match self.channel {
            Channel::Block => lamps.fold(Mask::EMPTY, |mask, lamp| mask | lamp.1),
            _ if self.level < BRIGHTEST => Mask::EMPTY,
            Channel::Sky => up.map_or(Mask::EMPTY, |up| node.sight[up.index()]),
            Channel::Exposure => node.sight.iter().fold(Mask::EMPTY, |mask, &sight| mask | sight),
        };
        if self.level == BRIGHTEST {
            return mask;
        }
        let masks = &self.levels[self.level];
        let brighter = masks[self.rows[index] as usize];
        mask = mask | brighter;
        for side in Direction::ALL {
            let row = node.neighbours[side.index()].map_or(OUTSIDE, |i| self.rows[i as usize]);
            mask = mask | node.enters[side.index()] & brighter.beside(side, masks[row as usize]);
        }
        mask
    }
}
