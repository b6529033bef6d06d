package dev.zarith.core.server.assembly;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.SectionReader;
import dev.zarith.core.server.group.GroupHost;

/** A copy of a box of the world with one more cell on every side, which is what the rules for the sea work on. */
final class WorldCopy {
    /** The most cells that a box may hold, without that rim. */
    static final int CELLS = 1 << 23;

    private static final Pos ONE = new Pos(1, 1, 1);

    private final Pos min;
    private final Pos size;
    private final int[] cells;
    private final byte[] sites;

    /** What is not loaded counts as air. */
    @SuppressWarnings("EnumOrdinal") // The library numbers the sites in the same order.
    WorldCopy(GroupHost host, Pos from, Pos to) {
        min = from.minus(ONE);
        size = to.minus(min).plus(ONE).plus(ONE);
        cells = new int[size.x() * size.y() * size.z()];
        sites = new byte[cells.length];
        SectionReader world = new SectionReader(host.level(), host.states().vanilla("air"));
        for (int row = 0; row < size.y() * size.z(); row++) {
            world.readRow(min.x(), min.y() + row / size.z(), min.z() + row % size.z(), cells, row * size.x(), size.x());
        }
        StateTable known = new StateTable(state -> host.states().site(state).ordinal());
        for (int cell = 0; cell < cells.length; cell++) {
            sites[cell] = (byte) known.get(cells[cell]);
        }
    }

    static boolean fits(Pos from, Pos to, int cells) {
        return (1.0 + to.x() - from.x()) * (1.0 + to.y() - from.y()) * (1.0 + to.z() - from.z()) <= cells;
    }

    Pos size() {
        return size;
    }

    /** A {@link Site} for each cell. */
    byte[] sites() {
        return sites;
    }

    int state(int cell) {
        return cells[cell];
    }

    Pos position(int cell) {
        return min.plus(new Pos(cell % size.x(), cell / size.x() / size.z(), cell / size.x() % size.z()));
    }

    int cell(Pos position) {
        Pos inside = position.minus(min);
        return (inside.y() * size.z() + inside.z()) * size.x() + inside.x();
    }
}
