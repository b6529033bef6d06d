package dev.zarith.core.server.store.files;

import org.jspecify.annotations.Nullable;

/** What a file is to hold. Two changes are the same only if they are one object. */
final class Change {
    /** Null deletes the file. */
    final byte @Nullable [] bytes;

    Change(byte @Nullable [] bytes) {
        this.bytes = bytes;
    }
}
