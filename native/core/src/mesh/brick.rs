use super::SpecialBlock;
use super::layout::Segment;
use crate::block::Aabb;
use crate::light::own::OwnCorners;
use crate::light::{Point, PointBounds};

/// What is drawn of one brick.
#[derive(Debug, Default)]
pub(super) struct BrickMesh {
    /// In the order of `segments`.
    pub(super) quads: Vec<Quad>,
    pub(super) segments: Vec<Segment>,
    pub(super) points: Vec<Point>,
    pub(super) point_bounds: PointBounds,
    pub(super) specials: Vec<Special>,
    /// Holds all that it draws, in the grid's frame. `None` if it draws nothing.
    pub(super) bounds: Option<Aabb>,
    /// The light cache's version when it was last shaded.
    pub(super) light_version: u64,
}

/// A visible quad.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    pub(super) own_light: OwnCorners,
    /// Indices into the brick's points.
    pub(super) points: [u16; 4],
    pub(super) template: u32,
    pub(super) place: u16,
    /// An index into the group's tints.
    pub(super) tint: u16,
}

/// A block that the host draws.
#[derive(Clone, Copy, Debug)]
pub(super) struct Special {
    pub(super) block: SpecialBlock,
    pub(super) own_light: OwnCorners,
    pub(super) point: Point,
}
