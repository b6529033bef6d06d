package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.TerrainSource;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Keeps the library's copy of the world current, and never loads a chunk for it. */
final class Terrain implements TerrainSource {
    /** Changes are handed over once a tick, or when a huge edit has piled up this many. */
    private static final int MAX_WAITING = 1 << 14;

    private final GroupHost host;
    /** States are read on handing over: the game may report two changes of one block in the wrong order. */
    private final ChangedCells blocks = new ChangedCells();

    private final Set<Pos> chunks = new LinkedHashSet<>();
    /** The copy may outlast the last group by some seconds. */
    private boolean isMirrored;

    Terrain(GroupHost host) {
        this.host = host;
    }

    void blockChanged(int x, int y, int z) {
        if (matters()) {
            blocks.add(x, y, z);
            if (blocks.size() >= MAX_WAITING) {
                flush();
            }
        }
    }

    void chunkChanged(int x, int z) {
        if (matters()) {
            chunks.add(new Pos(x, 0, z));
        }
    }

    void flush() {
        if (blocks.size() == 0 && chunks.isEmpty()) {
            return;
        }
        CellStates changed = new CellStates(blocks.size());
        LevelPort level = host.level();
        blocks.forEach(
                corner -> {
                    boolean isThere = level.isReadable(corner);
                    if (!isThere) {
                        chunks.add(new Pos(corner.x() >> 4, 0, corner.z() >> 4));
                    }
                    return isThere;
                },
                position -> changed.append(position, level.state(position)));
        try {
            // After a panic it gives 0: the library has dropped its copy of the world, and asks for it again.
            isMirrored = host.server().physics().changeTerrain(List.copyOf(chunks), changed) > 0;
        } finally {
            // A change that makes the library panic would do so in every tick.
            blocks.clear();
            chunks.clear();
        }
    }

    /** Until a chunk has its entities even its sky is unknown, or a group could leave its entity or its crew behind. */
    @Override
    public boolean read(Pos section, int[] cells) {
        if (!host.level().hasEntitiesAt(new Pos(section.x() << 4, 0, section.z() << 4))) {
            if (host.level().isLoaded(section.x(), section.z())) {
                // No event tells of the entities, so the library is to ask again in the next tick.
                chunkChanged(section.x(), section.z());
            }
            return false;
        }
        isMirrored = true;
        if (section.y() < host.level().minY() >> 4 || section.y() > host.level().maxY() >> 4) {
            Arrays.fill(cells, host.states().vanilla("air"));
        } else {
            host.level().readSection(section, cells);
        }
        return true;
    }

    private boolean matters() {
        return host.library().isUsable() && (isMirrored || !host.index().isEmpty());
    }
}
