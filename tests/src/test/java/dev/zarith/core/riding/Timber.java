package dev.zarith.core.riding;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import java.util.List;

/** A few blocks to build decks of. None is ever drawn. */
final class Timber implements BlockSource {
    static final int PLANKS = 0;
    static final int SLAB = 1;
    static final int CARPET = 2;
    /** It hangs on the block at +x. */
    static final int LADDER = 3;

    private static final List<GridBox> SHAPES = List.of(
            GridBox.UNIT,
            new GridBox(0, 0, 0, 1, 0.5f, 1),
            new GridBox(0, 0, 0, 1, 0.0625f, 1),
            new GridBox(0.8125f, 0, 0, 1, 1, 1));

    /** A square about the grid's origin, in the layer below it. */
    static BlockList deck(int radius, int state) {
        BlockList blocks = new BlockList();
        for (int x = -radius; x < radius; x++) {
            for (int z = -radius; z < radius; z++) {
                blocks.add(x, -1, z, state);
            }
        }
        return blocks;
    }

    @Override
    public BlockFacts facts(int state) {
        List<GridBox> shape = List.of(SHAPES.get(state));
        int flags = state == LADDER ? BlockFlags.CLIMBABLE : 0;
        return new BlockFacts("test:timber", flags, FluidIds.NONE, 0, 0, 0, 0, 1, 1, shape, shape, List.of());
    }

    @Override
    public BlockModel model(int state) {
        throw new AssertionError("riding needs no model");
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return 0;
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return 0;
    }
}
