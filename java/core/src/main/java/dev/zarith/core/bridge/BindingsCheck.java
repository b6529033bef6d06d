package dev.zarith.core.bridge;

import java.nio.file.Path;

/** The build runs this before it packs a library into a jar. */
final class BindingsCheck {
    private BindingsCheck() {}

    static void main() {
        NativeLibrary.Failure failure = NativeLibrary.load(Path.of(""));
        if (failure != null) {
            throw new IllegalStateException(failure.message() + ". If an operation has changed, run ./dev bindings");
        }
    }
}
