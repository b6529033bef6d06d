package dev.zarith.standin.entity;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;
import java.util.List;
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

    /** What stops a body there, for one who is nobody in particular. */
    default List<GridBox> shapeAt(Pos cell) {
        return blockAt(cell).facts().collision();
    }

    BlockStates states();

    /** Null where there are no groups to ride. */
    @Nullable
    Riders riders();
}
