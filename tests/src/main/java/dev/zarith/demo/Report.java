package dev.zarith.demo;

import java.io.PrintStream;
import java.util.Locale;

/** Prints what happened, a step to a line. */
record Report(PrintStream out) {
    @SuppressWarnings("AnnotateFormatMethod")
    void line(String step, String format, Object... values) {
        out.printf(Locale.ROOT, "%-7s %s%n", step, String.format(Locale.ROOT, format, values));
    }
}
