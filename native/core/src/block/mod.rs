//! What the host knows about block states: [`BlockFacts`] for both sides, [`BlockModel`] for drawing.

mod facts;
mod model;
mod shape;

pub use facts::{BlockFacts, BlockFlags, Fluid, Kind};
pub use model::{BlockModel, FLUID_TINT, FluidLook, Layer, ModelQuad, UvRect};
pub use shape::{FaceCover, GridBox, Shape};
