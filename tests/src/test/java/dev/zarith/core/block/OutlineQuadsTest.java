package dev.zarith.core.block;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.FluidLook.UvRect;
import dev.zarith.core.block.ModelQuad.Corner;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class OutlineQuadsTest {
    private static final OutlineQuads QUADS = new OutlineQuads(new UvRect(100, 200, 116, 216), Layer.CUTOUT);

    /** The corners are in the order of the game's FaceInfo, and the texels are those of a face with no uv. */
    @Test
    void aBoxGetsTheQuadsThatTheGameWouldBake() {
        List<ModelQuad> quads = QUADS.of(List.of(box(1, 2, 3, 9, 12, 15)));
        assertEquals(
                List.of(
                        "1 2 15:1 1, 1 2 3:1 13, 9 2 3:9 13, 9 2 15:9 1",
                        "1 12 3:1 3, 1 12 15:1 15, 9 12 15:9 15, 9 12 3:9 3",
                        "9 12 3:7 4, 9 2 3:7 14, 1 2 3:15 14, 1 12 3:15 4",
                        "1 12 15:1 4, 1 2 15:1 14, 9 2 15:9 14, 9 12 15:9 4",
                        "1 12 3:3 4, 1 2 3:3 14, 1 2 15:15 14, 1 12 15:15 4",
                        "9 12 15:1 4, 9 2 15:1 14, 9 2 3:13 14, 9 12 3:13 4"),
                quads.stream().map(OutlineQuadsTest::inTexels).toList());
        assertEquals(
                List.of(0, 1, 2, 3, 4, 5),
                quads.stream().map(ModelQuad::direction).toList());
    }

    @Test
    void neighboursHideOnlyTheFacesOnTheCellsWalls() {
        assertEquals(
                List.of(0, -1, 2, 3, 4, 5, -1, 1, 2, 3, -1, 5),
                QUADS.of(List.of(box(0, 0, 0, 16, 8, 16), box(8, 8, 0, 16, 16, 16))).stream()
                        .map(ModelQuad::cullFace)
                        .toList());
    }

    @Test
    void aBoxThatLeavesItsCellKeepsToItsTexture() {
        assertEquals(
                "-8 24 16:0 0, -8 0 16:0 16, 16 0 16:16 16, 16 24 16:16 0",
                inTexels(QUADS.of(List.of(box(-8, 0, 0, 16, 24, 16))).get(3)));
    }

    private static GridBox box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return new GridBox(minX / 16, minY / 16, minZ / 16, maxX / 16, maxY / 16, maxZ / 16);
    }

    private static String inTexels(ModelQuad quad) {
        return quad.corners().stream().map(OutlineQuadsTest::inTexels).collect(Collectors.joining(", "));
    }

    private static String inTexels(Corner at) {
        return "%.0f %.0f %.0f:%.0f %.0f".formatted(at.x() * 16, at.y() * 16, at.z() * 16, at.u() - 100, at.v() - 200);
    }
}
