package dev.zarith.core.bridge.call;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bytes.ByteWriter;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** The arguments of a call. It notes the block states among them, whose facts the library may lack. */
public final class Request extends ByteWriter {
    private final Set<Integer> states = new LinkedHashSet<>();

    public void state(int state) {
        states.add(state);
        i32(state);
    }

    public void blocks(BlockList blocks) {
        IntStream.of(blocks.states()).forEach(states::add);
        blocks.write(this);
    }

    public Set<Integer> states() {
        return states;
    }

    @Override
    public Request clear() {
        super.clear();
        states.clear();
        return this;
    }
}
