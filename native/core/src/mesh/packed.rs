//! What a vertex shader reads. `docs/dev/rendering.md` has the layout.

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast};
use glam::IVec3;

use super::brick::BrickMesh;
use super::buffer::SharedBuffer;
use super::emit::QUADS_AHEAD;
use crate::cpu;
use crate::grid::offset_of;
use crate::limits::GRID_REACH;

const COORDINATE_BITS: u32 = 13;
const _: () = assert!(2 * GRID_REACH == 1 << COORDINATE_BITS);

/// By place.
static CELL_BITS: [u64; 512] = {
    let (mut bits, mut place) = ([0; 512], 0);
    while place < 512 {
        bits[place] = cell_bits(offset_of(place));
        place += 1;
    }
    bits
};

/// A quad with all that stays the same when its group moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct PackedQuad {
    /// One little-endian number.
    place: [u32; 2],
    /// The group's own light at the corners of its face: block light, exposure, sky and darkening.
    pub corners: [[u8; 4]; 4],
}

/// One quad of a model, which all the [`PackedQuad`]s that draw it share.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PackedTemplate {
    /// The number of the direction that its light's face looks in.
    pub side: u8,
    /// The direction of the cell in whose layer it reads light, or 6 for its own.
    pub base: u8,
    /// Which of the face shades it has.
    pub shade: u8,
    /// 1, or 0 if all its corners read the middle of `base`, and none is darkened.
    pub smooth: u8,
    /// The least block and sky light, 16 to a level.
    pub least: [u8; 2],
    /// An index into the group's tints.
    pub tint: u16,
    /// In the order of the game's vertices.
    pub vertices: [TemplateVertex; 4],
}

/// A vertex of a [`PackedTemplate`].
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct TemplateVertex {
    /// From its cell's corner.
    pub position: [f32; 3],
    /// The model's texture coordinates.
    pub uv: [f32; 2],
    /// How much of 128 it takes from each corner of the face.
    pub weights: [u8; 4],
}

const _: () = assert!(size_of::<PackedQuad>() == 24 && size_of::<PackedTemplate>() == 104);

impl PackedQuad {
    /// The grid position of its block.
    pub fn cell(&self) -> IVec3 {
        let along = |axis| (self.bits() >> (axis * COORDINATE_BITS)) as i32 & (2 * GRID_REACH - 1);
        IVec3::from([0, 1, 2].map(along)) - GRID_REACH
    }

    /// An index into the client's templates.
    pub fn template(&self) -> usize {
        (self.bits() >> (3 * COORDINATE_BITS)) as usize
    }

    fn bits(&self) -> u64 {
        u64::from_le_bytes(cast(self.place))
    }
}

const fn cell_bits(IVec3 { x, y, z }: IVec3) -> u64 {
    x as u64 | (y as u64) << COORDINATE_BITS | (z as u64) << (2 * COORDINATE_BITS)
}

impl BrickMesh {
    /// Writes all of the brick at `corner`.
    ///
    /// # Safety
    /// Nothing else reads or writes its segments in `buffer` meanwhile.
    pub(super) unsafe fn pack(&self, corner: IVec3, buffer: &SharedBuffer<PackedQuad>) {
        let (corner, own_light) = (cell_bits(corner + GRID_REACH), &self.own_light[..]);
        for (segment, quads) in self.by_segment() {
            // SAFETY: the caller vouches for the segment, and the slice ends with this turn.
            let out = unsafe { buffer.slice(segment.quads()) };
            for (out, &quad) in out.iter_mut().zip(quads) {
                cpu::prefetch_past(out, QUADS_AHEAD);
                let template = (quad.template() as u64) << (3 * COORDINATE_BITS);
                let bits = corner | CELL_BITS[quad.place()] | template;
                let (place, corners) = bytes_of_mut(out).split_at_mut(8);
                place.copy_from_slice(&bits.to_le_bytes());
                corners.copy_from_slice(bytes_of(&own_light[quad.face()]));
            }
        }
    }

    /// Writes its own light alone. Returns a bit for each bucket in which that differs.
    ///
    /// # Safety
    /// As for [`pack`](Self::pack).
    pub(super) unsafe fn pack_light(&self, buffer: &SharedBuffer<PackedQuad>) -> u32 {
        let mut changed = 0;
        for (segment, quads) in self.by_segment() {
            // SAFETY: the caller vouches for the segment, and the slice ends with this turn.
            let out = unsafe { buffer.slice(segment.quads()) };
            let mut differs = false;
            for (out, &quad) in out.iter_mut().zip(quads) {
                let corners = cast(self.own_light[quad.face()]);
                differs |= std::mem::replace(&mut out.corners, corners) != corners;
            }
            changed |= u32::from(differs) << segment.bucket.index();
        }
        changed
    }
}
