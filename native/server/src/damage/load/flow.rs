//! Lets weight find any way to the ground that its bonds can carry: a maximum flow, by push and
//! relabel, which can be left off after any node.

use std::collections::VecDeque;

use super::frame::Frame;

const NO_WAY: u32 = u32::MAX;
/// More kg than any group weighs, and far from overflowing.
const BOUNDLESS: f64 = 1e15;

#[derive(Debug)]
pub(super) struct Flow {
    stage: usize,
    /// For each bond, the kg that it can still pass.
    room: Vec<i64>,
    /// For each node, the kg that have yet to go on.
    waiting: Vec<i64>,
    /// For each node, a lower bound on the bonds with room between it and the ground.
    steps: Vec<u32>,
    /// Whether a node is joined to the ground at all. The others are no part of this.
    pub(super) is_joined: Vec<bool>,
    queue: VecDeque<usize>,
    work_since_survey: usize,
}

impl Flow {
    pub(super) fn new(frame: &Frame, factors: &[f64], stage: usize) -> Self {
        let room = frame.bonds.iter().zip(factors);
        let room = room.map(|(bond, factor)| (bond.strength[stage] as f64 * factor).min(BOUNDLESS));
        let is_joined = frame.reach(
            |node| frame.nodes[node].is_held[stage],
            |bond| frame.bonds[bond].strength[stage] > 0,
        );
        let waiting = frame.nodes.iter().zip(&is_joined);
        let waiting =
            waiting.map(|(node, &is_joined)| node.kilograms[stage] * i64::from(is_joined));
        let mut flow = Self {
            stage,
            room: room.map(|it| it as i64).collect(),
            waiting: waiting.collect(),
            steps: Vec::new(),
            is_joined,
            queue: VecDeque::new(),
            work_since_survey: 0,
        };
        flow.survey(frame);
        flow
    }

    /// Does a little, and returns how much work that was. `None` once no more weight can move.
    pub(super) fn step(&mut self, frame: &Frame) -> Option<usize> {
        if self.work_since_survey > 2 * frame.size() + 16 {
            self.survey(frame);
            return Some(frame.size());
        }
        let node = self.queue.pop_front()?;
        let mut fewest = NO_WAY;
        for &bond in &frame.nodes[node].bonds {
            let next = frame.bonds[bond].to;
            let moved = self.waiting[node].min(self.room[bond]);
            if moved > 0 && self.steps[next] < self.steps[node] {
                self.queue
                    .extend((self.waiting[next] == 0 && self.steps[next] > 0).then_some(next));
                (self.room[bond], self.room[bond ^ 1]) =
                    (self.room[bond] - moved, self.room[bond ^ 1] + moved);
                (self.waiting[node], self.waiting[next]) =
                    (self.waiting[node] - moved, self.waiting[next] + moved);
            }
            if self.room[bond] > 0 {
                fewest = fewest.min(self.steps[next]);
            }
        }
        if self.waiting[node] > 0 {
            self.steps[node] = fewest.saturating_add(1);
            self.queue.extend((fewest != NO_WAY).then_some(node));
        }
        let work = 1 + frame.nodes[node].bonds.len() / 4;
        self.work_since_survey += work;
        Some(work)
    }

    /// At the end: the nodes that weigh more than the bonds around them carry, if there are any.
    pub(super) fn overloaded(&self, frame: &Frame) -> Option<Vec<bool>> {
        let is_stuck = |node: usize| self.waiting[node] > 0 && self.steps[node] > 0;
        let any = (0..frame.nodes.len()).any(is_stuck);
        any.then(|| frame.reach(is_stuck, |bond| self.room[bond] > 0))
    }

    /// Counts the steps exactly, and queues the nodes from the farthest on.
    fn survey(&mut self, frame: &Frame) {
        let held = frame.nodes.iter().map(|node| if node.is_held[self.stage] { 0 } else { NO_WAY });
        self.steps = held.collect();
        let mut order = Vec::from_iter((0..self.steps.len()).filter(|&it| self.steps[it] == 0));
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for &bond in &frame.nodes[node].bonds {
                let next = frame.bonds[bond].to;
                if self.room[bond ^ 1] > 0 && self.steps[next] == NO_WAY {
                    self.steps[next] = self.steps[node] + 1;
                    order.push(next);
                }
            }
        }
        order.retain(|&node| self.waiting[node] > 0 && self.steps[node] > 0);
        (self.queue, self.work_since_survey) = (order.into_iter().rev().collect(), 0);
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec3;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const NODES: usize = 9;

    /// By how much a set of nodes, given as bits, outweighs the bonds around it.
    fn overload(frame: &Frame, set: usize) -> i64 {
        let has = |node: usize| set >> node & 1 == 1;
        let of_node = |node: usize| {
            let bonds = frame.nodes[node].bonds.iter().map(|&bond| &frame.bonds[bond]);
            let rim: i64 = bonds.filter(|it| !has(it.to)).map(|it| it.strength[0]).sum();
            frame.nodes[node].kilograms[0] - rim
        };
        (0..NODES).filter(|&node| has(node)).map(of_node).sum()
    }

    #[test]
    fn it_finds_the_most_overloaded_of_all_sets() {
        let (mut random, mut failures) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for _ in 0..300 {
            let mut frame = Frame::default();
            for node in 0..NODES {
                frame.single_out(IVec3::X * node as i32);
                frame.nodes[node].kilograms[0] = random.random_range(0..12);
                for _ in 0..node.min(2) {
                    let [there, back] = [0; 2].map(|_| [random.random_range(1..20); 3]);
                    frame.join(node, random.random_range(0..node), there, back);
                }
            }
            frame.nodes[0].is_held[0] = true;
            let mut flow = Flow::new(&frame, &vec![1.0; frame.bonds.len()], 0);
            while flow.step(&frame).is_some() {}
            let falls = flow.overloaded(&frame).unwrap_or_default();
            let found = falls.iter().enumerate().map(|(node, &it)| usize::from(it) << node).sum();
            let worst = (0..1 << NODES).step_by(2).map(|set| overload(&frame, set)).max();
            assert_eq!(Some(overload(&frame, found)), worst);
            assert_eq!(found == 0, worst == Some(0));
            failures += usize::from(found != 0);
        }
        assert!((50..250).contains(&failures), "{failures}");
    }
}
