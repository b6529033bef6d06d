package dev.zarith.standin.entity;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import org.jspecify.annotations.Nullable;

/** A level on either side, as its entities meet it. */
public interface World {
    boolean isClient();

    boolean hasChunkAt(Vec3 point);

    /** Air where no chunk is loaded. */
    BlockState blockAt(int x, int y, int z);

    default BlockState blockAt(Pos position) {
        return blockAt(position.x(), position.y(), position.z());
    }

    /** Null where there are no groups to ride. */
    @Nullable
    Riders riders();
}
