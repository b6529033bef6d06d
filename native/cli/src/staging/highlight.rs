//! The outline and the cracks of the block that a player aims at.

use glam::{IVec3, Vec2, Vec3};
use zarith_core::Direction;
use zarith_core::block::{ModelQuad, Shape, UvRect};

use super::vertex;
use crate::render::Quad;

/// Half the width of a line, in blocks.
const LINE: f32 = 1.0 / 128.0;
const LINE_COLOUR: [u8; 4] = [0, 0, 0, 0xB0];
/// The game darkens what is under a crack. A dark, half clear coat comes close.
const CRACK_COLOUR: [u8; 4] = [0x50, 0x50, 0x50, 0xB8];
/// Keeps cracks clear of the face under them.
const CRACK_GAP: f32 = 1.0 / 1024.0;
/// A point of the placeholder texture, which is always there and opaque.
const OPAQUE: Vec2 = Vec2::splat(0.25);

/// The model's faces again, with `texture` projected onto them.
pub(super) fn cracks(
    quads: &[ModelQuad],
    position: IVec3,
    texture: UvRect,
) -> impl Iterator<Item = Quad> {
    quads.iter().map(move |quad| {
        let [u, v] = quad.direction.tangents();
        quad.positions.map(|corner| {
            let share = Vec2::new(corner[u], 1.0 - corner[v]).clamp(Vec2::ZERO, Vec2::ONE);
            let lifted = position.as_vec3() + corner + quad.direction.normal() * CRACK_GAP;
            vertex(lifted, texture.min + (texture.max - texture.min) * share, CRACK_COLOUR)
        })
    })
}

/// A thin bar along each edge of the shape as a whole.
pub(super) fn outline(shape: &Shape, position: IVec3) -> impl Iterator<Item = Quad> {
    let corner = position.as_vec3();
    edges(shape).into_iter().flat_map(move |[from, to]| bar(corner + from, corner + to))
}

/// Cuts space at every side of every box. An edge is a line of that lattice around which the four
/// cells make no flat surface.
fn edges(shape: &Shape) -> Vec<[Vec3; 2]> {
    let cuts = [0, 1, 2].map(|axis| {
        let mut cuts: Vec<_> = shape.0.iter().flat_map(|it| [it.min[axis], it.max[axis]]).collect();
        cuts.sort_by(f32::total_cmp);
        cuts.dedup();
        cuts
    });
    let holds =
        |point: Vec3| shape.0.iter().any(|it| (it.min.cmplt(point) & point.cmplt(it.max)).all());
    let mut edges = Vec::new();
    for axis in 0..3 {
        let [u, v] = Direction::along(axis, true).tangents();
        let point = |along, a, b| Vec3::AXES[axis] * along + Vec3::AXES[u] * a + Vec3::AXES[v] * b;
        for (&a, &b) in cuts[u].iter().flat_map(|a| cuts[v].iter().map(move |b| (a, b))) {
            for span in cuts[axis].windows(2) {
                let middle = span[0].midpoint(span[1]);
                let around = [(-1e-3, -1e-3), (-1e-3, 1e-3), (1e-3, -1e-3), (1e-3, 1e-3)];
                let [p, q, r, s] = around.map(|(da, db)| holds(point(middle, a + da, b + db)));
                let is_flat = (p == q && r == s) || (p == r && q == s);
                edges.extend((!is_flat).then(|| [point(span[0], a, b), point(span[1], a, b)]));
            }
        }
    }
    edges
}

fn bar(from: Vec3, to: Vec3) -> [Quad; 6] {
    let (centre, half) = (from.midpoint(to), (to - from) / 2.0 + LINE);
    Direction::ALL.map(|side| {
        let (normal, u) = (side.normal(), Vec3::AXES[side.tangents()[0]]);
        let v = normal.cross(u);
        [-u - v, u - v, u + v, v - u]
            .map(|to| vertex(centre + (normal + to) * half, OPAQUE, LINE_COLOUR))
    })
}
