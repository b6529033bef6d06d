//! Turns grids into quads for a vertex shader, or into the game's vertices.
//!
//! An edit *builds* a brick: its visible quads and their own light. Only the last stage differs. It
//! either packs those as they are, or *shades* them with the world's light, again after each move.

mod brick;
mod buffer;
mod builder;
mod draw;
mod emit;
mod fluid;
mod geometry;
mod group;
mod layout;
mod looks;
mod mesher;
mod neighbourhood;
mod occluders;
mod overtime;
mod pace;
mod packed;
mod pairs;
mod parts;
mod points;
mod revision;
mod schedule;
mod shading;
mod template;
mod tints;
mod traits;

pub(crate) use buffer::Buffer;
use buffer::Format;
use bytemuck::{Pod, Zeroable};
pub(crate) use draw::Viewpoint;
pub use draw::{Camera, DrawList, DrawRange, SpecialBlock};
pub(crate) use emit::shades;
pub(crate) use group::{GroupMesh, Progress};
pub(crate) use mesher::Mesher;
pub use packed::{PackedQuad, PackedTemplate, TemplateVertex};

/// A vertex in the game's `BLOCK` format. Four make a quad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// In the grid's frame, so that it stays exact wherever the group is.
    pub position: [f32; 3],
    /// Red, green, blue and alpha: tint × face shade × corner brightness.
    pub colour: [u8; 4],
    /// The model's texture coordinates.
    pub uv: [f32; 2],
    /// Block and sky light, 16 to a level.
    pub light: [u16; 2],
}

const _: () = assert!(size_of::<Vertex>() == 28);
