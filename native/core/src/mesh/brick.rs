use bytemuck::Zeroable;

use super::SpecialBlock;
use super::layout::{Bucket, Segment};
use crate::block::GridBox;
use crate::light::own::OwnCorners;
use crate::light::{Point, PointBounds};

/// What is drawn of one brick.
#[derive(Debug, Default)]
pub(super) struct BrickMesh {
    /// In the order of `segments`.
    pub(super) quads: Vec<Quad>,
    pub(super) segments: Vec<Segment>,
    /// A bit for each bucket whose segment has changed since the host was last told.
    pub(super) unreported: u32,
    pub(super) faces: Vec<Face>,
    /// Where the faces of fluids start. They come last.
    pub(super) first_fluid_face: usize,
    /// By face.
    pub(super) own_light: Vec<OwnCorners>,
    /// The faces whose own light has changed since they were written, ascending.
    pub(super) relit: Vec<u16>,
    /// By face, indices into `points`. Only vertices need these two.
    pub(super) face_points: Vec<[u16; 4]>,
    pub(super) points: Vec<Point>,
    /// Holds all points at which the processor reads the world's light, if there are any.
    pub(super) point_bounds: Option<PointBounds>,
    pub(super) specials: Vec<Special>,
    /// Holds all that it draws, in the grid's frame. `None` if it draws nothing.
    pub(super) bounds: Option<GridBox>,
    /// The light cache's version when it was last shaded.
    pub(super) light_version: u64,
}

/// Four corners that have light. The quads on one side of a block share them, as a fence's many do.
///
/// It is one number, as a [`Quad`] is, so that a sum puts several of a model's on a block at once.
#[derive(Clone, Copy, Debug, Default, Zeroable)]
pub(super) struct Face(u32);

/// One quad of a model, on one face.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Quad(u64);

/// A block that the host draws.
#[derive(Clone, Copy, Debug)]
pub(super) struct Special {
    pub(super) block: SpecialBlock,
    /// The face that lights it.
    pub(super) face: u16,
}

impl BrickMesh {
    #[inline(always)]
    pub(super) fn by_segment(&self) -> impl Iterator<Item = (&Segment, &[Quad])> {
        self.segments.iter().scan(&self.quads[..], |rest, segment| {
            Some((segment, rest.split_off(..segment.quads().len())?))
        })
    }
}

impl Face {
    /// At place 0.
    pub(super) fn new(probe: u8) -> Self {
        Self(u32::from(probe) << 16)
    }

    #[inline(always)]
    pub(super) fn at(self, place: usize) -> Self {
        Self(self.0 + place as u32)
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        self.0 as usize % 512
    }

    /// An index into the looks' probes.
    #[inline(always)]
    pub(super) fn probe(self) -> u8 {
        (self.0 >> 16) as u8
    }
}

impl Quad {
    /// At place 0. `face` counts from the first of its part.
    pub(super) fn new(template: usize, bucket: Bucket, face: u8) -> Self {
        Self((template as u64) << 32 | (bucket.index() as u64) << 25 | u64::from(face))
    }

    /// A cell has at most 91 faces, so a brick's can be counted in 16 bits.
    #[inline(always)]
    pub(super) fn at(self, place: usize, first_face: u16) -> Self {
        Self(self.0 + ((place as u64) << 16 | u64::from(first_face)))
    }

    pub(super) fn on_face(self, face: u16) -> Self {
        Self(self.0 & !0xffff | u64::from(face))
    }

    #[inline(always)]
    pub(super) fn face(self) -> usize {
        usize::from(self.0 as u16)
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        (self.0 >> 16) as usize % 512
    }

    #[inline(always)]
    pub(super) fn bucket(self) -> usize {
        (self.0 >> 25) as usize % 32
    }

    #[inline(always)]
    pub(super) fn template(self) -> usize {
        (self.0 >> 32) as usize
    }
}
