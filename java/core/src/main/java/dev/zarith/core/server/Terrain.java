package dev.zarith.core.server;

import dev.zarith.core.bridge.TerrainSource;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.LevelPort;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Keeps the library's copy of the world current, and never loads a chunk for it. */
final class Terrain implements TerrainSource {
    /** Changes are handed over once a tick, or when a huge edit has piled up this many. */
    private static final int MAX_WAITING = 1 << 14;

    private final LevelGroups groups;
    private final LevelPort level;
    /** States are read on handing over: the game may report two changes of one block in the wrong order. */
    private final Set<Pos> blocks = new LinkedHashSet<>();

    private final Set<Pos> chunks = new LinkedHashSet<>();
    /** The copy may outlast the last group by some seconds. */
    private boolean isMirrored;

    Terrain(LevelGroups groups, LevelPort level) {
        this.groups = groups;
        this.level = level;
    }

    void blockChanged(int x, int y, int z) {
        if (matters() && blocks.add(new Pos(x, y, z)) && blocks.size() >= MAX_WAITING) {
            flush();
        }
    }

    void chunkChanged(int x, int z) {
        if (matters()) {
            chunks.add(new Pos(x, 0, z));
        }
    }

    void flush() {
        if (blocks.isEmpty() && chunks.isEmpty()) {
            return;
        }
        Map<Pos, Integer> states = new LinkedHashMap<>();
        for (Pos position : blocks) {
            if (level.isReadable(position)) {
                states.put(position, level.state(position));
            } else {
                chunks.add(new Pos(position.x() >> 4, 0, position.z() >> 4));
            }
        }
        try {
            isMirrored = groups.server().physics().changeTerrain(chunks, states) > 0;
        } finally {
            // A change that makes the library panic would do so in every tick.
            blocks.clear();
            chunks.clear();
        }
    }

    /** Even the sky over a chunk that is not loaded is unknown, or a group could fly away from its entity. */
    @Override
    public boolean read(Pos section, int[] states) {
        if (!level.isLoaded(section.x(), section.z())) {
            return false;
        }
        isMirrored = true;
        if (section.y() < level.minY() >> 4 || section.y() > level.maxY() >> 4) {
            Arrays.fill(states, groups.states().vanilla("air"));
        } else {
            level.readSection(section, states);
        }
        return true;
    }

    private boolean matters() {
        return groups.isUsable() && (isMirrored || !groups.index().isEmpty());
    }
}
