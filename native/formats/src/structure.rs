//! What a structure file holds, whatever its format.

use std::fmt;

use crate::BlockState;
use crate::nbt::Compound;

/// A build: blocks in a box whose lowest corner is (0, 0, 0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    /// The format it was read from.
    pub format: Format,
    /// The game's data version, if the file states one.
    pub data_version: Option<i32>,
    /// The declared box, which may be larger than the blocks need.
    pub size: [u32; 3],
    /// The distinct states in use, without air.
    pub palette: Vec<BlockState>,
    /// Every block but air. Reading sorts them by y, then z, then x.
    pub blocks: Vec<Block>,
    /// The block entities. Reading sorts them like the blocks.
    pub block_entities: Vec<BlockEntity>,
}

/// One block of a [`Structure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// From the box's lowest corner.
    pub position: [i32; 3],
    /// An index into [`Structure::palette`].
    pub state: u32,
}

/// The data of a chest, a sign or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockEntity {
    /// From the box's lowest corner.
    pub position: [i32; 3],
    /// An uncompressed root compound with an empty name: `id` (if the file has it) and the data,
    /// without a position. Its keys are sorted, and their values are the file's own bytes.
    pub nbt: Vec<u8>,
}

impl BlockEntity {
    /// The string under `key`, if there is one.
    #[doc(hidden)]
    pub fn text(&self, key: &str) -> Option<String> {
        Some(Compound::root(&self.nbt, 0).ok()?.get(key)?.text().ok()?.into_owned())
    }
}

/// A file format, displayed as `sponge-v3`, `litematic-v6` or `vanilla-nbt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A Sponge `.schem` of this version.
    Sponge(u8),
    /// A Litematica `.litematic` of this version.
    Litematic(u8),
    /// A structure block's `.nbt`.
    Vanilla,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sponge(version) => write!(f, "sponge-v{version}"),
            Self::Litematic(version) => write!(f, "litematic-v{version}"),
            Self::Vanilla => f.write_str("vanilla-nbt"),
        }
    }
}
