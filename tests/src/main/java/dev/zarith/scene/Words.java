package dev.zarith.scene;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The words of one line, read from left to right. One that does not fit gives an IllegalArgumentException. */
final class Words {
    private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern ID = Pattern.compile("([a-z0-9_.-]+:)?[a-z0-9_./-]+");
    /** The game has no position farther from the origin. */
    private static final int FARTHEST = 30_000_000;

    private final Deque<String> rest = new ArrayDeque<>();

    Words(String line) {
        int comment = line.indexOf('#');
        SPACE.splitAsStream(comment < 0 ? line : line.substring(0, comment))
                .filter(word -> !word.isEmpty())
                .forEach(rest::add);
    }

    boolean isEmpty() {
        return rest.isEmpty();
    }

    int remaining() {
        return rest.size();
    }

    /** {@code what} names it in an error. */
    String next(String what) {
        if (rest.isEmpty()) {
            throw new IllegalArgumentException(what + " is missing");
        }
        return rest.remove();
    }

    /** Takes the next word if it is this one. */
    boolean take(String word) {
        return word.equals(rest.peek()) && rest.remove(word);
    }

    /** All that is left, as a file's name may have spaces. */
    String text(String what) {
        String text = (next(what) + " " + String.join(" ", rest)).strip();
        rest.clear();
        return text;
    }

    void end() {
        if (!rest.isEmpty()) {
            throw new IllegalArgumentException("'" + String.join(" ", rest) + "' is left over");
        }
    }

    long whole(String what, long least, long most) {
        String word = next(what);
        try {
            long value = Long.parseLong(word);
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException notWhole) {
            throw new IllegalArgumentException(what + " must be a whole number, not '" + word + "'", notWhole);
        }
        throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + word);
    }

    int count(String what) {
        return (int) whole(what, 0, Integer.MAX_VALUE);
    }

    double number(String what) {
        return parse(what, next(what));
    }

    Vec3 point() {
        return new Vec3(number("X"), number("Y"), number("Z"));
    }

    /** As in a command, {@code ~} measures from {@code origin}. */
    Vec3 point(Supplier<Vec3> origin) {
        return new Vec3(
                coordinate("X", () -> origin.get().x()),
                coordinate("Y", () -> origin.get().y()),
                coordinate("Z", () -> origin.get().z()));
    }

    Pos position(Supplier<Vec3> origin) {
        return new Pos(
                cell("X", () -> origin.get().x()),
                cell("Y", () -> origin.get().y()),
                cell("Z", () -> origin.get().z()));
    }

    String item() {
        String word = next("ITEM");
        if (!ID.matcher(word).matches()) {
            throw new IllegalArgumentException("'" + word + "' is not an item's id such as oak_planks");
        }
        return word;
    }

    /** A block state, which may have spaces between its brackets. */
    String state() {
        StringBuilder state = new StringBuilder(next("STATE"));
        while (state.indexOf("[") >= 0 && state.indexOf("]") < 0 && !rest.isEmpty()) {
            state.append(rest.remove());
        }
        return state.toString();
    }

    private int cell(String axis, Supplier<Double> origin) {
        return isRelative() ? (int) Math.floor(coordinate(axis, origin)) : (int) whole(axis, -FARTHEST, FARTHEST);
    }

    private double coordinate(String axis, Supplier<Double> origin) {
        if (!isRelative()) {
            return number(axis);
        }
        String offset = next(axis).substring(1);
        return origin.get() + (offset.isEmpty() ? 0 : parse(axis, offset));
    }

    private boolean isRelative() {
        return !rest.isEmpty() && rest.element().startsWith("~");
    }

    private static double parse(String what, String word) {
        if (!DECIMAL.matcher(word).matches() || Math.abs(Double.parseDouble(word)) > FARTHEST) {
            throw new IllegalArgumentException(
                    what + " must be a number within " + FARTHEST + " of 0, not '" + word + "'");
        }
        return Double.parseDouble(word);
    }
}
