//! What there is to draw, and the order to draw it in.

use std::ops::Range;

use glam::{DVec3, Vec3};
use zarith_core::Pose;

/// The meshes of one picture.
pub type Frame = Vec<Mesh>;

/// A group's vertex buffers at a pose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// Whether the camera may leave it out of the picture, as with the sea or the ground.
    pub scenery: bool,
    /// Where the vertices' grid is in the world.
    pub pose: Pose,
    /// Solid, cutout and translucent quads, each of four 28-byte `BLOCK` vertices.
    pub layers: [Vec<u8>; 3],
}

pub(super) const VERTEX_BYTES: usize = 28;
pub(super) const QUAD_BYTES: usize = 4 * VERTEX_BYTES;
/// Keeps a vertex buffer at 7 MiB, far below any device's limit.
pub(super) const BATCH_QUADS: usize = 1 << 16;
pub(super) const TRANSLUCENT: usize = 2;

/// One vertex buffer, and for each run of quads in it the index of their mesh.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) vertices: Vec<u8>,
    pub(super) runs: Vec<(u32, Range<u32>)>,
}

impl Mesh {
    /// How many quads it has.
    pub fn quads(&self) -> usize {
        self.layers.iter().map(|layer| layer.len() / QUAD_BYTES).sum()
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = &[u8]> {
        self.layers.iter().flat_map(|layer| layer.chunks_exact(VERTEX_BYTES))
    }
}

pub(super) fn position(vertex: &[u8]) -> Vec3 {
    bytemuck::pod_read_unaligned::<[f32; 3]>(&vertex[..12]).into()
}

pub(super) fn uv(vertex: &[u8]) -> [f32; 2] {
    bytemuck::pod_read_unaligned(&vertex[16..24])
}

/// Packs one layer of every mesh. Translucent quads go from far to near, across meshes.
pub(super) fn batches(frame: &Frame, layer: usize, eye: DVec3) -> Vec<Batch> {
    let mut quads: Vec<(u32, &[u8])> = (0..)
        .zip(frame)
        .flat_map(|(index, mesh)| {
            mesh.layers[layer].chunks_exact(QUAD_BYTES).map(move |quad| (index, quad))
        })
        .collect();
    if layer == TRANSLUCENT {
        let eyes: Vec<DVec3> = frame.iter().map(|mesh| mesh.pose.to_local(eye)).collect();
        quads.sort_by_cached_key(|&(mesh, quad)| {
            let centre = position(quad).midpoint(position(&quad[2 * VERTEX_BYTES..]));
            // The bits of positive floats sort as the floats do.
            std::cmp::Reverse(centre.as_dvec3().distance_squared(eyes[mesh as usize]).to_bits())
        });
    }
    quads.chunks(BATCH_QUADS).map(pack).collect()
}

fn pack(quads: &[(u32, &[u8])]) -> Batch {
    let mut batch = Batch::default();
    for (index, &(mesh, quad)) in (0..).zip(quads) {
        batch.vertices.extend_from_slice(quad);
        match batch.runs.last_mut() {
            Some((last, run)) if *last == mesh => run.end += 1,
            _ => batch.runs.push((mesh, index..index + 1)),
        }
    }
    batch
}
