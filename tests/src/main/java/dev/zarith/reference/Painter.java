package dev.zarith.reference;

import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.nio.ByteBuffer;

/** Writes the colour and light of vertices at a pose. */
final class Painter {
    private static final int COLOUR = 12;
    private static final int LIGHT = 24;

    private final Looks looks;
    private final WorldSlice world;
    private final Terrain terrain;
    private final long[] corners = new long[4];
    private long[] samples = {};
    private int[] colours = {};

    Painter(Looks looks, WorldSlice world) {
        this.looks = looks;
        this.world = world;
        terrain = new Terrain(world);
    }

    /** Reads the world at {@code points}, which hold x, y and z of each. Tints are those at {@code centre}. */
    void begin(Pose pose, Vec3 centre, float[] points) {
        float[] shades = new float[Sides.COUNT + 1];
        for (int side = 0; side < Sides.COUNT; side++) {
            Vec3 n = pose.rotation().apply(new Vec3(Sides.step(side, 0), Sides.step(side, 1), Sides.step(side, 2)));
            shades[side] = (float) (0.6 * n.x() * n.x() + (n.y() > 0 ? 1 : 0.5) * n.y() * n.y() + 0.8 * n.z() * n.z());
        }
        shades[Stamp.UNSHADED] = 1;
        colours = looks.colours(shades, pose.toWorld(centre));

        world.place(pose);
        int count = points.length / 3;
        if (samples.length < count) {
            samples = new long[count];
        }
        for (int i = 0; i < count; i++) {
            samples[i] = world.sample(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
        }
    }

    /** Paints the quad {@code index}, which starts at {@code offset} in the buffer. */
    void paint(Quads quads, int index, ByteBuffer buffer, int offset) {
        Stamp stamp = quads.stamps[index];
        int[] rows = quads.rows;
        int row = index * Quads.ROW;
        long all = -1;
        long any = 0;
        for (int corner = 0; corner < 4; corner++) {
            long sample = samples[rows[row + Quads.POINTS + corner]];
            corners[corner] = sample;
            all &= sample;
            any |= sample;
        }
        if (Light.open(all) != 255 && Light.open(any) != 0) {
            terrain.correct(stamp, rows[row], rows[row + 1], rows[row + 2], corners);
        }
        int colour = colours[stamp.tint + stamp.shade];
        if (!stamp.isSmooth) {
            long light = combine(corners[0], rows[row + Quads.OWN_LIGHT], stamp);
            long undarkened = Light.of(Light.block(light), Light.sky(light), 0, 0);
            for (int vertex = 0; vertex < 4; vertex++) {
                put(buffer, offset, vertex, colour, undarkened);
            }
            return;
        }
        for (int corner = 0; corner < 4; corner++) {
            corners[corner] = combine(corners[corner], rows[row + Quads.OWN_LIGHT + corner], stamp);
        }
        for (int vertex = 0; vertex < 4; vertex++) {
            put(
                    buffer,
                    offset,
                    vertex,
                    colour,
                    stamp.fillsFace ? corners[stamp.corners[vertex]] : blend(stamp, vertex));
        }
    }

    private long blend(Stamp stamp, int vertex) {
        int u = stamp.shares[2 * vertex];
        long low = Light.mix(corners[0], corners[1], u);
        return Light.mix(low, Light.mix(corners[2], corners[3], u), stamp.shares[2 * vertex + 1]);
    }

    private static long combine(long world, int packedOwn, Stamp stamp) {
        long own = Light.unpack(packedOwn);
        int block = Math.max(Light.block(own), Math.min(Light.block(world), Light.open(own)));
        int sky = Light.sky(world) - (Light.FULL - Light.sky(own));
        int darkening = Math.min(Light.DARKEST, Light.darkening(world) + Light.darkening(own));
        return Light.of(Math.max(block, stamp.leastBlockLight), Math.max(sky, stamp.leastSkyLight), 0, darkening);
    }

    private static void put(ByteBuffer buffer, int quad, int vertex, int colour, long light) {
        int brightness = 256 - Light.darkening(light);
        int redAndBlue = (((colour & 0xFF00FF) * brightness) >>> 8) & 0xFF00FF;
        int green = (((colour & 0xFF00) * brightness) >>> 8) & 0xFF00;
        int offset = quad + vertex * VertexLayout.VERTEX_BYTES;
        buffer.putInt(offset + COLOUR, 0xFF000000 | redAndBlue | green);
        buffer.putInt(offset + LIGHT, (int) light);
    }
}
