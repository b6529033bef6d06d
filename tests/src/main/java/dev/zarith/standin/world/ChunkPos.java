package dev.zarith.standin.world;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.Collection;

/** A column of 16 by 16 blocks. */
public record ChunkPos(int x, int z) implements Comparable<ChunkPos> {
    public static ChunkPos of(Pos position) {
        return new ChunkPos(position.x() >> 4, position.z() >> 4);
    }

    public static ChunkPos of(Vec3 point) {
        return of(Pos.containing(point));
    }

    /** In chunks, along the axis on which they are farther apart. */
    public int distanceTo(ChunkPos other) {
        return Math.max(Math.abs(x - other.x), Math.abs(z - other.z));
    }

    /** Adds those within a distance. */
    public void addAround(int distance, Collection<ChunkPos> chunks) {
        for (int alongX = -distance; alongX <= distance; alongX++) {
            for (int alongZ = -distance; alongZ <= distance; alongZ++) {
                chunks.add(new ChunkPos(x + alongX, z + alongZ));
            }
        }
    }

    @Override
    public int compareTo(ChunkPos other) {
        return x != other.x ? Integer.compare(x, other.x) : Integer.compare(z, other.z);
    }
}
