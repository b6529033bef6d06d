//! Draws the game's `BLOCK` vertices to pictures, with no window.

pub mod buffers;
mod camera;
#[cfg(feature = "tool")]
mod gpu;
#[cfg(feature = "tool")]
mod layers;
mod mipmap;
#[cfg(feature = "tool")]
mod pipelines;
mod scene;

use anyhow::Result;
pub use camera::Viewpoint;
pub use scene::{Frame, Mesh, Quad};

use crate::assets::Texture;

/// Draws frames from one camera that holds them all, and returns the bytes of a PNG file, which is
/// animated if there are several. `drawn` is told how many quads each step has drawn.
#[cfg(feature = "tool")]
pub fn render(
    frames: &[Frame],
    textures: &[Texture],
    view: &Viewpoint,
    mut drawn: impl FnMut(usize),
) -> Result<Vec<u8>> {
    let camera = camera::Camera::framing(frames, view)?;
    let layers = layers::Layers::used_by(frames, textures)?;
    let gpu = gpu::Gpu::new(view.size, &layers)?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, view.size[0], view.size[1]);
    encoder.set_color(png::ColorType::Rgba);
    if frames.len() > 1 {
        encoder.set_animated(frames.len().try_into()?, 0)?;
        encoder.set_frame_delay(1, view.fps)?;
    }
    let mut writer = encoder.write_header()?;
    for frame in frames {
        writer.write_image_data(&gpu.draw(frame, &camera, &mut drawn)?)?;
    }
    writer.finish()?;
    Ok(file)
}
