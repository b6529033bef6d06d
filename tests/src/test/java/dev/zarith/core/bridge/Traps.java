package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Makes places in the development build of the library panic. */
public final class Traps extends NoPanics {
    public static final int ALWAYS = Integer.MAX_VALUE;

    private final NativeObject library = new NativeObject();

    /** The place at the start of each operation on a server, or else on a client. */
    public static Stream<Named<String>> operations(boolean onServer) {
        return Fixtures.operations().stream()
                .filter(op -> !(op instanceof BridgeOp) && Fixtures.isOnClient(op) != onServer)
                .map(op -> Named.of(op.getClass().getSimpleName() + "." + op, "operation " + op.number()));
    }

    /** The place of one of the server's {@link #operations}, by its name. */
    public static String serverPlace(String name) {
        return operations(true)
                .filter(place -> place.getName().equals(name))
                .findAny()
                .orElseThrow()
                .getPayload();
    }

    /** Replaces the last trap, and returns how many panics that one had left. */
    public int arm(String place, int times) {
        library.request().string(place).i32(times);
        return library.call(BridgeOp.TRAP).i32();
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
        return library.ask(BridgeOp.COUNT_HANDLES).i64();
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
