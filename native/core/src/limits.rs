//! Ceilings on what a group or a packet may hold. Input past one is refused before it is allocated.

/// Blocks in one group, removed ones included.
pub const BLOCKS_PER_GROUP: usize = 4_194_304;
/// Bricks in one group.
pub const BRICKS_PER_GROUP: usize = 65_536;
/// Grid coordinates lie in `-GRID_REACH..GRID_REACH`, where an `f32` still resolves half a millimetre.
pub const GRID_REACH: i32 = 4096;
/// World coordinates lie within this distance of zero: a little past the game's world border.
pub const WORLD_REACH: f64 = 32_000_000.0;
/// Bytes in one payload to a client.
pub const PAYLOAD_TO_CLIENT: usize = 1 << 20;
/// Bytes in one payload to the server.
pub const PAYLOAD_TO_SERVER: usize = 32_767;
/// Boxes in one shape of a block state.
pub const BOXES_PER_SHAPE: usize = 4096;
/// Quads in the model of one block state.
pub const QUADS_PER_MODEL: usize = 16_384;
/// Visible quads in one group: with room for edits, just under the 2 GiB of a Java buffer.
pub const QUADS_PER_GROUP: usize = 1 << 24;
/// Bytes in a name.
pub const NAME_BYTES: usize = 32_767;
