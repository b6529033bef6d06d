//! Puts each texture that is drawn in a layer of its own, so that none can bleed into another.

use anyhow::{Result, ensure};
use wgpu::util::{DeviceExt, TextureDataOrder};

use super::mipmap;
use super::scene::{Frame, Mesh};
use crate::assets::Texture;

/// The textures in use, in the order of the array's layers.
pub(super) struct Layers<'a> {
    used: Vec<&'a Texture>,
    /// The array layer for each whole part of u.
    pub(super) slots: Vec<u32>,
}

/// Larger textures are scaled down until the array's finest level fits in this many texels.
const MAX_TEXELS: usize = 1 << 26;

impl<'a> Layers<'a> {
    pub(super) fn used_by(frames: &[Frame], textures: &'a [Texture]) -> Result<Self> {
        let mut slots = vec![None; textures.len()];
        let mut used = Vec::new();
        for vertex in frames.iter().flatten().flat_map(Mesh::vertices) {
            let [u, _] = vertex.uv;
            ensure!(
                u >= 0.0 && (u as usize) < textures.len(),
                "a vertex names texture layer {}, but the assets have {} layers; \
                 pass the --assets that the blocks were baked with",
                u.floor(),
                textures.len()
            );
            slots[u as usize].get_or_insert_with(|| {
                used.push(&textures[u as usize]);
                used.len() as u32 - 1
            });
        }
        Ok(Self { used, slots: slots.into_iter().map(Option::unwrap_or_default).collect() })
    }

    pub(super) fn upload(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
    ) -> Result<wgpu::TextureView> {
        let (count, limit) = (self.used.len(), device.limits().max_texture_array_layers);
        ensure!(
            count <= limit as usize,
            "the picture uses {count} textures, and this graphics adapter holds {limit}"
        );
        let largest = self.used.iter().map(|texture| texture.size as usize).max().unwrap_or(1);
        let side = largest.next_power_of_two().min(1 << (MAX_TEXELS / count).isqrt().ilog2());
        let mut texels = Vec::new();
        for texture in &self.used {
            for level in mipmap::chain(&texture.rgba, texture.size as usize, side) {
                texels.extend_from_slice(level.as_flattened());
            }
        }
        let side = side as u32;
        let descriptor = wgpu::TextureDescriptor {
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: count as u32 },
            mip_level_count: side.ilog2() + 1,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            ..super::pipelines::image([side; 2])
        };
        let array = device.create_texture_with_data(
            queue,
            &descriptor,
            TextureDataOrder::LayerMajor,
            &texels,
        );
        Ok(array.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2Array),
            ..Default::default()
        }))
    }
}
