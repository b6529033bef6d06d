//! One layer of a grid, as the stretches of air between the walls of each row.

use std::ops::Range;

use glam::IVec3;

use crate::grid::Mask;

/// In place of a basin: the air is open to the sea.
pub(super) const OUTSIDE: usize = usize::MAX;

/// Air along x, with a wall at each end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) z: i32,
    pub(super) from: i32,
    pub(super) to: i32,
    pub(super) basin: usize,
}

/// Its lists ascend by z, then x.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    /// The z of each row that has a wall, and from its first wall to its last.
    rows: Vec<(i32, Range<i32>)>,
    pub(super) spans: Vec<Span>,
}

impl Layer {
    /// Reads layer `y` from the corners and walls of its bricks, which ascend by z, then x.
    pub(super) fn read(bricks: &[(IVec3, Mask)], y: i32) -> Self {
        let mut layer = Self::default();
        for bricks in bricks.chunk_by(|a, b| a.0.z == b.0.z) {
            for row in 0..8 {
                let z = bricks[0].0.z + row;
                for (corner, walls) in bricks {
                    let mut bits = (walls.0[(y & 7) as usize] >> (8 * row)) as u32 & 0xFF;
                    while bits != 0 {
                        let start = bits.trailing_zeros();
                        let end = start + (bits >> start).trailing_ones();
                        layer.add_wall(z, corner.x + start as i32..corner.x + end as i32);
                        bits &= u32::MAX << end;
                    }
                }
            }
        }
        layer
    }

    /// Whether the cells `x` of a row all lie from its first wall to its last.
    pub(super) fn encloses(&self, z: i32, x: Range<i32>) -> bool {
        let row = self.rows.binary_search_by_key(&z, |row| row.0).map(|row| &self.rows[row].1);
        row.is_ok_and(|walls| walls.start <= x.start && x.end <= walls.end)
    }

    pub(super) fn is_wall(&self, x: i32, z: i32) -> bool {
        self.encloses(z, x..x + 1) && span_at(&self.spans, x, z).is_none()
    }

    /// The indices of the spans that have one of the cells `x` of a row.
    pub(super) fn overlapping(&self, z: i32, x: Range<i32>) -> impl Iterator<Item = usize> {
        let first = self.spans.partition_point(|span| (span.z, span.to) <= (z, x.start));
        (first..self.spans.len())
            .take_while(move |&index| self.spans[index].z == z && self.spans[index].from < x.end)
    }

    fn add_wall(&mut self, z: i32, x: Range<i32>) {
        let Some((_, walls)) = self.rows.last_mut().filter(|row| row.0 == z) else {
            return self.rows.push((z, x));
        };
        if walls.end < x.start {
            self.spans.push(Span { z, from: walls.end, to: x.start, basin: OUTSIDE });
        }
        walls.end = x.end;
    }
}

pub(super) fn span_at(spans: &[Span], x: i32, z: i32) -> Option<&Span> {
    let index = spans.partition_point(|span| (span.z, span.to) <= (z, x));
    spans.get(index).filter(|span| span.z == z && span.from <= x)
}
