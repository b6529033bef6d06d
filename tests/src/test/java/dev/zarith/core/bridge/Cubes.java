package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import java.util.List;
import java.util.stream.IntStream;

/** A few cubes whose every number is known, and a count of the questions about them. */
public final class Cubes implements BlockSource {
    public static final int STONE = 1;
    /** Translucent, and drops its faces against itself. */
    public static final int GLASS = 2;
    /** Green where x is positive, and red elsewhere. */
    public static final int TINTED = 3;

    public static final int CHEST = 4;

    public int questions;
    public Runnable whenAsked = () -> {};

    public static BlockList box(int side, int state) {
        BlockList blocks = new BlockList();
        for (int i = 0; i < side * side * side; i++) {
            blocks.add(i % side, i / side % side, i / side / side, state);
        }
        return blocks;
    }

    @Override
    public BlockFacts facts(int state) {
        List<GridBox> full = List.of(GridBox.UNIT);
        return state == GLASS || state == CHEST
                ? new BlockFacts(
                        "glass",
                        BlockFlags.SKIPS_FACES,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        1,
                        Float.POSITIVE_INFINITY,
                        full,
                        full,
                        List.of())
                : BlockFacts.cube("stone");
    }

    @Override
    public BlockModel model(int state) {
        questions++;
        whenAsked.run();
        Layer layer = state == GLASS ? Layer.TRANSLUCENT : Layer.SOLID;
        int tint = state == TINTED ? 0 : ModelQuad.NONE;
        List<ModelQuad> quads = IntStream.range(0, 6)
                .mapToObj(side -> new ModelQuad(corners(side, state), side, side, layer, tint, true, 0))
                .toList();
        return new BlockModel(true, state == CHEST, null, quads);
    }

    @Override
    public int skippedFaces(int state, int neighbour) {
        return state == neighbour ? 0b111111 : 0;
    }

    @Override
    public int tint(int state, int index, int x, int y, int z) {
        return x > 0 ? 0x00FF00 : 0xFF0000;
    }

    /** Each corner's u is the state. */
    private static List<ModelQuad.Corner> corners(int side, int state) {
        int axis = new int[] {1, 2, 0}[side / 2];
        int positive = side % 2;
        return IntStream.range(0, 4)
                .mapToObj(corner -> {
                    float[] at = new float[3];
                    at[axis] = positive;
                    at[(axis + 2 - positive) % 3] = corner == 1 || corner == 2 ? 1 : 0;
                    at[(axis + 1 + positive) % 3] = corner >= 2 ? 1 : 0;
                    return new ModelQuad.Corner(at[0], at[1], at[2], state, 0.25f);
                })
                .toList();
    }
}
