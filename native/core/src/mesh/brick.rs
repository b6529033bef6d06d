use super::SpecialBlock;
use super::layout::Segment;
use crate::block::GridBox;
use crate::light::own::OwnCorners;
use crate::light::{Point, PointBounds};

/// What is drawn of one brick.
#[derive(Debug, Default)]
pub(super) struct BrickMesh {
    /// In the order of `segments`.
    pub(super) strips: Vec<Strip>,
    pub(super) segments: Vec<Segment>,
    pub(super) faces: Vec<Face>,
    /// By face.
    pub(super) own_light: Vec<OwnCorners>,
    /// The faces whose own light has changed since they were written, ascending.
    pub(super) relit: Vec<u16>,
    pub(super) points: Vec<Point>,
    pub(super) point_bounds: PointBounds,
    pub(super) specials: Vec<Special>,
    /// Holds all that it draws, in the grid's frame. `None` if it draws nothing.
    pub(super) bounds: Option<GridBox>,
    /// The light cache's version when it was last shaded.
    pub(super) light_version: u64,
}

/// Four corners that have light. The quads on one side of a block share them, as a fence's many do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// Indices into the brick's points.
    pub(super) points: [u16; 4],
    pub(super) place: u16,
    /// An index into the looks' probes.
    pub(super) probe: u8,
}

/// One quad of a model, drawn on each of several faces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    pub(super) template: u32,
    /// An index into the brick's faces, of which a cell has at most 91.
    pub(super) first_face: u16,
    pub(super) len: u16,
    /// An index into the group's tints.
    pub(super) tint: u16,
}

/// A block that the host draws.
#[derive(Clone, Copy, Debug)]
pub(super) struct Special {
    pub(super) block: SpecialBlock,
    /// The face that lights it.
    pub(super) face: u16,
}
