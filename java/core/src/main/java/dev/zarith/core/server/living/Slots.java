package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Tenant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The places of plots. They lie so far apart that no machine of one reaches another, and a group gets the same one each
 * time if it is free, since some machines remember positions.
 */
final class Slots implements Tenant.Register {
    /** Twice the width of a grid, so that a plot never has to move as it grows. */
    private static final int PITCH = 16_384;

    /** In the middle of a region, since the game makes files for each that it looks into. */
    private static final int CENTRE = PITCH / 2 + 256;

    private static final int ROW = 64;
    private static final int USUAL_HEIGHT = 64;
    private static final int HEADROOM = 16;

    private final Map<Integer, Plot> taken = new HashMap<>();

    /** What takes a group's grid to a free place. Null if the level is not high enough for it. */
    @Nullable
    Pos offsetFor(UUID group, Span bounds, LevelPort level) {
        int lowest = level.minY() - bounds.min().y();
        int highest = level.maxY() - bounds.max().y();
        if (lowest > highest) {
            return null;
        }
        int room = Math.min(HEADROOM, (highest - lowest) / 2);
        int slot = Math.floorMod(group.hashCode(), ROW * ROW);
        while (taken.containsKey(slot)) {
            slot = (slot + 1) % (ROW * ROW);
        }
        return new Pos(
                (slot % ROW - ROW / 2) * PITCH + CENTRE,
                Math.clamp(USUAL_HEIGHT, lowest + room, highest - room),
                (slot / ROW - ROW / 2) * PITCH + CENTRE);
    }

    void take(Pos offset, Plot plot) {
        taken.put(slotAt(offset.x(), offset.z()), plot);
    }

    void free(Pos offset) {
        taken.remove(slotAt(offset.x(), offset.z()));
    }

    @Override
    public @Nullable Tenant at(int x, int z) {
        return taken.get(slotAt(x, z));
    }

    /** A sheep that a dispenser shears drops its wool where it stands in the world, but into the hidden level. */
    @Override
    public boolean launch(Tenant.Newcomer entity) {
        Pos place = Pos.containing(entity.position());
        Plot owner = taken.get(slotAt(place.x(), place.z()));
        if (owner == null || !owner.hasChunkOf(place)) {
            for (Plot plot : taken.values()) {
                if (plot.seesInWorld(entity.position())) {
                    plot.launchInPlace(entity);
                    return true;
                }
            }
        }
        if (owner != null) {
            owner.launch(entity);
        }
        return owner != null;
    }

    private static int slotAt(int x, int z) {
        int column = Math.floorDiv(x, PITCH) + ROW / 2;
        int row = Math.floorDiv(z, PITCH) + ROW / 2;
        return column < 0 || column >= ROW ? -1 : row * ROW + column;
    }
}
