package dev.zarith.core.client;

import dev.zarith.core.bridge.frame.ShadeTile;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Cells;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Cover;
import dev.zarith.core.client.port.LightPort;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.math.Pos;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Publishes each new {@link Shade}, and has the terrain meshed again where it looks different. */
final class ShadeUpdates {
    private static final byte[] DARK = new byte[2048];

    private final SceneryPort port;
    private final LightPort light;
    private final SortedMap<Long, ShadeTile> tiles = new TreeMap<>();
    private final byte[] nibbles = new byte[DARK.length];

    ShadeUpdates(SceneryPort port, LightPort light) {
        this.port = port;
        this.light = light;
    }

    void apply(List<Cover> changes) {
        if (changes.isEmpty()) {
            return;
        }
        Set<Pos> sections = new HashSet<>();
        for (Cover change : changes) {
            tiles.compute(Shade.key(change.chunkX(), change.chunkZ()), (_, _) -> change.tile());
            if (change.relit() != null) {
                addReaders(change.relit(), sections);
            }
        }
        // First, so that no section is meshed with the old shade after it was marked.
        port.show(new Shade(tiles));
        sections.forEach(section -> port.rebuild(section.x(), section.y(), section.z()));
    }

    void close() {
        port.show(Shade.NONE);
    }

    /** Adds the sections whose faces read the light of these cells, which lie in one chunk. */
    private void addReaders(Cells cells, Set<Pos> sections) {
        Pos min = cells.min();
        Pos max = cells.max();
        int top = Math.min(max.y() >> 4, light.topSection());
        for (int y = Math.max(min.y() >> 4, light.bottomSection()); y <= top; y++) {
            if (isSunlit(min.x() >> 4, y, min.z() >> 4)) {
                Pos low = new Pos(min.x() - 1, Math.max(min.y(), y * 16) - 1, min.z() - 1);
                Pos high = new Pos(max.x() + 1, Math.min(max.y(), y * 16 + 15) + 1, max.z() + 1);
                addSections(low, high, sections);
            }
        }
    }

    /** Shade changes nothing underground. And the game stores no light for a section with no block near it. */
    private boolean isSunlit(int x, int y, int z) {
        return light.hasSky() && light.copySkyLight(x, y, z, nibbles) && !Arrays.equals(nibbles, DARK);
    }

    private static void addSections(Pos low, Pos high, Set<Pos> sections) {
        for (int y = low.y() >> 4; y <= high.y() >> 4; y++) {
            for (int z = low.z() >> 4; z <= high.z() >> 4; z++) {
                for (int x = low.x() >> 4; x <= high.x() >> 4; x++) {
                    sections.add(new Pos(x, y, z));
                }
            }
        }
    }
}
