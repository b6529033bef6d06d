package dev.zarith.core.server.store;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an entity's tag says of the record that it is a copy of. */
public record Mark(UUID store, UUID group, long revision) {
    private static final int BYTES = 40;

    /** Null if the bytes are no mark. */
    public static @Nullable Mark parse(byte[] bytes) {
        if (bytes.length != BYTES) {
            return null;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return new Mark(new UUID(in.getLong(), in.getLong()), new UUID(in.getLong(), in.getLong()), in.getLong());
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(BYTES);
        for (UUID id : List.of(store, group)) {
            out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
        }
        return out.putLong(revision).array();
    }
}
