package dev.zarith.reference;

import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;

/** A copy of the world's light in one flat array, read in the frame of a group. */
public final class WorldSlice {
    private final Vec3 corner;
    private final int line;
    private final int layer;
    private final int[] cells;
    /** From the grid to cells, by rows, in 256ths of a cell. */
    private final float[] matrix = new float[12];

    public WorldSlice(LightSource source, Sections sections) {
        Pos span = sections.last().minus(sections.first());
        corner = sections.first().corner().times(16);
        line = 16 * (span.x() + 1);
        layer = line * 16 * (span.z() + 1);
        cells = new int[layer * 16 * (span.y() + 1)];
        LightSection section = new LightSection();
        for (Pos at : sections.all()) {
            section.fill(0, 0);
            source.read(at.x(), at.y(), at.z(), section);
            Pos place = at.minus(sections.first());
            copy(section, 16 * (place.x() + place.z() * line + place.y() * layer));
        }
    }

    void place(Pose pose) {
        Vec3[] columns = {
            pose.rotation().apply(new Vec3(1, 0, 0)),
            pose.rotation().apply(new Vec3(0, 1, 0)),
            pose.rotation().apply(new Vec3(0, 0, 1)),
            // Whole numbers are then the middles of cells.
            pose.origin().minus(corner).minus(new Vec3(0.5, 0.5, 0.5))
        };
        for (int i = 0; i < columns.length; i++) {
            matrix[i] = (float) (256 * columns[i].x());
            matrix[4 + i] = (float) (256 * columns[i].y());
            matrix[8 + i] = (float) (256 * columns[i].z());
        }
        for (int i = 3; i < matrix.length; i += 4) {
            matrix[i] += 0.5f;
        }
    }

    /** The {@link Light} at a point of the grid, between the eight cells around it. */
    long sample(float gridX, float gridY, float gridZ) {
        int x = (int) (matrix[0] * gridX + matrix[1] * gridY + matrix[2] * gridZ + matrix[3]);
        int y = (int) (matrix[4] * gridX + matrix[5] * gridY + matrix[6] * gridZ + matrix[7]);
        int z = (int) (matrix[8] * gridX + matrix[9] * gridY + matrix[10] * gridZ + matrix[11]);
        int low = (x >> 8) + (z >> 8) * line + (y >> 8) * layer;
        int high = low + layer;
        long below = Light.mix(row(low, x & 255), row(low + line, x & 255), z & 255);
        long above = Light.mix(row(high, x & 255), row(high + line, x & 255), z & 255);
        return Light.mix(below, above, y & 255);
    }

    private long row(int cell, int share) {
        return Light.mix(Light.unpack(cells[cell]), Light.unpack(cells[cell + 1]), share);
    }

    private void copy(LightSection section, int start) {
        for (int i = 0; i < 4096; i++) {
            int block = (section.block()[i / 2] >> (i % 2 * 4)) & 15;
            int sky = (section.sky()[i / 2] >> (i % 2 * 4)) & 15;
            int darkens = (section.darkens()[i / 8] >> (i % 8)) & 1;
            int lit = block + sky > 0 ? 255 : 0;
            cells[start + i % 16 + i / 16 % 16 * line + i / 256 * layer] =
                    Light.pack(Light.of(block * Light.LEVEL, sky * Light.LEVEL, lit, darkens * Light.DARKEST));
        }
    }
}
