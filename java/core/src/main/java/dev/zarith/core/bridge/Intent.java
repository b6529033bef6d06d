package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;

/** Something a player may do as far as the server's rules go. Dropping it changes nothing. */
public sealed interface Intent {
    static Intent read(ByteReader in) {
        int kind = in.u8();
        return switch (kind) {
            case 0 -> new Mine(in.i32(), in.i32(), in.i32(), in.i32(), Vec3.read(in), Integer.toUnsignedLong(in.i32()));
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
}
