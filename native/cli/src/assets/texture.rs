//! Block textures.

/// A square picture: of an animated texture, the first frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    /// Texels along each side.
    pub size: u32,
    /// Four bytes for each texel, row by row from the top.
    pub rgba: Vec<u8>,
}
