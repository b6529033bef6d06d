package dev.zarith.core.server.living;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Column;
import java.util.ArrayList;
import java.util.List;

/** A box of cells, both corners included. */
record Span(Pos min, Pos max) {

    static Span of(GridBox box) {
        return new Span(
                Pos.containing(new Vec3(box.minX(), box.minY(), box.minZ())),
                Pos.containing(new Vec3(box.maxX() - 0.5, box.maxY() - 0.5, box.maxZ() - 0.5)));
    }

    Span with(Pos cell) {
        return contains(cell) ? this : new Span(min.min(cell), max.max(cell));
    }

    Span moved(Pos offset) {
        return new Span(min.plus(offset), max.plus(offset));
    }

    Span grown(int cells) {
        Pos margin = new Pos(cells, cells, cells);
        return new Span(min.minus(margin), max.plus(margin));
    }

    boolean contains(Pos cell) {
        return cell.max(min).min(max).equals(cell);
    }

    long volume() {
        return (max.x() - (long) min.x() + 1) * (max.y() - (long) min.y() + 1) * (max.z() - (long) min.z() + 1);
    }

    List<Pos> cells() {
        List<Pos> cells = new ArrayList<>();
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    cells.add(new Pos(x, y, z));
                }
            }
        }
        return cells;
    }

    int columnCount() {
        return ((max.x() >> 4) - (min.x() >> 4) + 1) * ((max.z() >> 4) - (min.z() >> 4) + 1);
    }

    List<Column> columns() {
        return new Span(new Pos(min.x() >> 4, 0, min.z() >> 4), new Pos(max.x() >> 4, 0, max.z() >> 4))
                .cells().stream().map(chunk -> new Column(chunk.x(), chunk.z())).toList();
    }
}
