//! Ceilings on groups, packets and clients. `docs/host/limits.md` says what happens at each.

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
/// Bytes in the update tag of one block entity.
pub const TAG_BYTES: usize = 32 << 10;
/// A block's shapes and quads lie within this many blocks of its cell's corner.
pub const BLOCK_REACH: f32 = 64.0;

/// Groups that one client holds, those still arriving included.
pub const GROUPS_PER_CLIENT: usize = 32_768;
/// Memory for one client's groups, apart from drawing them.
pub const GROUP_BYTES_PER_CLIENT: usize = 1 << 30;
/// Memory for the meshes that one client draws, apart from the host's vertex buffers.
pub const MESH_BYTES_PER_CLIENT: usize = 2 << 30;
/// The vertex buffers that one client asks its host for.
pub const VERTEX_BYTES_PER_CLIENT: usize = 4 << 30;
/// Memory for the update tags that one client holds.
pub const LOOK_BYTES_PER_CLIENT: usize = 64 << 20;
/// Distinct block states that one client is sent. What the host says of each is kept for good.
pub const STATES_PER_CLIENT: usize = 262_144;
/// Chunks that one client's groups shade, counted once for each group that may be above them.
pub const SHADED_CHUNKS_PER_CLIENT: usize = 65_536;
/// Stuck arrows that one client follows, and likewise riders.
pub const ENTITIES_PER_CLIENT: usize = 65_536;

/// Packets that a player may send for each tick of the server. The busiest honest client sends
/// four in a tick of its own, so this covers a server that is down to one tick a second.
pub const PACKETS_PER_TICK: usize = 80;
/// Packets that a player may send at once: that client's in a minute, after which the game's
/// watchdog ends a stalled server.
pub const PACKET_BURST: usize = 4_800;

/// The power of an explosion that acts on groups. TNT has 4.
pub const EXPLOSION_POWER: f64 = 64.0;
