//! Makes a frame of a group, a few bricks at a time.

use std::collections::VecDeque;

use glam::IVec3;
use rustc_hash::FxHashSet;
use zarith_core::grid::offset_of;

use super::footing::{self, Footing};
use super::frame::Frame;
use super::history::{BEFORE, History, Member, NOW};
use crate::block::facts::Facts;
use crate::damage::split::TOUCHING;

/// This many blocks, the nearest to what has changed, are nodes of their own.
const MOST_SINGLES: usize = 6000;
/// A block passes this many times its strength to one that it stands on, and to one that it hangs from.
const STANDING: i64 = 16;
const HANGING: i64 = 4;
/// And along a wall, which spans a gap as an arch does.
const ARCHING: i64 = 4;

/// The steps that meet each pair of touching cells once. One across an edge is given as its two parts.
#[rustfmt::skip]
const ONWARD: [(IVec3, IVec3); 9] = [
    (IVec3::X, IVec3::ZERO), (IVec3::Y, IVec3::ZERO), (IVec3::Z, IVec3::ZERO),
    (IVec3::X, IVec3::Y), (IVec3::X, IVec3::NEG_Y), (IVec3::X, IVec3::Z),
    (IVec3::X, IVec3::NEG_Z), (IVec3::Y, IVec3::Z), (IVec3::Y, IVec3::NEG_Z),
];

/// A group at all its stages, in its surroundings.
pub(super) struct Subject<'a> {
    pub(super) footing: Footing<'a>,
    pub(super) history: &'a History,
    pub(super) facts: &'a Facts,
}

#[derive(Debug)]
pub(super) struct Reading {
    pub(super) frame: Frame,
    down: IVec3,
    /// The singles whose neighbours have yet to be singled out.
    front: VecDeque<IVec3>,
    bricks_with_singles: FxHashSet<IVec3>,
    /// The changed cells, which may lie in no brick, and those of them that are still to be read.
    changed: FxHashSet<IVec3>,
    unread: Vec<IVec3>,
    next_slot: usize,
}

impl Subject<'_> {
    fn at(&self, position: IVec3) -> [Member; 3] {
        self.history.at(position, self.footing.group.blocks.grid(), self.facts)
    }

    /// A piece keeps the positions of its blocks.
    fn holds(&self, position: IVec3) -> [bool; 3] {
        self.footing.holds(position, |theirs| {
            let stages = self.at(theirs);
            stages.map(|it| it.is_solid() && !stages[NOW].is_solid())
        })
    }

    /// By stage, whether a block has one above it and one below.
    fn is_in_wall(&self, position: IVec3, down: IVec3) -> [bool; 3] {
        let (above, below) = (self.at(position - down), self.at(position + down));
        [0, 1, 2].map(|stage| above[stage].is_solid() && below[stage].is_solid())
    }
}

impl Reading {
    /// `pressed` has the blocks on which new cargo lies.
    pub(super) fn new(subject: &Subject, pressed: impl Iterator<Item = IVec3>) -> Self {
        let unread = subject.history.positions();
        let is_fresh = |stages: [Member; 3]| stages[BEFORE] != stages[NOW];
        let fresh = Vec::from_iter(unread.iter().copied().filter(|&at| is_fresh(subject.at(at))));
        let mut reading = Self {
            frame: Frame::default(),
            down: footing::down(&subject.footing.group.motion.pose()),
            front: VecDeque::new(),
            bricks_with_singles: FxHashSet::default(),
            changed: unread.iter().copied().collect(),
            unread,
            next_slot: 0,
        };
        fresh.into_iter().chain(pressed).for_each(|position| reading.single_out(position));
        reading
    }

    /// Does a little, and returns how much work that was. `None` once the frame is whole.
    pub(super) fn step(&mut self, subject: &Subject) -> Option<usize> {
        if let Some(position) = self.front.pop_front() {
            for next in TOUCHING.map(|step| position + IVec3::from(step)) {
                if self.has_room() && subject.at(next).into_iter().any(Member::is_solid) {
                    self.single_out(next);
                }
            }
            return Some(if self.has_room() { TOUCHING.len() } else { 1 });
        }
        if let Some(position) = self.unread.pop() {
            return Some(self.read(subject, position, true));
        }
        let brick = subject.footing.group.blocks.grid().bricks().get(self.next_slot)?;
        self.next_slot += 1;
        let has_singles = self.bricks_with_singles.contains(&brick.position());
        let mut work = 1;
        // A block that has gone since the check began is still present.
        for position in brick.present().places().map(|place| brick.corner() + offset_of(place)) {
            if !self.changed.contains(&position) {
                work += self.read(subject, position, has_singles);
            }
        }
        Some(work)
    }

    fn has_room(&self) -> bool {
        self.frame.singles.len() < MOST_SINGLES
    }

    fn single_out(&mut self, position: IVec3) {
        if self.has_room() && self.frame.single_out(position) {
            self.front.push_back(position);
            self.bricks_with_singles.insert(position >> 3);
        }
    }

    /// Adds a cell's weight, footing and onward bonds, and returns the work.
    fn read(&mut self, subject: &Subject, position: IVec3, has_singles: bool) -> usize {
        let own = subject.at(position);
        if !own.into_iter().any(Member::is_solid) {
            return 1;
        }
        let (index, below) = (self.frame.node_at(position), subject.at(position + self.down));
        let is_bare = [0, 1, 2].map(|stage| own[stage].is_solid() && !below[stage].is_solid());
        let is_grounded =
            if is_bare.contains(&true) { subject.holds(position) } else { [false; 3] };
        let (node, lifts) = (&mut self.frame.nodes[index], subject.footing.lifts(position));
        node.blocks += usize::from(own[NOW].is_solid());
        for (stage, member) in own.into_iter().enumerate().filter(|it| it.1.is_solid()) {
            node.kilograms[stage] += i64::from(member.kilograms);
            node.is_held[stage] |= lifts || (is_grounded[stage] && is_bare[stage]);
        }
        let mut work = if is_bare.contains(&true) { 8 } else { 3 };
        for (first, second) in ONWARD {
            let next = position + first + second;
            if has_singles || next >> 3 != position >> 3 {
                work += self.bond(subject, position, (index, own), (first, second));
            }
        }
        work
    }

    fn bond(
        &mut self,
        subject: &Subject,
        position: IVec3,
        (index, own): (usize, [Member; 3]),
        (first, second): (IVec3, IVec3),
    ) -> usize {
        let step = first + second;
        let other = subject.at(position + step);
        let mut strength = [0, 1, 2].map(|it| i64::from(own[it].strength.min(other[it].strength)));
        // An edge holds only where no block lies in the corner to do so by its faces.
        for corner in [first, second].into_iter().filter(|_| second != IVec3::ZERO) {
            if strength != [0; 3] {
                let filled = strength.iter_mut().zip(subject.at(position + corner));
                filled.filter(|it| it.1.is_solid()).for_each(|it| *it.0 = 0);
            }
        }
        if strength == [0; 3] {
            return 2;
        }
        if second == IVec3::ZERO && step.dot(self.down) == 0 {
            let [near, far] =
                [position, position + step].map(|it| subject.is_in_wall(it, self.down));
            strength =
                [0, 1, 2].map(|it| strength[it] * if near[it] && far[it] { ARCHING } else { 1 });
        }
        let towards = |step: IVec3| match step {
            _ if step == self.down => strength.map(|it| it * STANDING),
            _ if step == -self.down => strength.map(|it| it * HANGING),
            _ => strength,
        };
        let (there, back) = (towards(step), towards(-step));
        let next = self.frame.node_at(position + step);
        if next != index {
            self.frame.join(index, next, there, back);
        }
        7
    }
}
