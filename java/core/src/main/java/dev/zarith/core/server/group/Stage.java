package dev.zarith.core.server.group;

/** Where a {@link ServerGroup} keeps its blocks. */
enum Stage {
    /** Only bytes, and not in the index. */
    STORED,
    /** In the index and in the library. */
    ACTIVE,
    /** In the index, with bytes that cannot be loaded. */
    INACTIVE
}
