package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import org.jspecify.annotations.Nullable;

/** A {@link Block} with its cell of the world. */
@SuppressWarnings("ArrayRecordComponent")
public record Placed(Pos position, int state, byte @Nullable [] data) {}
