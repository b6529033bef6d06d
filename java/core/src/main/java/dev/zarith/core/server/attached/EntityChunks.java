package dev.zarith.core.server.attached;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.LinkedHashSet;
import java.util.Set;

/** The chunks that hold some cells' entities. */
final class EntityChunks {
    private final Set<Pos> chunks = new LinkedHashSet<>();
    private final AttachedPort port;

    EntityChunks(AttachedPort port) {
        this.port = port;
    }

    void require(Pos cell) throws Refusal {
        if (chunks.add(new Pos(cell.x() >> 4, 0, cell.z() >> 4)) && !port.hasEntities(cell.x() >> 4, cell.z() >> 4)) {
            throw Text.NOT_LOADED.refusal(cell);
        }
    }
}
