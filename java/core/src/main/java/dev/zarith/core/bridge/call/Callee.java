package dev.zarith.core.bridge.call;

import dev.zarith.core.bytes.ByteReader;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Runs operations. A call is {@link #request}, the writes, and {@link #call}. */
public interface Callee {
    Request request();

    /**
     * The reply is good until the next call. If the library panics and {@code throwsPanic} is false, it is all zeros,
     * which read as an empty list, no value, or false.
     */
    ByteReader call(int operation, boolean throwsPanic, @Nullable ByteBuffer vertices);
}
