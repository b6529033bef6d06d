package dev.zarith.reference;

/** The six sides as plain numbers, in the game's order, for use in inner loops. */
final class Sides {
    static final int DOWN = 0;
    static final int UP = 1;
    static final int NORTH = 2;
    static final int SOUTH = 3;
    static final int WEST = 4;
    static final int EAST = 5;
    static final int COUNT = 6;

    private static final int[] AXES = {1, 1, 2, 2, 0, 0};

    private Sides() {}

    /** 0 for x, 1 for y, 2 for z. */
    static int axis(int side) {
        return AXES[side];
    }

    static int sign(int side) {
        return (side & 1) * 2 - 1;
    }

    static int opposite(int side) {
        return side ^ 1;
    }

    /** How far the neighbour on {@code side} is along {@code axis}. */
    static int step(int side, int axis) {
        return AXES[side] == axis ? sign(side) : 0;
    }

    /** The first of the two axes that lie in a side. */
    static int across(int side) {
        return AXES[side] == 0 ? 1 : 0;
    }

    /** The second of them. */
    static int along(int side) {
        return AXES[side] == 2 ? 1 : 2;
    }
}
