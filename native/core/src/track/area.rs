use glam::{DVec3, IVec2, Vec3Swizzles};

use crate::block::GridBox;
use crate::collide::WorldBox;
use crate::{Pose, limits};

/// What a player can see: a square of chunks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) area: Area,
}

impl View {
    /// The largest view distance, in chunks.
    pub const MAX_DISTANCE: u32 = 128;

    /// The chunk that holds `position`, and `distance` more on each side, up to
    /// [`MAX_DISTANCE`](Self::MAX_DISTANCE).
    pub fn new(position: DVec3, distance: u32) -> Self {
        let chunk = chunk_of(position);
        let area = Area { min: chunk, max: chunk };
        Self { area: area.grown(distance.min(Self::MAX_DISTANCE) as i32) }
    }
}

/// The chunks that a group touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint(pub(super) Area);

impl Footprint {
    /// Of a group whose blocks lie in `bounds`, in the grid's frame.
    pub fn new(bounds: GridBox, pose: &Pose) -> Self {
        Self(Area::under(bounds, pose))
    }
}

/// A rectangle of chunks, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    min: IVec2,
    max: IVec2,
}

impl Area {
    /// The chunks under the world-aligned box around `bounds` at `pose`.
    pub(super) fn under(bounds: GridBox, pose: &Pose) -> Self {
        let WorldBox { min, max } = WorldBox::around(bounds, pose);
        Self { min: chunk_of(min), max: chunk_of(max) }
    }

    pub(super) fn grown(self, chunks: i32) -> Self {
        Self { min: self.min - chunks, max: self.max + chunks }
    }

    /// The squares of `2^shift` chunks that it touches.
    pub(super) fn coarse(self, shift: i32) -> Self {
        Self { min: self.min >> shift, max: self.max >> shift }
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && self.max.cmpge(other.max).all()
    }

    pub(super) fn touches(self, other: Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// Its chunks that `other` lacks. It visits none of those that both have.
    pub(super) fn without(self, other: Option<Self>) -> impl Iterator<Item = IVec2> {
        (self.min.y..=self.max.y).flat_map(move |z| {
            let (start, end) = (self.min.x, self.max.x + 1);
            let shared = other.filter(|other| (other.min.y..=other.max.y).contains(&z));
            let (from, to) = shared.map_or((end, end), |other| (other.min.x, other.max.x + 1));
            (start..from.min(end)).chain(to.max(start)..end).map(move |x| IVec2::new(x, z))
        })
    }
}

pub(super) fn chunk_of(position: DVec3) -> IVec2 {
    let reach = IVec2::splat((limits::WORLD_REACH / 8.0) as i32);
    (position.xz() / 16.0).floor().as_ivec2().clamp(-reach, reach)
}
