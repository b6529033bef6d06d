package dev.zarith.core.server.attached;

import dev.zarith.core.bridge.generated.AttachedCalls.Attached;
import dev.zarith.core.bridge.generated.AttachedCalls.KeptEntity;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.AttachedPort.Hanging;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.store.Belongings;
import dev.zarith.core.text.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Moves the scheduled ticks of a set of cells, and what hangs on them, into a new group. */
public final class Packing {
    /** How far the middle of the largest painting is from the cells behind it. */
    private static final Vec3 REACH = new Vec3(9, 9, 9);

    private final GroupHost host;
    private final AttachedPort port;
    private final Set<Pos> cells;

    private final List<Hanging> hanging;
    private final List<Tick> ticks;

    /** Changes nothing. There is at least one cell. */
    public Packing(GroupHost host, Set<Pos> cells, @Nullable PlayerPort actor) throws Refusal {
        this.host = host;
        this.cells = cells;
        port = host.level().attached();

        Pos min = cells.iterator().next();
        Pos max = min;
        KeptEntities kept = new KeptEntities(host);
        Pos last = null;
        for (Pos cell : cells) {
            if (cell.x() < min.x() || cell.y() < min.y() || cell.z() < min.z()) {
                min = min.min(cell);
            }
            if (cell.x() > max.x() || cell.y() > max.y() || cell.z() > max.z()) {
                max = max.max(cell);
            }
            // Within a chunk, a cell's neighbours are in the same one.
            boolean isInner = (cell.x() + 1 & 15) > 1 && (cell.z() + 1 & 15) > 1;
            if (isInner && last != null && last.x() >> 4 == cell.x() >> 4 && last.z() >> 4 == cell.z() >> 4) {
                continue;
            }
            last = cell;
            for (Side side : Side.AROUND) {
                kept.requireLoaded(cell.beside(side));
            }
        }
        WorldBox box = new WorldBox(min.corner().minus(REACH), max.corner().plus(REACH));
        Set<UUID> allowed = new HashSet<>();
        for (Hanging entity : port.hangingIn(box)) {
            List<Pos> holders = holders(entity);
            if (!holders.isEmpty()) {
                Pos cell = Pos.containing(entity.place());
                kept.requireLoaded(cell);
                Protection.require(actor, cell, host.level().state(holders.getFirst()));
                allowed.add(entity.uuid());
            }
        }
        // Read anew, since other mods have had their say.
        hanging = port.hangingIn(box).stream()
                .filter(entity -> allowed.contains(entity.uuid()))
                .toList();
        ticks = port.ticks(cells);
    }

    /** Copies them into the group, whose grid begins at {@code origin}. */
    public void stow(ServerGroup group, Pos origin) {
        KeptEntities kept = new KeptEntities(host);
        List<KeptEntity> entities = hanging.stream()
                .map(entity -> kept.current(
                        entity.place().minus(origin.corner()),
                        holders(entity).stream().map(cell -> cell.minus(origin)).toList(),
                        entity.data()))
                .toList();
        List<Tick> aboard = ticks.stream()
                .map(tick -> Ticks.moved(tick, tick.position().minus(origin)))
                .toList();
        try {
            host.server().attached().attach(group.id(), new Attached(aboard, entities));
        } catch (RuntimeException refused) {
            group.discard();
            throw refused;
        }
    }

    public Belongings belongings() {
        return new Belongings(
                List.of(),
                hanging.stream()
                        .map(entity -> new Belongings.Leaving(entity.uuid(), entity.place()))
                        .toList(),
                List.of());
    }

    /** Takes them out of the world. */
    public void clear() {
        hanging.forEach(entity -> port.takeDown(entity.uuid()));
        ticks.stream().filter(tick -> !tick.isFluid()).forEach(tick -> port.cancelTicks(tick.position()));
    }

    /** A painting that the set cuts comes along, as it could not stay. */
    private List<Pos> holders(Hanging entity) {
        return KeptEntities.wall(entity.shape()).stream()
                .filter(cells::contains)
                .toList();
    }
}
