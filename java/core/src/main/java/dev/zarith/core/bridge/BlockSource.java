package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;

/** What a client asks its host about block states. Each answer is kept, so it is seldom asked. */
public interface BlockSource {
    BlockFacts facts(int state);

    BlockModel model(int state);

    /** The sides on which {@code state} drops its face against {@code neighbour}: a bit each, in the game's order. */
    int skippedFaces(int state, int neighbour);

    /** The colour {@code 0xRRGGBB} of a state's tint {@code index}, in the biome at a world position. */
    int tint(int state, int index, int x, int y, int z);
}
