package dev.zarith.demo;

import java.util.Locale;

/** Runs from when it is made, and prints as the time since. */
final class Stopwatch {
    private final long start = System.nanoTime();

    static String format(long nanos) {
        return String.format(Locale.ROOT, nanos < 10_000_000 ? "%.2f ms" : "%,.0f ms", nanos / 1e6);
    }

    long nanos() {
        return System.nanoTime() - start;
    }

    @Override
    public String toString() {
        return format(nanos());
    }
}
