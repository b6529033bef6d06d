//! Finds where parts that never touched come closest.

use std::collections::BTreeMap;

use glam::IVec3;
use zarith_core::CellId;
use zarith_core::grid::offset_of;

use super::parts::Parts;
use crate::block::positions;

/// Orders families, and is the same for all parts of one.
type Rank = (usize, usize);

/// The cells of one part in one brick.
struct Clump {
    part: usize,
    cells: Vec<IVec3>,
    min: IVec3,
    max: IVec3,
}

/// The squared distance between two parts, and the parts.
type Gap = (i32, usize, usize);

/// For each family but the highest in rank: its part that is nearest to a higher family, and the
/// part that it is nearest to.
pub(super) fn bridges(parts: &Parts, ranks: &[Rank]) -> impl Iterator<Item = (usize, usize)> {
    let bricks = clumps(parts);
    let mut families: BTreeMap<Rank, Vec<&Clump>> = BTreeMap::new();
    for clump in bricks.iter().flatten() {
        families.entry(ranks[clump.part]).or_default().push(clump);
    }
    families.pop_last();
    let bridge = |(rank, own): (Rank, Vec<&Clump>)| {
        let is_higher = |other: &&Clump| ranks[other.part] > rank;
        let mut best: Option<Gap> = None;
        for clump in &own {
            let steps = positions(IVec3::NEG_ONE, IVec3::ONE);
            let slots = steps.filter_map(|step| parts.grid.slot((clump.min >> 3) + step));
            for other in slots.flat_map(|slot| &bricks[slot]).filter(is_higher) {
                clump.approach(other, &mut best);
            }
        }
        // Any gap of up to a brick has been seen. A wider one is measured from a few clumps only.
        if best.is_none_or(|gap| gap.0 > 8 * 8) {
            for clump in own.iter().step_by(own.len().div_ceil(16)) {
                let others = bricks.iter().flatten().filter(is_higher);
                let nearest = others.min_by_key(|other| other.distance(clump.min, clump.max));
                nearest.inspect(|other| clump.approach(other, &mut best));
            }
        }
        best.map(|(_, part, other)| (part, other))
    };
    families.into_iter().filter_map(bridge).collect::<Vec<_>>().into_iter()
}

/// By brick slot.
fn clumps(parts: &Parts) -> Vec<Vec<Clump>> {
    let of_brick = |(slot, brick): (usize, &zarith_core::grid::Brick)| {
        let mut clumps = BTreeMap::new();
        for place in brick.live().places() {
            let (part, at) =
                (parts.of(CellId::new(slot, place)), brick.corner() + offset_of(place));
            let clump =
                clumps.entry(part).or_insert(Clump { part, cells: vec![], min: at, max: at });
            clump.cells.push(at);
            (clump.min, clump.max) = (clump.min.min(at), clump.max.max(at));
        }
        clumps.into_values().collect()
    };
    parts.grid.bricks().iter().enumerate().map(of_brick).collect()
}

impl Clump {
    /// The squared distance from its box to another.
    fn distance(&self, min: IVec3, max: IVec3) -> i32 {
        (self.min - max).max(min - self.max).max(IVec3::ZERO).length_squared()
    }

    /// Replaces `best` if a cell of this clump is closer than that to one of `other`.
    fn approach(&self, other: &Self, best: &mut Option<Gap>) {
        for &cell in &self.cells {
            let limit = best.map_or(i32::MAX, |gap| gap.0);
            if other.distance(cell, cell) < limit
                && let Some(distance) = other.cells.iter().map(|at| at.distance_squared(cell)).min()
                && distance < limit
            {
                *best = Some((distance, self.part, other.part));
            }
        }
    }
}
