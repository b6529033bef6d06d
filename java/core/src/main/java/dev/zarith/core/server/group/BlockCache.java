package dev.zarith.core.server.group;

import dev.zarith.core.bridge.generated.EditsCalls.CellBox;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.EditsCalls.Reading;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The blocks of one group that have been read from the library since the group last changed. */
final class BlockCache {
    /** Reading ahead goes by cubes of this size, so that no cell crosses twice. */
    private static final int TILE = 4;
    /** A block's other half, and what is joined to that. */
    private static final int REACH = 2;

    private final ServerGroup group;
    private final Map<Pos, @Nullable Found> cells = new HashMap<>();
    /** By their lowest corners. */
    private final Set<Pos> tiles = new HashSet<>();

    private @Nullable Pose pose;
    private int revision;
    private boolean hasFailed;

    BlockCache(ServerGroup group) {
        this.group = group;
    }

    static void fetchAround(Map<BlockCache, Collection<Pos>> positions) {
        List<BlockCache> askers = new ArrayList<>();
        List<CellBox> boxes = new ArrayList<>();
        positions.forEach((cache, around) -> {
            if (cache.isCurrent()) {
                around.forEach(position -> cache.addTilesAround(position, boxes));
                askers.addAll(Collections.nCopies(boxes.size() - askers.size(), cache));
            }
        });
        fetch(askers, boxes);
    }

    @Nullable
    Found find(Pos position) {
        if (!isCurrent()) {
            return null;
        }
        if (!cells.containsKey(position) && !tiles.contains(tileOf(position))) {
            cells.put(position, null);
            fetch(List.of(this), List.of(new CellBox(group.id(), position, position)));
        }
        return cells.get(position);
    }

    Pose pose() {
        if (pose == null) {
            pose = group.pose();
        }
        return pose;
    }

    /** Whether a bug in the library has made a block look absent. */
    boolean hasFailed() {
        return hasFailed;
    }

    private static void fetch(List<BlockCache> askers, List<CellBox> boxes) {
        if (boxes.isEmpty()) {
            return;
        }
        ServerGroup any = askers.getFirst().group;
        List<Reading> readings = new ArrayList<>();
        if (!any.host().library().survive(() -> {
            for (int box = 0; box < boxes.size(); box++) {
                askers.get(box).announce(boxes.get(box));
            }
            readings.addAll(any.active().edits().read(boxes));
        })) {
            askers.forEach(cache -> cache.hasFailed = true);
        }
        for (int box = 0; box < readings.size(); box++) {
            BlockCache cache = askers.get(box);
            cache.pose = cache.pose == null ? readings.get(box).pose() : cache.pose;
            readings.get(box).blocks().forEach(block -> cache.cells.put(block.position(), block));
        }
    }

    /** A feature may bring the box up to date, and it is then read once more. */
    private void announce(CellBox box) {
        group.host().features().forEach(feature -> feature.reading(group, box.min(), box.max()));
    }

    /** Forgets what is outdated. Returns false if the group has no blocks to read. */
    private boolean isCurrent() {
        boolean isActive = group.isActive();
        if (revision != group.revision()) {
            revision = group.revision();
            cells.clear();
            tiles.clear();
        }
        return isActive;
    }

    private void addTilesAround(Pos position, List<CellBox> boxes) {
        for (int corner = 0; corner < 8; corner++) {
            Pos tile = tileOf(position.plus(new Pos(toward(corner, 1), toward(corner, 2), toward(corner, 4))));
            if (tiles.add(tile)) {
                boxes.add(new CellBox(group.id(), tile, tile.plus(new Pos(TILE - 1, TILE - 1, TILE - 1))));
            }
        }
    }

    private static int toward(int corner, int axisBit) {
        return (corner & axisBit) == 0 ? -REACH : REACH;
    }

    private static Pos tileOf(Pos position) {
        return new Pos(position.x() & -TILE, position.y() & -TILE, position.z() & -TILE);
    }
}
