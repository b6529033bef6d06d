use glam::{IVec3, Vec3};

/// A side of a block, numbered as the game numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
pub enum Direction {
    /// −y
    Down,
    /// +y
    Up,
    /// −z
    North,
    /// +z
    South,
    /// −x
    West,
    /// +x
    East,
}

impl Direction {
    /// All six, by number.
    pub const ALL: [Self; 6] =
        [Self::Down, Self::Up, Self::North, Self::South, Self::West, Self::East];

    /// The direction with this number.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// A bit, by number, for each direction that passes `test`.
    pub fn bits_where(test: impl Fn(Self) -> bool) -> u8 {
        Self::ALL.into_iter().map(|side| u8::from(test(side)) << side.index()).sum()
    }

    /// Visits all six with no loop, so that `visit` is compiled for each if it is inlined.
    #[inline(always)]
    pub(crate) fn for_each(mut visit: impl FnMut(Self)) {
        visit(Self::Down);
        visit(Self::Up);
        visit(Self::North);
        visit(Self::South);
        visit(Self::West);
        visit(Self::East);
    }

    /// The direction along `axis` (0 is x, 1 is y, 2 is z).
    pub const fn along(axis: usize, positive: bool) -> Self {
        Self::ALL[[4, 0, 2][axis] + positive as usize]
    }

    /// The direction closest to `vector`. Ties go to the lowest number, as in the game.
    pub fn nearest(vector: Vec3) -> Self {
        let alignment = |side: Self| side.normal().dot(vector);
        Self::ALL.into_iter().fold(Self::Down, |best, side| {
            if alignment(side) > alignment(best) { side } else { best }
        })
    }

    /// This direction's number.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 0 for x, 1 for y, 2 for z.
    pub const fn axis(self) -> usize {
        [1, 2, 0][self as usize / 2]
    }

    /// The two axes that span a face on this side.
    pub const fn tangents(self) -> [usize; 2] {
        [[2, 1], [0, 2], [0, 1]][self.axis()]
    }

    /// Whether it points up its axis.
    pub const fn is_positive(self) -> bool {
        self as usize % 2 == 1
    }

    /// The other side.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The step to the neighbour on this side.
    pub const fn offset(self) -> IVec3 {
        [IVec3::NEG_Y, IVec3::Y, IVec3::NEG_Z, IVec3::Z, IVec3::NEG_X, IVec3::X][self as usize]
    }

    /// The outward unit vector.
    pub fn normal(self) -> Vec3 {
        self.offset().as_vec3()
    }
}
