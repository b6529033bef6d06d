package dev.zarith.reference;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.constants.BlockFlags;
import java.util.stream.IntStream;

/**
 * A model quad, classified once. The corners of the face that it lies in are numbered {@code u + 2v}, along
 * {@link Sides#across} and {@link Sides#along}.
 */
final class Stamp {
    /** The entry after the six sides in a table of shades. */
    static final int UNSHADED = Sides.COUNT;

    private static final float SLACK = 1e-4f;

    /** x, y, z, u and v of each vertex. */
    final float[] vertices = new float[20];

    final int side;
    final int layer;
    final int shade;
    /** Its entry in {@link Looks#colours}. */
    final int tint;

    final boolean isSmooth;
    /** The side of the cell that it takes light from, or {@link ModelQuad#NONE} for its own cell. */
    final int litFrom;

    final int leastBlockLight;
    final int leastSkyLight;
    /** Whether each vertex is on a corner of the face: the one that {@link #corners} names. */
    final boolean fillsFace;

    final int[] corners = new int[4];
    /** Where each vertex is in the face: u, then v, out of 256. */
    final int[] shares = new int[8];

    Stamp(ModelQuad quad, BlockFacts facts, boolean isFullCube, boolean isSmooth, int tint) {
        for (int i = 0; i < 4; i++) {
            ModelQuad.Corner at = quad.corners().get(i);
            System.arraycopy(new float[] {at.x(), at.y(), at.z(), at.u(), at.v()}, 0, vertices, 5 * i, 5);
        }
        side = quad.direction();
        layer = quad.layer().index();
        shade = quad.shade() ? side : UNSHADED;
        this.tint = tint;
        this.isSmooth = isSmooth;

        int axis = Sides.axis(side);
        boolean isFlat = IntStream.range(1, 4).allMatch(i -> Math.abs(vertices[5 * i + axis] - vertices[axis]) < SLACK);
        boolean isOnBoundary = Sides.sign(side) > 0 ? vertices[axis] > 1 - SLACK : vertices[axis] < SLACK;
        int before = isFlat && (isOnBoundary || isFullCube) ? side : ModelQuad.NONE;
        litFrom = isSmooth || quad.cullFace() == ModelQuad.NONE ? before : quad.cullFace();

        int glow = facts.has(BlockFlags.EMISSIVE) ? 15 : quad.lightEmission();
        leastBlockLight = Math.max(glow, facts.lightEmission()) * Light.LEVEL;
        leastSkyLight = glow * Light.LEVEL;

        for (int i = 0; i < 4; i++) {
            shares[2 * i] = Math.round(256 * Math.clamp(vertices[5 * i + Sides.across(side)], 0, 1));
            shares[2 * i + 1] = Math.round(256 * Math.clamp(vertices[5 * i + Sides.along(side)], 0, 1));
            corners[i] = shares[2 * i] / 256 + shares[2 * i + 1] / 256 * 2;
        }
        fillsFace = IntStream.of(shares).allMatch(share -> share % 256 == 0);
    }
}
