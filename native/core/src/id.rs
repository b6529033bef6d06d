use std::fmt;

/// Names a group on the wire. In the game it is the entity's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GroupId(pub u32);

/// The host's number for a player. In the game it is the entity's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

/// The host's number for a block state. It holds for one connection, so it is never saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct StateId(pub u32);

/// Names a block of a group: brick slot × 512 + place. It never changes while the group is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellId(pub u32);

impl CellId {
    /// The cell at `place` in the brick at `slot`.
    #[doc(hidden)]
    pub const fn new(slot: usize, place: usize) -> Self {
        Self((slot * 512 + place) as u32)
    }

    /// The index of the cell's brick in its grid.
    #[doc(hidden)]
    pub const fn slot(self) -> usize {
        self.0 as usize / 512
    }

    /// The cell's index in its brick: `x + 8z + 64y`.
    #[doc(hidden)]
    pub const fn place(self) -> usize {
        self.0 as usize % 512
    }
}

impl fmt::Display for GroupId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "group {}", self.0)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.0)
    }
}

impl fmt::Display for StateId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "state {}", self.0)
    }
}

impl fmt::Display for CellId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cell {}", self.0)
    }
}
