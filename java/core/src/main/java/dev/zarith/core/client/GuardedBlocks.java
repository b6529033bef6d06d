package dev.zarith.core.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bridge.BlockSource;
import java.util.List;

/** Some mods' blocks throw when asked about outside the world. That costs the block its look, and nothing more. */
record GuardedBlocks(BlockSource blocks, ThrottledLog problems) implements BlockSource {
    private static final int WHITE = 0xffffff;

    @Override
    public BlockFacts facts(int state) {
        try {
            return blocks.facts(state);
        } catch (RuntimeException thrown) {
            return instead(BlockFacts.cube("zarith:unknown"), "shape", state, thrown);
        }
    }

    @Override
    public BlockModel model(int state) {
        try {
            return blocks.model(state);
        } catch (RuntimeException thrown) {
            return instead(new BlockModel(false, false, null, List.of()), "model", state, thrown);
        }
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        try {
            return blocks.skippedFaces(state, neighbour);
        } catch (RuntimeException thrown) {
            return instead(0, "hidden faces", state, thrown);
        }
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        try {
            return blocks.tint(state, index, x, y, z);
        } catch (RuntimeException thrown) {
            return instead(WHITE, "tint", state, thrown);
        }
    }

    private <T> T instead(T fallback, String what, int state, RuntimeException thrown) {
        problems.report("A block did not give its " + what, "state " + state + ": " + thrown);
        return fallback;
    }
}
