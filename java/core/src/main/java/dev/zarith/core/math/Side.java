package dev.zarith.core.math;

import dev.zarith.core.bytes.ByteReader;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A side of a block, in the order that the game numbers them. */
public enum Side {
    DOWN,
    UP,
    NORTH,
    SOUTH,
    WEST,
    EAST;

    public static final List<Side> ALL = List.of(values());
    /** The four upright sides, clockwise as seen from above. */
    public static final List<Side> AROUND = List.of(NORTH, EAST, SOUTH, WEST);

    /** The one of {@code sides} that points most nearly along {@code direction}. */
    public static Side nearest(Vec3 direction, Collection<Side> sides) {
        return Collections.max(
                sides, Comparator.comparingDouble(side -> side.step().corner().dot(direction)));
    }

    public static Side read(ByteReader in) {
        return in.choice(ALL);
    }

    /** Its place in {@link #ALL}. */
    public int index() {
        return ALL.indexOf(this);
    }

    /** Whether its bit is set, of one for each side. */
    public boolean isAmong(int sides) {
        return (sides >> index() & 1) != 0;
    }

    /** The way to the neighbour on this side. */
    public Pos step() {
        int sign = this == UP || this == SOUTH || this == EAST ? 1 : -1;
        return switch (this) {
            case DOWN, UP -> new Pos(0, sign, 0);
            case NORTH, SOUTH -> new Pos(0, 0, sign);
            case WEST, EAST -> new Pos(sign, 0, 0);
        };
    }

    public Side opposite() {
        return isUpright() ? clockwise().clockwise() : this == UP ? DOWN : UP;
    }

    /** A quarter turn on, as seen from above. Up and down stay. */
    public Side clockwise() {
        return isUpright() ? AROUND.get((AROUND.indexOf(this) + 1) % 4) : this;
    }

    public boolean isUpright() {
        return this != DOWN && this != UP;
    }

    /** As block states spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
