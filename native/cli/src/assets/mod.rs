//! Resource packs, and the baking of block states from them.

mod texture;

pub use texture::Texture;
