package dev.zarith.core.block;

import dev.zarith.core.bytes.ByteReader;
import java.util.List;

/** The game's three passes, in the order they are drawn. */
public enum Layer {
    SOLID,
    CUTOUT,
    TRANSLUCENT;

    public static final List<Layer> ALL = List.of(values());

    public static Layer read(ByteReader in) {
        return in.choice(ALL);
    }

    /** Its place in {@link #ALL}. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
