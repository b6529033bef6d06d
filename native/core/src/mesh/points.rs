use crate::light::{DARKEST, Point};

/// More than a brick has: 3 × 9 × 9 × 10 corners of faces, and 10³ middles of cells.
pub(super) const POINTS_PER_BRICK: usize = 4096;
const ABSENT: u16 = u16::MAX;

/// Numbers the distinct points of one brick, so that quads which share a corner read it once.
#[derive(Debug)]
pub(super) struct PointSet {
    numbers: Vec<u16>,
    keys: Vec<u16>,
    len: u16,
}

impl Default for PointSet {
    fn default() -> Self {
        Self { numbers: vec![ABSENT; Point::KEYS], keys: vec![0; POINTS_PER_BRICK], len: 0 }
    }
}

impl PointSet {
    /// Whether a point is new cannot be predicted, so this has no branch on it.
    #[inline]
    pub(super) fn number(&mut self, key: u16) -> u16 {
        let number = &mut self.numbers[usize::from(key)];
        *number = self.len.min(*number);
        self.keys[usize::from(self.len)] = key;
        self.len += u16::from(*number == self.len);
        *number
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Empties the set into `points`, each darkened by the blocks of `rows` that touch it.
    pub(super) fn drain(&mut self, rows: &[[u16; 10]; 10], points: &mut Vec<Point>) {
        let keys = &self.keys[..usize::from(std::mem::take(&mut self.len))];
        points.extend(keys.iter().map(|&key| {
            self.numbers[usize::from(key)] = ABSENT;
            let at = Point::new(key, 0).half_cells().as_usizevec3();
            // On an axis where the point is in the middle of a cell, that cell counts twice.
            let (low, high) = (at / 2, (at + 1) / 2);
            let in_row = |row: u16| u32::from((row >> low.x & 1) + (row >> high.x & 1));
            let in_layer = |y: usize| in_row(rows[y][low.z]) + in_row(rows[y][high.z]);
            Point::new(key, (in_layer(low.y) + in_layer(high.y)) * DARKEST / 8)
        }));
    }
}
