package dev.zarith.core.server.port;

import org.jspecify.annotations.Nullable;

/** A state, with its block entity's data if it has any. */
@SuppressWarnings("ArrayRecordComponent")
public record Block(int state, byte @Nullable [] data) {
    public Block(int state) {
        this(state, null);
    }
}
