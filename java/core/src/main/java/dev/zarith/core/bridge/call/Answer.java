package dev.zarith.core.bridge.call;

import org.jspecify.annotations.Nullable;

/** A result, or what the host must supply before it asks again. */
public sealed interface Answer<T extends @Nullable Object, N> {
    /** The result. */
    record Given<T extends @Nullable Object, N>(T value) implements Answer<T, N> {}

    /** What is needed. */
    record Lacks<T extends @Nullable Object, N>(N need) implements Answer<T, N> {}
}
