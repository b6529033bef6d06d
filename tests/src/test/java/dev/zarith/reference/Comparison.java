package dev.zarith.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Holds quads to the plain-Java mesher's. Colours are out of 255, and light out of 240. */
record Comparison(int colourTolerance, int lightTolerance) {
    /** In blocks: about how far apart the two may put a point before they round it to a 256th of a block. */
    private static final double NUDGE = 1.0 / 2048;

    /** {@code mesh} must be lit at {@code pose}, and may be left a hair from there. */
    void assertAgrees(List<Quad> library, JavaMesher mesher, JavaMesher.Mesh mesh, Pose pose) {
        List<Pair> unlike = unlikePairs(library, Quad.of(mesh));
        forgiveRounding(unlike, mesher, mesh, pose);
        assertEquals(0, unlike.size(), () -> "quads differ at " + pose + ", such as " + unlike.getFirst());
    }

    List<Pair> unlikePairs(List<Quad> library, List<Quad> java) {
        assertTrue(library.size() > 100, "there is next to nothing to compare");
        assertEquals(java.size(), library.size(), "quads");
        List<Pair> unlike = new ArrayList<>();
        for (int i = 0; i < library.size(); i++) {
            Pair pair = new Pair(library.get(i), java.get(i));
            assertTrue(pair.library().hasShapeOf(pair.java()), pair::toString);
            if (!looksAlike(pair.library(), pair.java())) {
                unlike.add(pair);
            }
        }
        return unlike;
    }

    /**
     * Beside terrain, a point that rounds the other way can change a face by half a level. Drops the pairs that agree
     * once Java's group is nudged.
     */
    private void forgiveRounding(List<Pair> unlike, JavaMesher mesher, JavaMesher.Mesh mesh, Pose pose) {
        for (int i = 0; i < 27 && !unlike.isEmpty(); i++) {
            Vec3 nudge = new Vec3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).times(NUDGE);
            ByteBuffer nudged = mesher.relight(mesh, new Pose(pose.origin().plus(nudge), pose.rotation()))
                    .buffer();
            unlike.removeIf(pair -> looksAlike(
                    pair.library(),
                    Quad.read(pair.java().layer(), nudged, pair.java().index())));
        }
    }

    private boolean looksAlike(Quad one, Quad other) {
        return Quad.largestDifference(one.colours(), other.colours()) <= colourTolerance
                && Quad.largestDifference(one.light(), other.light()) <= lightTolerance;
    }

    record Pair(Quad library, Quad java) {}
}
