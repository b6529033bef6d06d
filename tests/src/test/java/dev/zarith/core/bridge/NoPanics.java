package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails any test in which the library panics unasked, which recovery would otherwise hide. JUnit finds it itself. */
public class NoPanics implements BeforeEachCallback, AfterEachCallback {
    /** The library's log of the current test. */
    public final List<String> log = new CopyOnWriteArrayList<>();

    private BiConsumer<System.Logger.Level, String> usualLog;

    @Override
    public void beforeEach(ExtensionContext context) {
        log.clear();
        usualLog = NativeLog.redirect((level, line) -> log.add(level + " " + line));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        NativeLog.redirect(usualLog);
        assertEquals(
                List.of(),
                log.stream()
                        .filter(line -> line.contains(" panicked at ") && !line.contains(": trap at "))
                        .toList());
    }
}
