//! What there is to draw, and the order to draw it in.

use std::ops::Range;

use glam::{DVec3, Vec3};
use zarith_core::Pose;
use zarith_core::block::Layer;
use zarith_core::mesh::Vertex;

/// The meshes of one picture.
pub type Frame = Vec<Mesh>;

/// A group's vertex buffers at a pose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// Whether the camera may leave it out of the picture, as with the sea or the ground.
    pub scenery: bool,
    /// Whether its quads only hide the translucent scenery behind them, as a hull does the sea.
    pub is_mask: bool,
    /// Where the vertices' grid is in the world.
    pub pose: Pose,
    /// The solid, cutout and translucent quads.
    pub layers: [Vec<Quad>; 3],
}

/// Four corners, counter-clockwise from the front.
pub type Quad = [Vertex; 4];

/// Keeps a vertex buffer at 7 MiB, far below any device's limit.
pub(super) const BATCH_QUADS: usize = 1 << 16;

/// One vertex buffer, and for each run of quads in it the index of their mesh.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) quads: Vec<Quad>,
    pub(super) runs: Vec<(u32, Range<u32>)>,
}

impl Mesh {
    /// How many quads it has.
    pub fn quads(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = &Vertex> {
        self.layers.iter().flat_map(|layer| layer.as_flattened())
    }
}

/// Packs one layer of the meshes that are `wanted`. Translucent quads go from far to near, across meshes.
pub(super) fn batches(
    frame: &Frame,
    layer: Layer,
    eye: DVec3,
    wanted: fn(&Mesh) -> bool,
) -> impl Iterator<Item = Batch> {
    let mut quads: Vec<(u32, &Quad)> = (0..)
        .zip(frame)
        .filter(|(_, mesh)| wanted(mesh))
        .flat_map(|(index, mesh)| mesh.layers[layer as usize].iter().map(move |quad| (index, quad)))
        .collect();
    if layer == Layer::Translucent {
        let eyes: Vec<DVec3> = frame.iter().map(|mesh| mesh.pose.to_local(eye)).collect();
        quads.sort_by_cached_key(|&(mesh, quad)| {
            let centre = Vec3::from(quad[0].position).midpoint(quad[2].position.into());
            // The bits of positive floats sort as the floats do.
            std::cmp::Reverse(centre.as_dvec3().distance_squared(eyes[mesh as usize]).to_bits())
        });
    }
    let starts = (0..quads.len()).step_by(BATCH_QUADS);
    starts.map(move |start| pack(&quads[start..quads.len().min(start + BATCH_QUADS)]))
}

fn pack(quads: &[(u32, &Quad)]) -> Batch {
    let mut batch = Batch::default();
    for (index, &(mesh, quad)) in (0..).zip(quads) {
        batch.quads.push(*quad);
        match batch.runs.last_mut() {
            Some((last, run)) if *last == mesh => run.end += 1,
            _ => batch.runs.push((mesh, index..index + 1)),
        }
    }
    batch
}
