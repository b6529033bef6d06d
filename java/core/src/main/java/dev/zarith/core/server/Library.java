package dev.zarith.core.server;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One level's part of the native library, or the reason why there is none. */
public final class Library {
    public static final String BUG = "this is a bug in Zarith; please report it with the log";

    private @Nullable NativeServer server;
    private String whyMissing = "";
    private boolean isClosed;
    private long knownPanics;

    /** {@code open} throws an {@link IllegalStateException} if there is no usable library. */
    public Library(Supplier<NativeServer> open) {
        try {
            server = open.get();
        } catch (IllegalStateException unusable) {
            whyMissing = String.valueOf(unusable.getMessage());
        }
    }

    public NativeServer server() {
        if (server == null) {
            throw new IllegalStateException(whyMissing);
        }
        return server;
    }

    public void require() throws Refusal {
        if (server == null) {
            throw Text.NO_LIBRARY.refusal(whyMissing);
        }
    }

    public boolean isUsable() {
        return server != null && !isClosed;
    }

    public boolean isClosed() {
        return isClosed;
    }

    /** Runs a step that may be left undone. Returns false if the library has panicked in it, and recovered. */
    public boolean survive(Runnable step) {
        try {
            step.run();
            return true;
        } catch (BridgeException.Panic logged) {
            return false;
        }
    }

    /** Whether a call has panicked since this was last asked. */
    public boolean takeRecovery() {
        long before = knownPanics;
        knownPanics = server == null ? 0 : server.panics();
        return knownPanics != before;
    }

    public void close() {
        isClosed = true;
        if (server != null) {
            server.close();
        }
    }
}
