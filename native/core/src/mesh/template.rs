//! Model quads, classified once so that meshing only copies them.

use glam::{IVec3, Vec3, Vec4};

use super::layout::Bucket;
use crate::Direction;
use crate::block::{BlockFacts, BlockFlags, ModelQuad};
use crate::light::own::Probe;
use crate::light::{Point, Sample, Weights};

/// The game's tolerance for "flat" and "on the boundary".
const EPSILON: f32 = 1e-4;
/// The entry of a shade table for quads that are not shaded by the way they face.
pub(super) const UNSHADED: u8 = 6;

/// What a relight reads comes first, to share cache lines.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Template {
    /// Bounds on its light: what it gives itself, and whether corners may darken.
    pub(super) least: Sample,
    pub(super) most: Sample,
    /// A direction's number, or [`UNSHADED`].
    pub(super) shade: u8,
    /// From the cell's middle to the four points where it reads the world's light.
    pub(super) points: [i16; 4],
    /// The same, to the middle of those four.
    pub(super) centre: i16,
    pub(super) probe: Probe,
    /// An earlier template of the same list that reads the same light, as a fence's many do.
    pub(super) twin: Option<u8>,
    pub(super) direction: Direction,
    pub(super) tint_index: Option<u8>,
    pub(super) bucket: Bucket,
    /// How a partial face blends the four corners. Otherwise each vertex has a corner of its own.
    pub(super) weights: Option<Weights>,
    pub(super) positions: [Vec4; 4],
    pub(super) uvs: [[f32; 2]; 4],
}

/// Only this many templates at the start of a list can be twins of others.
pub(super) const TWINS: usize = 32;

/// Sets the `twin` of templates that are always drawn together.
pub(super) fn find_twins(templates: &mut [Template]) {
    for index in 0..templates.len() {
        let is_twin = |other: &Template| {
            (other.points, other.probe) == (templates[index].points, templates[index].probe)
        };
        templates[index].twin =
            templates[..index.min(TWINS)].iter().position(is_twin).map(|twin| twin as u8);
    }
}

impl Template {
    pub(super) fn new(quad: &ModelQuad, facts: &BlockFacts, is_smooth: bool) -> Self {
        let side = quad.direction;
        let outward = if reads_next_cell(quad, facts) { side.offset() } else { IVec3::ZERO };
        let (centre, corners, weights, probe) = if is_smooth {
            let (corners, weights) = smooth_corners(quad);
            (outward, corners, weights, Probe::smooth(outward, side, corners))
        } else {
            let cell = quad.cull_face.map_or(outward, Direction::offset);
            (cell, [IVec3::ZERO; 4], None, Probe::flat([cell; 2]))
        };
        let glow =
            if facts.flags.contains(BlockFlags::EMISSIVE) { 15 } else { quad.light_emission };
        Self {
            positions: quad.positions.map(|position| position.extend(0.0)),
            uvs: quad.uvs.map(Into::into),
            weights,
            least: Sample::of_cell(facts.light_emission.max(glow).min(15), glow.min(15), false),
            most: Sample::of_cell(15, 15, is_smooth),
            shade: if quad.shade { side as u8 } else { UNSHADED },
            points: corners.map(|corner| Point::step(centre * 2 + corner)),
            centre: Point::step(centre * 2),
            probe,
            twin: None,
            direction: side,
            tint_index: quad.tint_index,
            bucket: Bucket::new(quad.layer, exact_facing(quad)),
        }
    }

    /// As in the game, a fluid is lit by its own cell or the one above, whichever is brighter.
    pub(super) fn of_fluid(quad: &ModelQuad, facts: &BlockFacts) -> Self {
        Self { probe: Probe::flat([IVec3::ZERO, IVec3::Y]), ..Self::new(quad, facts, false) }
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

/// The corners of the whole face in turn, in half cells from its middle, and how to blend them.
fn smooth_corners(quad: &ModelQuad) -> ([IVec3; 4], Option<Weights>) {
    let [u, v] = quad.direction.tangents();
    let corner = |index: usize| {
        IVec3::AXES[u] * [-1, 1, 1, -1][index] + IVec3::AXES[v] * [-1, -1, 1, 1][index]
    };
    let weights = quad.positions.map(|position| {
        let share = (position.clamp(Vec3::ZERO, Vec3::ONE) * 256.0).round().as_uvec3();
        let (s, t) = (share[u], share[v]);
        let both = (s * t + 128) / 256;
        [256 + both - s - t, s - both, both, t - both].map(|weight| weight as u16)
    });
    match weights.map(|weights| weights.iter().position(|&weight| weight == 256)) {
        [Some(a), Some(b), Some(c), Some(d)] if a ^ c == 2 && b ^ d == 2 && (a ^ b) & 1 == 1 => {
            ([a, b, c, d].map(corner), None)
        }
        _ => ([0, 1, 2, 3].map(corner), Some(Weights::new(weights))),
    }
}
