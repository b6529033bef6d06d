use crate::light::Point;

/// More than a brick has: 3 × 9 × 9 × 10 corners of faces, and 10³ middles of cells.
pub(super) const POINTS_PER_BRICK: usize = 4096;
const ABSENT: u16 = u16::MAX;

/// Numbers the distinct points of one brick, so that quads which share a corner read it once.
#[derive(Debug)]
pub(super) struct PointSet {
    numbers: Box<[u16; Point::COUNT]>,
    points: Box<[Point; POINTS_PER_BRICK]>,
    len: u16,
}

impl Default for PointSet {
    fn default() -> Self {
        Self { numbers: Box::new([ABSENT; _]), points: Box::new([Point::default(); _]), len: 0 }
    }
}

impl PointSet {
    /// Whether a point is new cannot be predicted, so this has no branch on it.
    #[inline(always)]
    pub(super) fn number<const N: usize>(&mut self, points: [Point; N]) -> [u16; N] {
        let (mut numbers, mut len) = ([0; N], self.len);
        for (number, point) in numbers.iter_mut().zip(points) {
            *number = len.min(self.numbers[point.index()]);
            self.numbers[point.index()] = *number;
            self.points[usize::from(len) % POINTS_PER_BRICK] = point;
            len += u16::from(*number == len);
        }
        self.len = len;
        numbers
    }

    /// Empties the set into `into`.
    pub(super) fn drain(&mut self, into: &mut Vec<Point>) {
        let points = &self.points[..usize::from(std::mem::take(&mut self.len))];
        points.iter().for_each(|point| self.numbers[point.index()] = ABSENT);
        points.clone_into(into);
    }
}
