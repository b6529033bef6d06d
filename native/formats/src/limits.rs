//! Ceilings on what a file may hold. Input past one is refused with
//! [`FormatError::TooLarge`].

use crate::FormatError;

/// Bytes in a file, both as stored and unpacked.
pub const UNPACKED_BYTES: usize = 256 << 20;
/// Lists and compounds inside one another: the game's own limit.
pub const NBT_DEPTH: usize = 512;
/// Keys in one compound, apart from those nested in a block entity's data, which are only copied.
pub const COMPOUND_KEYS: usize = 131_072;
/// Blocks along one side of the box: the most a Sponge file can state.
pub const SIDE: usize = 65_535;
/// Cells stored in a file, air included.
pub const VOLUME: usize = 1 << 28;
/// Blocks other than air.
pub const BLOCKS: usize = 4_194_304;
/// Block entities.
pub const BLOCK_ENTITIES: usize = 1 << 20;
/// Entities that are read. Any more are only counted.
pub const ENTITIES: usize = 65_536;
/// Entries in one palette, and distinct block states in a file, used or not.
pub const PALETTE: usize = 65_536;
/// Properties of one block state.
pub const PROPERTIES: usize = 64;

/// Refuses a `count` of `what` that is past `limit`.
pub(crate) fn check(what: &'static str, count: usize, limit: usize) -> Result<(), FormatError> {
    if count > limit { Err(FormatError::TooLarge { what, limit }) } else { Ok(()) }
}

/// The number of cells in a box that a file stores in full.
pub(crate) fn checked_volume(size: [u32; 3]) -> Result<usize, FormatError> {
    let volume = size.iter().fold(1_usize, |cells, &side| cells.saturating_mul(side as usize));
    check("cells, air included", volume, VOLUME)?;
    Ok(volume)
}

/// A box's sides, none of them negative or too long.
pub(crate) fn checked_size(size: [i64; 3]) -> Result<[u32; 3], FormatError> {
    for side in size {
        if side < 0 {
            return Err(FormatError::Corrupt(format!("its size {size:?} is negative")));
        }
        check("blocks along one side", side.try_into().unwrap_or(usize::MAX), SIDE)?;
    }
    Ok(size.map(|side| side as u32))
}
