package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.world.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of a level's chunks are loaded, and in which of them entities tick. */
public final class Chunks {
    /** A chunk that a player is sent has two rings of loaded ones around it. */
    private static final int MARGIN = 2;

    private final Level level;
    private final Set<ChunkPos> barred = new HashSet<>();

    /** The tick with which each ticket ends. */
    private final Map<ChunkPos, Long> loadingTickets = new HashMap<>();

    private final Map<ChunkPos, Long> tickingTickets = new HashMap<>();
    private Set<ChunkPos> loaded = new HashSet<>();
    private List<View> views = List.of();
    private boolean isOutdated;

    Chunks(Level level) {
        this.level = level;
    }

    public boolean isLoaded(ChunkPos chunk) {
        return level.server.setup.loadsEverywhere ? !barred.contains(chunk) : loaded.contains(chunk);
    }

    /** Unloads a chunk with its entities now, and keeps it so whoever is near. */
    public void bar(int x, int z) {
        ChunkPos chunk = new ChunkPos(x, z);
        boolean wasLoaded = isLoaded(chunk);
        barred.add(chunk);
        loaded.remove(chunk);
        if (wasLoaded) {
            changed(chunk, false);
        }
    }

    /** Lets a barred chunk load again. Its entities follow some ticks later. */
    public void admit(int x, int z) {
        ChunkPos chunk = new ChunkPos(x, z);
        if (barred.remove(chunk) && isLoaded(chunk)) {
            changed(chunk, true);
        }
        isOutdated = true;
        update();
    }

    /** Has a chunk loaded from the next update on, for some ticks. */
    public void keepLoaded(ChunkPos chunk, int ticks) {
        isOutdated |= !loadingTickets.containsKey(chunk);
        loadingTickets.merge(chunk, level.server.ticks() + ticks, Math::max);
    }

    /** Loads a chunk's blocks at once, for some ticks. Its entities follow as usual. */
    void loadBlocks(ChunkPos chunk, int ticks) {
        keepLoaded(chunk, ticks);
        if (!isLoaded(chunk) && !barred.contains(chunk)) {
            loaded.add(chunk);
            changed(chunk, true);
        }
    }

    /** Loads all that is wanted without a delay, entities included. */
    public void loadNow() {
        update();
        level.entities.finishLoading();
    }

    void keepTicking(ChunkPos chunk, int ticks) {
        tickingTickets.put(chunk, level.server.ticks() + ticks);
        List<ChunkPos> around = new ArrayList<>();
        chunk.addAround(MARGIN, around);
        around.forEach(near -> keepLoaded(near, ticks));
    }

    boolean isTicking(ChunkPos chunk) {
        return isLoaded(chunk)
                && (level.server.setup.loadsEverywhere
                        || views.stream().anyMatch(view -> view.centre.distanceTo(chunk) <= view.distance)
                        // A chunk ticks only with its two rings around it.
                        || (tickingTickets.containsKey(chunk) && isSurrounded(chunk)));
    }

    void requireLoaded(Vec3 point) {
        if (!isLoaded(ChunkPos.of(point))) {
            throw new AssertionError("the chunk of " + Pos.containing(point) + " would have to be loaded");
        }
    }

    void tick() {
        isOutdated |= loadingTickets.values().removeIf(end -> end < level.server.ticks());
        tickingTickets.values().removeIf(end -> end < level.server.ticks());
        update();
    }

    private boolean isSurrounded(ChunkPos chunk) {
        List<ChunkPos> around = new ArrayList<>();
        chunk.addAround(MARGIN, around);
        return loaded.containsAll(around);
    }

    private void update() {
        List<View> current = level.players().stream()
                .map(player -> new View(ChunkPos.of(player.feet()), level.server.setup.viewDistance))
                .toList();
        if (level.server.setup.loadsEverywhere || (!isOutdated && current.equals(views))) {
            return;
        }
        views = current;
        isOutdated = false;
        Set<ChunkPos> before = loaded;
        loaded = new HashSet<>(loadingTickets.keySet());
        views.forEach(view -> view.centre.addAround(view.distance + MARGIN, loaded));
        loaded.removeAll(barred);
        before.stream().filter(chunk -> !loaded.contains(chunk)).sorted().forEach(chunk -> changed(chunk, false));
        loaded.stream().filter(chunk -> !before.contains(chunk)).sorted().forEach(chunk -> changed(chunk, true));
    }

    private void changed(ChunkPos chunk, boolean isLoaded) {
        if (isLoaded) {
            level.entities.startLoading(chunk);
        } else {
            level.blocks.unload(chunk, !level.server.isSavingOff);
            level.entities.unload(chunk);
        }
        level.ifOpen(groups -> groups.simulation().chunkChanged(chunk.x(), chunk.z()));
    }

    private record View(ChunkPos centre, int distance) {}
}
