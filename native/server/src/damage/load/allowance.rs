//! Makes every build strong enough for itself, wherever it stands.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::frame::Frame;
use super::history::{BUILT, NOW};

/// Weight goes this many blocks down rather than one sideways or up.
const DETOUR: u64 = 16;

/// How much a kind of group can take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sturdiness {
    /// A bond has this many times the strength of its blocks...
    strength: f64,
    /// ...and at least this many times its load as built.
    reserve: f64,
}

impl Sturdiness {
    pub(super) const BUILDING: Self = Self { strength: 1.0, reserve: 1.5 };
    pub(super) const SHIP: Self = Self { strength: 4.0, reserve: 3.0 };

    /// For each bond, the factor on the strength of its blocks.
    pub(super) fn factors(self, frame: &Frame) -> Vec<f64> {
        let mut factors = vec![self.strength; frame.bonds.len()];
        let (distances, order) = distances(frame);
        let mut loads = Vec::from_iter(frame.nodes.iter().map(|it| it.kilograms[BUILT] as f64));
        // Each node shares its load among those nearer to the ground, by the strength of the bonds.
        for &node in order.iter().rev() {
            let strength = |bond: usize| frame.bonds[bond].strength[BUILT] as f64;
            let ways = frame.nodes[node].bonds.iter().copied().filter(|&bond| {
                strength(bond) > 0.0 && distances[frame.bonds[bond].to] < distances[node]
            });
            let strain = loads[node] / ways.clone().map(strength).sum::<f64>();
            for bond in ways {
                loads[frame.bonds[bond].to] += strain * strength(bond);
                let factor = self.strength.max(strain * self.reserve);
                (factors[bond], factors[bond ^ 1]) = (factor, factor);
            }
        }
        factors
    }

    /// Whether the bonds around some nodes are markedly worse off than they were built. That one
    /// of many happened to be given the load is no reason to fall.
    pub(super) fn is_weakened(self, frame: &Frame, falls: &[bool]) -> bool {
        let stood = frame.reach(
            |node| frame.nodes[node].is_held[BUILT] && !falls[node],
            |bond| frame.bonds[bond].strength[BUILT] > 0 && !falls[frame.bonds[bond].to],
        );
        let burden = |stage: usize, is_inside: &dyn Fn(usize) -> bool| {
            let inside = (0..falls.len()).filter(|&it| is_inside(it)).map(|it| &frame.nodes[it]);
            let bonds = inside.clone().flat_map(|node| &node.bonds).map(|&it| &frame.bonds[it]);
            let rim = bonds.filter(|bond| !is_inside(bond.to)).map(|bond| bond.strength[stage]);
            (inside.map(|it| it.kilograms[stage]).sum::<i64>() as f64, rim.sum::<i64>() as f64)
        };
        let hung = frame.reach(
            |node| falls[node],
            |bond| frame.bonds[bond].strength[BUILT] > 0 && !stood[frame.bonds[bond].to],
        );
        let (built, now) = (burden(BUILT, &|node| hung[node]), burden(NOW, &|node| falls[node]));
        now.0 * built.1 >= built.0 * now.1 * (1.0 + self.reserve) / 2.0
    }
}

/// How far each node was from the ground as built, and those that had a way there, nearest first.
fn distances(frame: &Frame) -> (Vec<u64>, Vec<usize>) {
    let (mut distances, mut order) = (vec![u64::MAX; frame.nodes.len()], Vec::new());
    let held = (0..frame.nodes.len()).filter(|&node| frame.nodes[node].is_held[BUILT]);
    let mut heap = BinaryHeap::from_iter(held.map(|node| Reverse((0, node))));
    heap.iter().for_each(|entry| distances[entry.0.1] = 0);
    while let Some(Reverse((distance, node))) = heap.pop() {
        if distance > distances[node] {
            continue;
        }
        order.push(node);
        for &bond in &frame.nodes[node].bonds {
            let [out, back] = [bond, bond ^ 1].map(|it| frame.bonds[it].strength[BUILT]);
            let next = frame.bonds[bond].to;
            let length = u64::from(frame.nodes[node].width + frame.nodes[next].width);
            let farther = distance + length * if back > out { 1 } else { DETOUR };
            if back > 0 && farther < distances[next] {
                distances[next] = farther;
                heap.push(Reverse((farther, next)));
            }
        }
    }
    (distances, order)
}
