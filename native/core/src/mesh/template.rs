//! Model quads, classified once so that meshing only copies them.

use glam::{IVec3, Vec3};

use super::Vertex;
use super::layout::Bucket;
use crate::Direction;
use crate::block::{BlockFacts, BlockFlags, ModelQuad};
use crate::light::Point;

/// The game's tolerance for "flat" and "on the boundary".
const EPSILON: f32 = 1e-4;
/// The entry of a shade table for quads that are not shaded by the way they face.
pub(super) const UNSHADED: u8 = 6;

#[derive(Clone, Debug)]
pub(super) struct Template {
    /// Positions in the cell, and texture coordinates.
    pub(super) vertices: [Vertex; 4],
    pub(super) lighting: Lighting,
    /// From the cell's middle to the four points that it reads, as steps of a point's key.
    pub(super) points: [i16; 4],
    /// The same, to the middle of those four.
    pub(super) centre: i16,
    pub(super) direction: Direction,
    /// The least block and sky light of its vertices.
    pub(super) glow: [u16; 2],
    /// A direction's number, or [`UNSHADED`].
    pub(super) shade: u8,
    pub(super) tint_index: Option<u8>,
    pub(super) bucket: Bucket,
}

/// How the vertices get their light from the four points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lighting {
    /// A full face: each vertex has a point of its own.
    Corners,
    /// Part of a face: each vertex weighs all four, out of 256.
    Blended([[u16; 4]; 4]),
    /// The four points are one, and no corner is darkened.
    Flat,
}

impl Template {
    pub(super) fn new(quad: &ModelQuad, facts: &BlockFacts, is_smooth: bool) -> Self {
        let side = quad.direction;
        let outward = if reads_next_cell(quad, facts) { side.offset() } else { IVec3::ZERO };
        let (lighting, centre, corners) = if is_smooth {
            let (lighting, corners) = smooth_lighting(quad);
            (lighting, outward, corners)
        } else {
            (Lighting::Flat, quad.cull_face.map_or(outward, Direction::offset), [IVec3::ZERO; 4])
        };
        let glow = if facts.flags.contains(BlockFlags::EMISSIVE) {
            [15; 2]
        } else {
            [facts.light_emission.max(quad.light_emission), quad.light_emission]
        };
        Self {
            vertices: std::array::from_fn(|i| Vertex {
                position: quad.positions[i].into(),
                uv: quad.uvs[i].into(),
                ..Vertex::default()
            }),
            lighting,
            points: corners.map(|corner| Point::step(centre * 2 + corner)),
            centre: Point::step(centre * 2),
            direction: side,
            glow: glow.map(|level| u16::from(level.min(15)) * 16),
            shade: if quad.shade { side as u8 } else { UNSHADED },
            tint_index: quad.tint_index,
            bucket: Bucket::new(quad.layer, exact_facing(quad)),
        }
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

/// Also returns the face's corners, in half cells from its middle.
fn smooth_lighting(quad: &ModelQuad) -> (Lighting, [IVec3; 4]) {
    let [u, v] = quad.direction.tangents();
    let corner = |index: usize| {
        let mut corner = IVec3::ZERO;
        (corner[u], corner[v]) = ([-1, 1][index % 2], [-1, 1][index / 2]);
        corner
    };
    let weights = quad.positions.map(|position| {
        let share = (position.clamp(Vec3::ZERO, Vec3::ONE) * 256.0).round().as_uvec3();
        let (s, t) = (share[u], share[v]);
        let both = (s * t + 128) / 256;
        [256 + both - s - t, s - both, t - both, both].map(|weight| weight as u16)
    });
    match weights.map(|weights| weights.iter().position(|&weight| weight == 256)) {
        [Some(a), Some(b), Some(c), Some(d)] => (Lighting::Corners, [a, b, c, d].map(corner)),
        _ => (Lighting::Blended(weights), [0, 1, 2, 3].map(corner)),
    }
}
