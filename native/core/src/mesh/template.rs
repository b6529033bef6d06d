//! Model quads, classified once so that meshing only copies them.

use glam::{IVec3, Vec3, Vec4};

use super::layout::Bucket;
use super::packed::{PackedTemplate, TemplateVertex};
use crate::Direction;
use crate::block::{BlockFacts, BlockFlags, ModelQuad};
use crate::light::{Point, Probe, Sample, Stencil};

/// The game's tolerance for "flat" and "on the boundary".
const EPSILON: f32 = 1e-4;
/// The entry of a shade table for quads that are not shaded by the way they face.
pub(super) const UNSHADED: u8 = 6;

/// What a relight reads comes first, to share cache lines.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Template {
    /// An index into the group's shaded colours.
    pub(super) colour: u32,
    pub(super) stencil: Stencil,
    pub(super) positions: [Vec4; 4],
}

impl Template {
    pub(super) fn new(packed: &PackedTemplate) -> Self {
        let PackedTemplate { shade, tint, least, vertices, .. } = *packed;
        let bounds = Sample::of_cell(least[0] / 16, least[1] / 16, packed.smooth == 1);
        Self {
            colour: 8 * u32::from(tint) + u32::from(shade),
            stencil: Stencil::new(vertices.map(|it| it.weights), bounds, vertices.map(|it| it.uv)),
            positions: vertices.map(|vertex| Vec3::from(vertex.position).extend(0.0)),
        }
    }
}

pub(super) fn pack(
    quad: &ModelQuad,
    probe: &Probe,
    tint: u16,
    facts: &BlockFacts,
    is_smooth: bool,
) -> PackedTemplate {
    let glow = if facts.flags.contains(BlockFlags::EMISSIVE) { 15 } else { quad.light_emission };
    let is_base = |side: &Direction| Point::step(side.offset() * 2) == probe.centre;
    let weights = weights(quad);
    PackedTemplate {
        side: quad.direction as u8,
        base: Direction::ALL.iter().position(is_base).unwrap_or(Direction::ALL.len()) as u8,
        shade: if quad.shade { quad.direction as u8 } else { UNSHADED },
        smooth: is_smooth.into(),
        least: [facts.light_emission.max(glow), glow].map(|level| level.min(15) * 16),
        tint,
        vertices: std::array::from_fn(|i| TemplateVertex {
            position: quad.positions[i].into(),
            uv: quad.uvs[i].into(),
            weights: weights[i],
        }),
    }
}

pub(super) fn bucket(quad: &ModelQuad) -> Bucket {
    Bucket::new(quad.layer, exact_facing(quad))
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
