package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;

/** Something a player may do as far as the server's rules go. Dropping it changes nothing. */
public sealed interface Intent {
    int player();

    int group();

    static Intent read(ByteReader in) {
        int kind = in.u8();
        return switch (kind) {
            case 0 -> new Mine(in.i32(), in.i32(), in.i32(), in.i32(), Vec3.read(in), Integer.toUnsignedLong(in.i32()));
            case 1 -> new Place(in.i32(), in.i32(), Pos.read(in), Side.read(in), Vec3.read(in), in.bool());
            case 2 -> new Use(in.i32(), in.i32(), Pos.read(in), Side.read(in), in.bool());
            case 3 -> new PutOut(in.i32(), in.i32(), Pos.read(in));
            default -> throw new IllegalArgumentException("there is no intent " + kind);
        };
    }

    /**
     * Break a block.
     *
     * @param place the world position of its middle
     * @param longestBreakTicks refuse a block that takes the player's tool longer than this
     */
    record Mine(int player, int group, int cell, int state, Vec3 place, long longestBreakTicks) implements Intent {}

    /**
     * Put the held block against a side of another. All is in the grid's frame.
     *
     * @param point where the player aims, from that block's corner
     */
    record Place(int player, int group, Pos against, Side side, Vec3 point, boolean offHand) implements Intent {}

    /** Use the block at a grid position, as in opening a door, or the held item on that side of it. */
    record Use(int player, int group, Pos position, Side side, boolean offHand) implements Intent {}

    /** Punch the fire at a grid position. */
    record PutOut(int player, int group, Pos spot) implements Intent {}
}
