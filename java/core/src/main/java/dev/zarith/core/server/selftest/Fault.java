package dev.zarith.core.server.selftest;

import dev.zarith.core.math.Vec3;
import java.util.Locale;

/** The game did not do what a step expected. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String suspect;

    Fault(String suspect, String found) {
        super(found, null, false, false);
        this.suspect = suspect;
    }

    /** {@code found} says what is wrong if it does not hold, and {@code suspect} names the classes to look at. */
    static void expect(boolean holds, String suspect, String found) {
        if (!holds) {
            throw new Fault(suspect, found);
        }
    }

    static void expectEqual(Object expected, Object actual, String suspect, String what) {
        expect(expected.equals(actual), suspect, what + " is " + actual + ", not " + expected);
    }

    static void expectNear(Vec3 expected, Vec3 actual, double slack, String suspect, String what) {
        double off = actual.minus(expected).length();
        expect(off <= slack, suspect, String.format(Locale.ROOT, "%s is %.2f blocks from its place", what, off));
    }

    String suspect() {
        return suspect;
    }
}
