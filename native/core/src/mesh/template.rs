//! Model quads, classified once so that meshing only copies them.

use glam::{IVec3, Vec3, Vec4};

use super::layout::Bucket;
use crate::Direction;
use crate::block::{BlockFacts, BlockFlags, ModelQuad};
use crate::light::{Probe, Sample, Stencil};

/// The game's tolerance for "flat" and "on the boundary".
const EPSILON: f32 = 1e-4;
/// The entry of a shade table for quads that are not shaded by the way they face.
pub(super) const UNSHADED: u8 = 6;

/// What a relight reads comes first, to share cache lines.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Template {
    /// A direction's number, or [`UNSHADED`].
    pub(super) shade: u8,
    pub(super) stencil: Stencil,
    pub(super) positions: [Vec4; 4],
}

/// What building needs of a template. It is kept apart, so that it fills fewer cache lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct TemplateSummary {
    /// Which of its part's faces lights it.
    pub(super) face: u8,
    pub(super) tint_index: Option<u8>,
    pub(super) bucket: Bucket,
}

impl TemplateSummary {
    pub(super) fn new(quad: &ModelQuad, face: u8) -> Self {
        Self {
            face,
            tint_index: quad.tint_index,
            bucket: Bucket::new(quad.layer, exact_facing(quad)),
        }
    }
}

impl Template {
    pub(super) fn new(quad: &ModelQuad, facts: &BlockFacts, is_smooth: bool) -> Self {
        let glow =
            if facts.flags.contains(BlockFlags::EMISSIVE) { 15 } else { quad.light_emission };
        let bounds =
            Sample::of_cell(facts.light_emission.max(glow).min(15), glow.min(15), is_smooth);
        Self {
            shade: if quad.shade { quad.direction as u8 } else { UNSHADED },
            stencil: Stencil::new(weights(quad), bounds, quad.uvs.map(Into::into)),
            positions: quad.positions.map(|position| position.extend(0.0)),
        }
    }
}

/// Where the game reads a quad's light.
pub(super) fn probe(quad: &ModelQuad, facts: &BlockFacts, is_smooth: bool) -> Probe {
    let outward = if reads_next_cell(quad, facts) { quad.direction.offset() } else { IVec3::ZERO };
    if is_smooth {
        Probe::smooth(outward, quad.direction)
    } else {
        Probe::flat(quad.cull_face.map_or(outward, Direction::offset))
    }
}

/// Whether the game lights the quad from the cell before it, rather than from its own.
fn reads_next_cell(quad: &ModelQuad, facts: &BlockFacts) -> bool {
    let side = quad.direction;
    let depth = quad.positions[0][side.axis()];
    let is_on_boundary = if side.is_positive() { depth > 1.0 - EPSILON } else { depth < EPSILON };
    is_flat(quad, side.axis()) && (is_on_boundary || facts.collision.is_full())
}

fn is_flat(quad: &ModelQuad, axis: usize) -> bool {
    quad.positions.iter().all(|corner| (corner[axis] - quad.positions[0][axis]).abs() < EPSILON)
}

/// The way the quad's winding faces, if that is exactly along an axis.
fn exact_facing(quad: &ModelQuad) -> Option<Direction> {
    let [a, b, c, d] = quad.positions;
    Some(Direction::nearest((c - a).cross(d - b))).filter(|side| is_flat(quad, side.axis()))
}

/// How much of 128 each vertex takes from each corner of [`Probe::smooth`].
fn weights(quad: &ModelQuad) -> [[u8; 4]; 4] {
    let [u, v] = quad.direction.tangents();
    quad.positions.map(|position| {
        let share = (position.clamp(Vec3::ZERO, Vec3::ONE) * 128.0).round().as_uvec3();
        let (s, t) = (share[u], share[v]);
        let both = (s * t + 64) / 128;
        [128 + both - s - t, s - both, both, t - both].map(|weight| weight as u8)
    })
}
