package dev.zarith.reference;

import dev.zarith.core.block.ModelQuad;

/** Corrects the world's light at a face that has unlit cells beside it, as the game does for its own faces. */
final class Terrain {
    /** A face with less than this share of lit cells before it is all but buried, and fades out. */
    private static final int LEAST_LIT = 32;

    private final WorldSlice world;
    private final float[] middle = new float[3];
    private final float[] probe = new float[3];

    Terrain(WorldSlice world) {
        this.world = world;
    }

    /** Rewrites the four {@code corners} of a quad of the block at x, y, z. */
    void correct(Stamp stamp, int x, int y, int z, long[] corners) {
        middle[0] = x + 0.5f;
        middle[1] = y + 0.5f;
        middle[2] = z + 0.5f;
        if (stamp.litFrom != ModelQuad.NONE) {
            middle[Sides.axis(stamp.litFrom)] += Sides.sign(stamp.litFrom);
        }
        long centre = world.sample(middle[0], middle[1], middle[2]);
        int lit = Math.max(LEAST_LIT, Light.open(centre));
        int faceBlock = Math.min(Light.FULL, Light.block(centre) * 255 / lit);
        int faceSky = Math.min(Light.FULL, Light.sky(centre) * 255 / lit);
        // Up to level 2 unlit cells count as dark; from level 3 as the cell before the face.
        int trust = Math.clamp(Math.max(faceBlock, faceSky) - 2L * Light.LEVEL, 0, Light.LEVEL);
        int walledBlock = faceBlock * (6 * Light.LEVEL + 10 * trust) / (16 * Light.LEVEL);
        int walledSky = faceSky * (6 * Light.LEVEL + 10 * trust) / (16 * Light.LEVEL);

        for (int corner = 0; corner < 4; corner++) {
            long light = corners[corner];
            int unlit = (255 - Light.open(light)) * trust;
            int block = Math.min(Light.FULL, Light.block(light) + faceBlock * unlit / (255 * Light.LEVEL));
            int sky = Math.min(Light.FULL, Light.sky(light) + faceSky * unlit / (255 * Light.LEVEL));
            boolean wouldShow = Math.max(Math.abs(block - walledBlock), Math.abs(sky - walledSky)) > Light.LEVEL / 2;
            int s = (corner & 1) * 2 - 1;
            int t = (corner & 2) - 1;
            int near = stamp.isSmooth && wouldShow ? walls(stamp.side, s, t, 0) : 0;
            if (near > 0) {
                int deep = Math.min(near, walls(stamp.side, s, t, 1));
                long diagonal = beside(stamp.side, s, t, 0);
                block = seal(block, walledBlock, Light.block(diagonal), near * trust, deep);
                sky = seal(sky, walledSky, Light.sky(diagonal), near * trust, deep);
            }
            corners[corner] = Light.of(block, sky, 0, Light.darkening(light));
        }
    }

    /** Between two walls the diagonal cell does not count, if they are two deep or it has no light. */
    private static int seal(int level, int walled, int diagonal, int trustedWalls, int deepWalls) {
        int darkness = Math.max(0, Light.LEVEL - diagonal);
        int share = Math.max(deepWalls, trustedWalls * darkness / (Light.LEVEL * Light.LEVEL));
        return (walled * share + level * (Light.DARKEST - share)) / Light.DARKEST;
    }

    /** How solid the less solid of the two cells at a corner is. */
    private int walls(int side, int s, int t, int out) {
        return Math.min(Light.darkening(beside(side, s, 0, out)), Light.darkening(beside(side, 0, t, out)));
    }

    private long beside(int side, int s, int t, int out) {
        System.arraycopy(middle, 0, probe, 0, 3);
        probe[Sides.across(side)] += s;
        probe[Sides.along(side)] += t;
        probe[Sides.axis(side)] += out * Sides.sign(side);
        return world.sample(probe[0], probe[1], probe[2]);
    }
}
