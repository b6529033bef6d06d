package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.generated.LibraryCalls;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Makes places in the development build of the library panic. */
public final class Traps extends NoPanics {
    public static final int ALWAYS = Integer.MAX_VALUE;

    private final LibraryCalls library = new NativeObject().library();

    /** The place at the start of each operation on a server, or else on a client. */
    public static Stream<Named<String>> operations(boolean onServer) {
        return Op.ON_OBJECTS.stream()
                .filter(op -> op.isOnClient() != onServer)
                .map(op -> Named.of(op.name(), place(op.name())));
    }

    /** The place at the start of an operation, by its name in the C header. */
    public static String place(String name) {
        return "operation " + Integer.toUnsignedString(Op.named(name).number());
    }

    /** Replaces the last trap, and returns how many panics that one had left. */
    public int arm(String place, int times) {
        return library.trap(place, times);
    }

    public int disarm() {
        return arm("", 0);
    }

    /** Runs {@code work}, in which the place must be reached, and panics the first time. */
    public void once(String place, Runnable work) {
        arm(place, 1);
        work.run();
        assertEquals(0, disarm(), place + " was not reached");
    }

    public long openHandles() {
        return library.countHandles();
    }

    public long linesWith(String words) {
        return log.stream().filter(line -> line.contains(words)).count();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        disarm();
        super.afterEach(context);
    }
}
