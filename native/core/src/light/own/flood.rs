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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Block,
    Sky,
    Exposure,
}

#[derive(Debug)]
pub(super) struct Flood {
    channel: Channel,
    /// Each mask of a node in open air, which most nodes never leave.
    open_air: Mask,
    /// Level 1 first.
    levels: Vec<Option<Box<[Mask; BRIGHTEST]>>>,
    /// The level to work out next, or 0.
    level: usize,
    /// Nodes to work out at every level.
    reshaped: FixedBitSet,
    /// Nodes to work out at the next level.
    front: FixedBitSet,
    changed: FixedBitSet,
}

impl Flood {
    pub(super) fn new(channel: Channel) -> Self {
        let open_air = if channel == Channel::Block { Mask::EMPTY } else { Mask::FULL };
        let (levels, level, reshaped, front, changed) = Default::default();
        Self { channel, open_air, levels, level, reshaped, front, changed }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.level == 0
    }

    pub(super) fn restart(&mut self, space: &Space, optics: &[Optics], reshaped: &FixedBitSet) {
        let count = space.nodes().len();
        self.levels.resize(count, None);
        for set in [&mut self.reshaped, &mut self.front, &mut self.changed] {
            set.grow(count);
        }
        // What an unfinished flood had still to look at.
        self.reshaped.union_with(&self.front);
        self.reshaped.extend(reshaped.ones().filter(|&index| {
            let node = &space.nodes()[index];
            self.channel != Channel::Block
                || !node.optics(optics).lamps.is_empty()
                || self.levels[index].is_some()
                || node.neighbours.iter().flatten().any(|&i| self.levels[i as usize].is_some())
        }));
        self.level = if self.reshaped.is_clear() { 0 } else { BRIGHTEST };
    }

    /// Works out up to `count` more levels.
    pub(super) fn run(&mut self, space: &Space, optics: &[Optics], count: usize) {
        let mut due = FixedBitSet::new();
        for _ in 0..count.min(self.level) {
            due.clone_from(&self.reshaped);
            due.union_with(&self.front);
            self.front.clear();
            for index in due.ones() {
                let node = &space.nodes()[index];
                let mask = self.work_out(index, node, node.optics(optics), space.up());
                if mask != self.mask(index, self.level) {
                    let levels =
                        self.levels[index].get_or_insert_with(|| Box::new([self.open_air; _]));
                    levels[self.level - 1] = mask;
                    self.changed.insert(index);
                    self.front.insert(index);
                    node.neighbours.iter().flatten().for_each(|&i| self.front.insert(i as usize));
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

    /// The four bits of each cell's level, lowest first.
    pub(super) fn bit_planes(&self, index: usize) -> [Mask; 4] {
        let Some(levels) = &self.levels[index] else { return [self.open_air; 4] };
        // Counting up to a level flips its bit n once for each multiple of 2ⁿ on the way.
        [1, 2, 4, 8]
            .map(|step| levels[step - 1..].iter().step_by(step).fold(Mask::EMPTY, |a, &b| a ^ b))
    }

    #[inline]
    fn mask(&self, index: usize, level: usize) -> Mask {
        self.levels[index].as_ref().map_or(self.open_air, |levels| levels[level - 1])
    }

    #[inline]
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
        let brighter = self.mask(index, self.level + 1);
        mask = mask | brighter;
        if mask | optics.opaque == Mask::FULL {
            return mask;
        }
        let from = |side: Direction| {
            let next = node.neighbours[side.index()];
            let next = next.map_or(Mask::EMPTY, |next| self.mask(next as usize, self.level + 1));
            node.enters[side.index()] & brighter.beside(side, next)
        };
        use Direction::{Down, East, North, South, Up, West};
        mask | from(Down) | from(Up) | from(North) | from(South) | from(West) | from(East)
    }
}
