package dev.zarith.core.server.selftest;

import dev.zarith.core.text.Refusal;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** How far a step has come. One that fails throws instead, best a {@link Fault}. Details are not translated. */
sealed interface Result {
    record Passed(String detail) implements Result {}

    record NotTried(String reason) implements Result {}

    /** Goes on with {@code next} in the first later tick in which {@code isOver} holds, or else after {@code ticks}. */
    record Waiting(int ticks, BooleanSupplier isOver, Check next) implements Result {}

    /** A step, or the rest of one. */
    interface Check {
        Result run() throws Refusal;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The core compiles without Error Prone's annotations.
    static Result passed(String format, Object... values) {
        return new Passed(String.format(Locale.ROOT, format, values));
    }

    static Result until(int ticks, BooleanSupplier isOver, Check next) {
        return new Waiting(ticks, isOver, next);
    }

    static Result after(int ticks, Check next) {
        return new Waiting(ticks, () -> false, next);
    }
}
