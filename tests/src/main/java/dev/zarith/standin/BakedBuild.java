package dev.zarith.standin;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.block.BakedState;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A build with all that the game would tell about its blocks, from the file that {@code zarith bake} writes. */
public final class BakedBuild implements BlockSource {
    private static final byte[] MAGIC = "ZBAK".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;

    private final Pos size;
    private final List<BakedState> states;
    private final Map<Pair, Integer> skippedFaces = new HashMap<>();
    private final BlockList blocks = new BlockList();

    private BakedBuild(ByteReader in) {
        require(Arrays.equals(in.bytes(MAGIC.length), MAGIC), "it does not start with ZBAK");
        require(in.u16() == VERSION, "only version " + VERSION + " is known");
        size = new Pos(in.i32(), in.i32(), in.i32());
        states = in.list(BakedState::read);
        for (int pairs = in.count(); pairs > 0; pairs--) {
            skippedFaces.put(new Pair(in.varint(), in.varint()), in.u8());
        }
        for (int left = in.count(); left > 0; left--) {
            blocks.add((short) in.u16(), (short) in.u16(), (short) in.u16(), stateIndex(in));
        }
        require(in.remaining() == 0, "bytes are left over after the end");
    }

    public static BakedBuild read(Path file) throws IOException {
        try {
            return new BakedBuild(new ByteReader(Files.readAllBytes(file)));
        } catch (IllegalArgumentException problem) {
            throw new IOException("cannot read " + file + ": " + problem.getMessage(), problem);
        }
    }

    public Pos size() {
        return size;
    }

    public BlockList blocks() {
        return blocks;
    }

    /** States are numbered from 0 up to this. */
    public int stateCount() {
        return states.size();
    }

    /** A state as the game writes it, such as {@code minecraft:oak_slab[type=top]}. */
    public String name(int state) {
        return states.get(state).name();
    }

    /** The first state with this {@link #name}. */
    public int state(String name) {
        return IntStream.range(0, stateCount())
                .filter(state -> name(state).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " was not baked"));
    }

    @Override
    public BlockFacts facts(int state) {
        return states.get(state).facts();
    }

    @Override
    public BlockModel model(int state) {
        return states.get(state).model();
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return skippedFaces.getOrDefault(new Pair(state, neighbour), 0);
    }

    /** There is one biome. */
    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return states.get(state).tint(index);
    }

    private int stateIndex(ByteReader in) {
        int state = in.varint();
        require(state >= 0 && state < states.size(), "a block names a state that is not there");
        return state;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }

    private record Pair(int state, int neighbour) {}
}
