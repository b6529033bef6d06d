package dev.zarith.core.bridge;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers a refusal or a bad call as the object answers a panic: with a blank, where the operation allows one. */
record Forgiving(NativeObject object, Consumer<BridgeException> problems) implements Callee {
    @Override
    public Request request() {
        try {
            return object.request();
        } catch (BridgeException busy) {
            // The call fails for the same reason, and reports it.
            return new Request();
        }
    }

    @Override
    public ByteReader call(int operation, boolean throwsPanic, @Nullable ByteBuffer vertices) {
        try {
            object.requireIdle();
            return object.call(operation, throwsPanic, vertices);
        } catch (BridgeException failed) {
            if (throwsPanic) {
                throw failed;
            }
            problems.accept(failed);
            return NativeObject.blank();
        }
    }
}
