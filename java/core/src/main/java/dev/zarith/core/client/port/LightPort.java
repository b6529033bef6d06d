package dev.zarith.core.client.port;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The light that the game stores for one level. Coordinates count sections. */
public interface LightPort {
    boolean hasSky();

    /** The lowest section that can store light. */
    int bottomSection();

    /** The highest section that can store light. */
    int topSection();

    /** Copies a section's block light. Returns false, having written nothing, if none is stored. */
    boolean copyBlockLight(int x, int y, int z, byte[] nibbles);

    /** The same for sky light. */
    boolean copySkyLight(int x, int y, int z, byte[] nibbles);

    /** Whether the block in cell {@code x + 16z + 256y} darkens corners. Null for a section of air. */
    @Nullable
    IntPredicate darkening(int x, int y, int z);
}
