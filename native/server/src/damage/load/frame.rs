//! A group as weights and the bonds between them.

use glam::IVec3;
use rustc_hash::FxHashMap;

/// One block near a change, or all the other blocks of a brick.
#[derive(Debug, Default)]
pub(super) struct Node {
    /// By stage.
    pub(super) kilograms: [i64; 3],
    /// By stage: whether something outside the group holds it up.
    pub(super) is_held: [bool; 3],
    /// How many blocks it has now.
    pub(super) blocks: usize,
    /// In blocks.
    pub(super) width: u32,
    /// The bonds that lead away from it.
    pub(super) bonds: Vec<usize>,
}

/// One way between two nodes. The way back has the index `^ 1`.
#[derive(Debug)]
pub(super) struct Bond {
    pub(super) to: usize,
    /// By stage, the kg that its blocks can pass that way.
    pub(super) strength: [i64; 3],
}

#[derive(Debug, Default)]
pub(super) struct Frame {
    pub(super) nodes: Vec<Node>,
    pub(super) bonds: Vec<Bond>,
    /// The nodes that are single blocks, by position.
    pub(super) singles: FxHashMap<IVec3, usize>,
    /// The others, by the position of their brick.
    pub(super) lumps: FxHashMap<IVec3, usize>,
    pairs: FxHashMap<(usize, usize), usize>,
}

impl Frame {
    /// Returns whether the block had no node of its own yet.
    pub(super) fn single_out(&mut self, position: IVec3) -> bool {
        let next = self.nodes.len();
        let is_new = *self.singles.entry(position).or_insert(next) == next;
        self.nodes.extend(is_new.then(|| Node { width: 1, ..Node::default() }));
        is_new
    }

    pub(super) fn node_at(&mut self, position: IVec3) -> usize {
        self.singles.get(&position).copied().unwrap_or_else(|| {
            *self.lumps.entry(position >> 3).or_insert_with(|| {
                self.nodes.push(Node { width: 8, ..Node::default() });
                self.nodes.len() - 1
            })
        })
    }

    /// Adds to what can pass from `a` to `b`, and back.
    pub(super) fn join(&mut self, a: usize, b: usize, there: [i64; 3], back: [i64; 3]) {
        if a > b {
            return self.join(b, a, back, there);
        }
        let first = *self.pairs.entry((a, b)).or_insert_with(|| {
            for (from, to) in [(a, b), (b, a)] {
                self.nodes[from].bonds.push(self.bonds.len());
                self.bonds.push(Bond { to, strength: [0; 3] });
            }
            self.bonds.len() - 2
        });
        for (bond, more) in self.bonds[first..].iter_mut().zip([there, back]) {
            bond.strength.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
    }

    /// The work of looking at all of it once.
    pub(super) fn size(&self) -> usize {
        (self.nodes.len() + self.bonds.len()) / 4
    }

    /// Marks the nodes that can be reached from `starts` along the bonds that are open.
    pub(super) fn reach(
        &self,
        starts: impl Fn(usize) -> bool,
        is_open: impl Fn(usize) -> bool,
    ) -> Vec<bool> {
        let mut reached = Vec::from_iter((0..self.nodes.len()).map(starts));
        let mut stack = Vec::from_iter((0..reached.len()).filter(|&node| reached[node]));
        while let Some(node) = stack.pop() {
            for &bond in self.nodes[node].bonds.iter().filter(|&&bond| is_open(bond)) {
                let next = self.bonds[bond].to;
                stack.extend((!std::mem::replace(&mut reached[next], true)).then_some(next));
            }
        }
        reached
    }
}
