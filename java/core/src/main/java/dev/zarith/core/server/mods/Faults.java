package dev.zarith.core.server.mods;

import dev.zarith.core.server.States;
import dev.zarith.core.server.mods.ModBlockPort.Aboard;
import dev.zarith.core.text.Log;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the faults of other mods' blocks from the tick. Each kind is logged once, since it may recur in every tick. */
final class Faults {
    private final States states;
    private final Set<List<String>> logged = new HashSet<>();

    Faults(States states) {
        this.states = states;
    }

    void tell(String callback, Aboard block, Runnable call) {
        ask(callback, block, true, () -> {
            call.run();
            return true;
        });
    }

    <T extends @Nullable Object> T ask(String callback, Aboard block, T ifThrown, Supplier<T> call) {
        try {
            return call.get();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            report(callback + " threw " + thrown.getClass().getName(), block, thrown);
            return ifThrown;
        }
    }

    void report(String fault, Aboard block, @Nullable Throwable cause) {
        String name = states.name(block.state()).block();
        if (logged.add(List.of(name, fault))) {
            Log.error(
                    "A mod's " + fault + " for the " + name + " at " + block.position() + " of group "
                            + block.group().entity().uuid() + ". Zarith goes on without it, and logs this only once",
                    cause);
        }
    }
}
