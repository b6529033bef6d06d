//! Opens a graphics device, draws frames on it and reads them back.

use std::sync::mpsc;

use anyhow::{Context, Result, anyhow};
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BufferUsages, LoadOp, Operations, StoreOp};
use zarith_core::block::Layer;

use super::camera::Camera;
use super::layers::Layers;
use super::pipelines::{self, Pipelines};
use super::scene::{self, BATCH_QUADS, Frame, Mesh};

pub(super) struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    errors: mpsc::Receiver<String>,
    pipelines: Pipelines,
    /// One for each layer's pipeline.
    bindings: [wgpu::BindGroup; 4],
    indices: wgpu::Buffer,
    samples: wgpu::TextureView,
    depth: wgpu::TextureView,
    picture: wgpu::Texture,
}

/// What a pass does besides drawing.
#[derive(Clone, Copy)]
enum Stage {
    Clear,
    Add,
    /// Averages each pixel's samples into the picture.
    Resolve,
}

/// A layer, the pipeline that draws it, and of which meshes.
type Step = (Layer, usize, fn(&Mesh) -> bool);

const DEPTH_ONLY: usize = 3;
const PLAIN: &[Step] =
    &[(Layer::Solid, 0, |_| true), (Layer::Cutout, 1, |_| true), (Layer::Translucent, 2, |_| true)];
/// The game's order, in which a group's glass also hides the water behind it.
const MASKED: &[Step] = &[
    (Layer::Solid, 0, |mesh| !mesh.is_mask),
    (Layer::Cutout, 1, |mesh| !mesh.is_mask),
    (Layer::Translucent, 2, |mesh| !mesh.scenery),
    (Layer::Translucent, DEPTH_ONLY, |mesh| !mesh.scenery),
    (Layer::Solid, DEPTH_ONLY, |mesh| mesh.is_mask),
    (Layer::Translucent, 2, |mesh| mesh.scenery && !mesh.is_mask),
];

const NO_ADAPTER: &str = "no graphics adapter was found; install a Vulkan driver, such as Mesa's \
    software one (on Debian or Ubuntu: apt install mesa-vulkan-drivers libvulkan1)";

impl Gpu {
    pub(super) fn new(size: [u32; 2], layers: &Layers) -> Result<Self> {
        let (device, queue) = pollster::block_on(open())?;
        // By default wgpu panics, also when memory runs out.
        let (report, errors) = mpsc::channel();
        device.on_uncaptured_error(std::sync::Arc::new(move |error: wgpu::Error| {
            report.send(error.to_string()).ok();
        }));

        let pipelines = Pipelines::new(&device);
        let textures = layers.upload(&device, &queue)?;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let slots = buffer(&device, &layers.slots, BufferUsages::STORAGE);
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let entries = &[
            entry(0, BindingResource::TextureView(&textures)),
            entry(1, BindingResource::Sampler(&sampler)),
            entry(2, slots.as_entire_binding()),
        ];
        let bindings = pipelines.layers.each_ref().map(|pipeline| {
            let layout = &pipeline.get_bind_group_layout(0);
            device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
        });

        let corners = |quad| [0, 1, 2, 2, 3, 0].map(|corner| 4 * quad + corner);
        let indices: Vec<[u32; 6]> = (0..BATCH_QUADS as u32).map(corners).collect();
        let indices = buffer(&device, &indices, BufferUsages::INDEX);

        let image = pipelines::image(size);
        let [samples, depth] = [image.format, pipelines::DEPTH].map(|format| {
            let sample_count = pipelines::SAMPLES;
            let descriptor = wgpu::TextureDescriptor { format, sample_count, ..image };
            device.create_texture(&descriptor).create_view(&Default::default())
        });
        let usage = image.usage | wgpu::TextureUsages::COPY_SRC;
        let picture = device.create_texture(&wgpu::TextureDescriptor { usage, ..image });
        Ok(Self { device, queue, errors, pipelines, bindings, indices, samples, depth, picture })
    }

    /// Returns RGBA rows, from the top. `drawn` is told of each batch's number of quads.
    pub(super) fn draw(
        &self,
        frame: &Frame,
        camera: &Camera,
        drawn: &mut impl FnMut(usize),
    ) -> Result<Vec<u8>> {
        let pixels = self.draw_meshes(frame, camera, drawn).and_then(|()| self.read_back());
        match self.errors.try_recv() {
            Ok(error) => {
                let words: Vec<&str> = error.split_whitespace().collect();
                Err(anyhow!("the graphics adapter failed: {}", words.join(" ")))
            }
            Err(_) => pixels.context("the graphics adapter failed"),
        }
    }

    fn draw_meshes(
        &self,
        frame: &Frame,
        camera: &Camera,
        drawn: &mut impl FnMut(usize),
    ) -> Result<()> {
        self.run_pass(Stage::Clear, |pass| {
            pass.set_pipeline(&self.pipelines.sky);
            pass.draw(0..3, 0..1);
        })?;
        let matrices: Vec<[f32; 16]> =
            frame.iter().map(|mesh| camera.clip_from(&mesh.pose).to_cols_array()).collect();
        let matrices = buffer(&self.device, &matrices, BufferUsages::VERTEX);
        let steps = if frame.iter().any(|mesh| mesh.is_mask) { MASKED } else { PLAIN };
        for &(layer, pipeline, wanted) in steps {
            for batch in scene::batches(frame, layer, camera.eye, wanted) {
                let vertices = buffer(&self.device, &batch.quads, BufferUsages::VERTEX);
                self.run_pass(Stage::Add, |pass| {
                    pass.set_pipeline(&self.pipelines.layers[pipeline]);
                    pass.set_bind_group(0, &self.bindings[pipeline], &[]);
                    pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.set_vertex_buffer(0, vertices.slice(..));
                    pass.set_vertex_buffer(1, matrices.slice(..));
                    for (mesh, quads) in batch.runs {
                        pass.draw_indexed(6 * quads.start..6 * quads.end, 0, mesh..mesh + 1);
                    }
                })?;
                drawn(batch.quads.len());
            }
        }
        self.run_pass(Stage::Resolve, |_| {})
    }

    /// Waits for the pass, so that the adapter holds one batch at a time however large the build.
    fn run_pass(&self, stage: Stage, record: impl FnOnce(&mut wgpu::RenderPass)) -> Result<()> {
        let (colour, depth) = match stage {
            // With reverse Z, 0 is infinitely far.
            Stage::Clear => (LoadOp::Clear(wgpu::Color::BLACK), LoadOp::Clear(0.0)),
            Stage::Add | Stage::Resolve => (LoadOp::Load, LoadOp::Load),
        };
        let resolved = self.picture.create_view(&Default::default());
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.samples,
                depth_slice: None,
                resolve_target: matches!(stage, Stage::Resolve).then_some(&resolved),
                ops: Operations { load: colour, store: StoreOp::Store },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(Operations { load: depth, store: StoreOp::Store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        record(&mut pass);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }

    fn read_back(&self) -> Result<Vec<u8>> {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let row = 4 * self.picture.width();
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride * self.picture.height()),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        encoder.copy_texture_to_buffer(
            self.picture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.picture.size(),
        );
        self.queue.submit([encoder.finish()]);
        // If mapping fails, so does `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let padded = buffer.get_mapped_range(..)?;
        let rows: Vec<&[u8]> =
            padded.chunks(stride as usize).map(|padded| &padded[..row as usize]).collect();
        Ok(rows.concat())
    }
}

async fn open() -> Result<(wgpu::Device, wgpu::Queue)> {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // A debug build would otherwise ask for the driver's validation layers, and warn without them.
    descriptor.flags = wgpu::InstanceFlags::empty();
    let instance = wgpu::Instance::new(descriptor.with_env());
    let adapter = instance.request_adapter(&Default::default()).await.ok().context(NO_ADAPTER)?;
    // The default limits allow only 256 array layers.
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    adapter.request_device(&wanted).await.context("cannot open the graphics adapter")
}

fn buffer<T: bytemuck::Pod>(
    device: &wgpu::Device,
    items: &[T],
    usage: BufferUsages,
) -> wgpu::Buffer {
    let contents = bytemuck::cast_slice(items);
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}
