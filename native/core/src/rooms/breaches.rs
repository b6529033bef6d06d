//! Tells the holes in a room's walls from other places where blocks have gone.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3};

use super::interior::{Cells, Place};
use super::{Interior, Opening};
use crate::Direction;
use crate::grid::BoundedGrid;

/// A hole of more blocks than this is no leak: the wall is gone.
const LARGEST_HOLE: usize = 256;

impl Interior {
    /// The cells of walls that have gone from between a room and another, or the outside.
    pub fn breaches(&self, blocks: &BoundedGrid) -> (Vec<IVec3>, Vec<Opening>) {
        let (mut cells, mut openings) = (BTreeSet::new(), Vec::new());
        let is_within = |cell: &[i32; 3]| {
            let middle = IVec3::from(*cell).as_vec3() + 0.5;
            blocks.bounds().is_some_and(|all| middle.clamp(all.min, all.max) == middle)
        };
        let mut left = self.gaps.clone();
        while let Some(start) = left.pop_first() {
            let mut sides = self.sides_of_hole(blocks, start.into(), &mut left);
            let lining: Cells = sides.range(Some(0)..).flat_map(|side| side.1).copied().collect();
            if sides.len() < 2 || lining.len() > LARGEST_HOLE || !lining.iter().all(is_within) {
                continue;
            }
            cells.extend(lining);
            // The outside comes first.
            let Some((beyond, far)) = sides.pop_first() else { continue };
            for (room, near) in sides.iter().filter_map(|(room, near)| Some(((*room)?, near))) {
                let width = (far.len() as f64 / near.len() as f64).min(1.0);
                openings.extend(near.iter().map(|&cell| {
                    let at = IVec3::from(cell).as_dvec3() + DVec3::new(0.5, 0.0, 0.5);
                    Opening { room, beyond, at, width, height: 1.0 }
                }));
            }
        }
        (cells.into_iter().map(IVec3::from).collect(), openings)
    }

    /// Takes the gaps that connect to `start` out of `left`, and lists them by the rooms they touch.
    fn sides_of_hole(
        &self,
        blocks: &BoundedGrid,
        start: IVec3,
        left: &mut Cells,
    ) -> BTreeMap<Option<usize>, Cells> {
        let (mut open, mut sides) = (vec![start], BTreeMap::<_, Cells>::new());
        while let Some(cell) = open.pop() {
            for next in Direction::ALL.map(|side| cell + side.offset()) {
                match self.place(blocks.grid(), next) {
                    Place::Wall => {}
                    Place::Gap => open.extend(left.remove(&next.to_array()).then_some(next)),
                    Place::Air(room) => _ = sides.entry(room).or_default().insert(cell.into()),
                }
            }
        }
        sides
    }
}
