//! The fixed state of the sky and of the three layers.

use wgpu::CompareFunction::{Always, Greater, GreaterEqual};
use wgpu::{RenderPipeline, VertexBufferLayout, VertexStepMode};
use zarith_core::mesh::Vertex;

pub(super) struct Pipelines {
    pub(super) sky: RenderPipeline,
    /// Solid, cutout, translucent, and one that writes only depth.
    pub(super) layers: [RenderPipeline; 4],
}

pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
pub(super) const SAMPLES: u32 = 4;
const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

const BLOCK_BUFFERS: [Option<VertexBufferLayout>; 2] = [
    Some(VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x2, 3 => Uint16x2],
    }),
    Some(VertexBufferLayout {
        array_stride: size_of::<glam::Mat4>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4],
    }),
];

impl Pipelines {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        let pipeline = |fragment, depth_compare, blend| {
            let is_sky = fragment == "sky";
            let write_mask = if fragment == "mask" {
                wgpu::ColorWrites::empty()
            } else {
                wgpu::ColorWrites::COLOR
            };
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                // Derived from the shader.
                layout: None,
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(if is_sky { "backdrop" } else { "block" }),
                    compilation_options: Default::default(),
                    buffers: if is_sky { &[] } else { &BLOCK_BUFFERS },
                },
                primitive: wgpu::PrimitiveState {
                    cull_mode: Some(wgpu::Face::Back),
                    ..Default::default()
                },
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: DEPTH,
                    depth_write_enabled: Some(Option::is_none(&blend)),
                    depth_compare: Some(depth_compare),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format: COLOUR,
                        blend,
                        // The picture stays as opaque as it was cleared.
                        write_mask,
                    })],
                }),
                multiview_mask: None,
                cache: None,
            })
        };
        // The later layers win ties, because overlays such as grass's lie exactly on a solid face.
        let layers = [
            pipeline("solid", Greater, None),
            pipeline("cutout", GreaterEqual, None),
            pipeline("translucent", GreaterEqual, Some(wgpu::BlendState::ALPHA_BLENDING)),
            pipeline("mask", Greater, None),
        ];
        Self { sky: pipeline("sky", Always, None), layers }
    }
}

/// A colour image that can be drawn to.
pub(super) fn image([width, height]: [u32; 2]) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: COLOUR,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
