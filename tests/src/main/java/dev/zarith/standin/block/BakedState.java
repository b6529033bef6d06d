package dev.zarith.standin.block;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.reference.Decoding;
import org.jspecify.annotations.Nullable;

/** What the {@code zarith} tool tells of one state. Tints are asked for while a group moves, so they are an array. */
@SuppressWarnings("ArrayRecordComponent")
public record BakedState(
        String name,
        BlockFacts facts,
        BlockModel model,
        @Nullable Integer[] tints) {
    private static final int WHITE = 0xFFFFFF;

    public static BakedState read(ByteReader in) {
        BakedState state = new BakedState(
                in.string(),
                Decoding.facts(new ByteReader(in.blob())),
                Decoding.model(new ByteReader(in.blob())),
                new Integer[256]);
        for (int left = in.count(); left > 0; left--) {
            state.tints[in.u8()] = in.i32();
        }
        return state;
    }

    /** There is one biome. */
    public int tint(int index) {
        Integer colour = tints[index];
        return colour == null ? WHITE : colour;
    }
}
