package dev.zarith.core.server.store;

import dev.zarith.core.server.store.files.Frame;
import java.io.IOException;
import java.io.InputStream;

/** What stays of a group that was disassembled, or was adopted and has ended. */
record Tombstone(boolean isDisassembled, long revision) {
    /** One that cannot be read still says that the group has ended. */
    static final Tombstone UNREADABLE = new Tombstone(false, -1);

    static Tombstone read(InputStream file) throws IOException {
        return Frame.TOMBSTONE.read(file, in -> new Tombstone(in.bool(), in.i64()));
    }

    byte[] write() {
        return Frame.TOMBSTONE.write(out -> out.bool(isDisassembled).i64(revision));
    }
}
