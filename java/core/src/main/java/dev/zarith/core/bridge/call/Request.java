package dev.zarith.core.bridge.call;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bytes.ByteWriter;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** The arguments of a call. It notes the block states among them, whose facts the library may lack. */
public final class Request extends ByteWriter {
    private static final int RECENT = 256;

    private final Set<Integer> states = new LinkedHashSet<>();

    /** By its low bits, a state that is in the set, or -1. It spares a build's thousands of blocks the hashing. */
    private final int[] recent = IntStream.generate(() -> -1).limit(RECENT).toArray();

    public void state(int state) {
        note(state);
        i32(state);
    }

    public void blocks(BlockList blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            note(blocks.state(i));
        }
        blocks.write(this);
    }

    public Set<Integer> states() {
        return states;
    }

    @Override
    public Request clear() {
        super.clear();
        if (!states.isEmpty()) {
            states.clear();
            Arrays.fill(recent, -1);
        }
        return this;
    }

    private void note(int state) {
        if (state < 0 || recent[state % RECENT] != state) {
            recent[Math.floorMod(state, RECENT)] = state;
            states.add(state);
        }
    }
}
