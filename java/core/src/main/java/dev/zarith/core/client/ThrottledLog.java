package dev.zarith.core.client;

import dev.zarith.core.text.PlainText;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Logs faults that may come back with every packet or frame, without flooding the log. */
final class ThrottledLog {
    private static final int ALWAYS_LOGGED = 5;

    private final Consumer<String> log;
    private final Map<String, Long> counts = new HashMap<>();

    ThrottledLog(Consumer<String> log) {
        this.log = log;
    }

    /** Logs the first few of each {@code kind}, and then the 8th, the 16th and so on. */
    void report(String kind, Object cause) {
        long count = counts.merge(kind, 1L, Long::sum);
        if (count <= ALWAYS_LOGGED) {
            log.accept(kind + ": " + PlainText.excerpt(cause.toString()));
        } else if (Long.bitCount(count) == 1) {
            log.accept(kind + " (" + count + " times so far): " + PlainText.excerpt(cause.toString()));
        }
    }
}
