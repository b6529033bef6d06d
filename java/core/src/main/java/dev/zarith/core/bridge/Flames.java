package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import java.util.List;

/**
 * The fire blocks to draw on one group.
 *
 * @param frame turns each block about its middle, so that it stands on the grid's most upright axis
 */
public record Flames(int group, Rotation frame, List<Flame> all) {
    static Flames read(ByteReader in) {
        return new Flames(in.i32(), Rotation.read(in), in.list(flame -> new Flame(Pos.read(flame), flame.u8())));
    }

    /**
     * One fire block.
     *
     * @param sides a bit for each {@link Side} that it clings to, before it is turned; none if it stands on a floor
     */
    public record Flame(Pos spot, int sides) {
        public boolean clingsTo(Side side) {
            return (sides >> side.index() & 1) != 0;
        }
    }
}
