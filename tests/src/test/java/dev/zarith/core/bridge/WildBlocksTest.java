package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pose;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A mod's block with numbers that make no sense must not cost its group. */
class WildBlocksTest {
    @Test
    void onlyTheSoundQuadsAreDrawn() {
        for (float number : new float[] {Float.NaN, Float.POSITIVE_INFINITY, -1e30f}) {
            try (Connection connection = new Connection(new Wild(number), new LightWorld())) {
                connection.spawn(1, Cubes.box(1, Cubes.STONE), Pose.at(0, 70, 0));
                connection.awaitArrival(1);
                assertEquals(6, Frames.changedQuads(Frames.of(connection.client(), 1, 1, null)));
            }
        }
    }

    private record Wild(float number) implements BlockSource {
        @Override
        public BlockFacts facts(int state) {
            List<GridBox> shape = List.of(GridBox.UNIT, new GridBox(-number, 0, 0, number, 1, 1));
            return new BlockFacts("mod:wild", 0, 0, 0, 0, 15, 0, 0, number, number, shape, shape, shape);
        }

        @Override
        public BlockModel model(int state) {
            List<ModelQuad> quads = new ArrayList<>(new Cubes().model(state).quads());
            List<ModelQuad.Corner> corners = Collections.nCopies(4, new ModelQuad.Corner(0, number, 0, 0, 0));
            quads.add(new ModelQuad(corners, 0, ModelQuad.NONE, Layer.SOLID, ModelQuad.NONE, true, 0));
            return new BlockModel(true, false, null, quads);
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
}
