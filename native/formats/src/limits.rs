//! Ceilings on what a file may hold. Input past one is refused with
//! [`FormatError::TooLarge`](crate::FormatError::TooLarge).

/// Bytes in a file, both as stored and unpacked.
pub const UNPACKED_BYTES: usize = 256 << 20;
/// Lists and compounds inside one another: the game's own limit.
pub const NBT_DEPTH: usize = 512;
/// NBT tags in one block entity or other record, and in all of a file outside its records.
pub const NBT_TAGS: usize = 1 << 20;
/// Blocks along one side of the box: the most a Sponge file can state.
pub const SIDE: usize = 65_535;
/// Cells stored in a file, air included.
pub const VOLUME: usize = 1 << 28;
/// Blocks other than air.
pub const BLOCKS: usize = 4_194_304;
/// Block entities.
pub const BLOCK_ENTITIES: usize = 1 << 20;
/// Distinct block states other than air, used or not.
pub const PALETTE: usize = 65_536;
