//! Turns grids into the game's vertices.
//!
//! Geometry and shading are kept apart. An edit *builds* a brick: its visible quads, their own
//! light, and the points where they read the world's. A move only *shades* it again, which changes
//! colour and light alone.

mod brick;
mod buffer;
mod builder;
mod cover;
mod cull;
mod draw;
mod emit;
mod fluid;
mod geometry;
mod group;
mod layout;
mod looks;
mod mesher;
mod neighbourhood;
mod pace;
mod points;
mod schedule;
mod shading;
mod template;
mod tints;

use bytemuck::{Pod, Zeroable};
pub use draw::{Camera, DrawList, DrawRange, SpecialBlock};
pub(crate) use group::{GroupMesh, Progress};
pub(crate) use mesher::Mesher;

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
