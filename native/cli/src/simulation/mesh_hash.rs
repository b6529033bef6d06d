use std::fmt;

use crc32fast::Hasher;
use zarith_core::mesh::{DrawList, Vertex};

/// A CRC-32 of lit meshes. Quads count in the order they are drawn, not by their place in a
/// buffer, which depends on the edits before.
#[derive(Debug, Default)]
pub struct MeshHash(Hasher);

impl MeshHash {
    /// Adds the quads that `list` draws from a group's `vertices`.
    pub fn add(&mut self, list: &DrawList, vertices: &[Vertex]) {
        let quads = vertices.as_chunks::<4>().0;
        for range in &list.ranges {
            for quad in &quads[range.quads.start as usize..range.quads.end as usize] {
                self.0.update(&[range.layer as u8]);
                self.0.update(bytemuck::cast_slice(quad));
            }
        }
    }
}

impl fmt::Display for MeshHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0.clone().finalize())
    }
}
