package dev.zarith.core.server.physics;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.AbsentDecks;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.ViewerPort;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.UUID;

/**
 * Where the level's unloaded groups are. A group unloads with one chunk but may reach into many, so the groups, mobs
 * and
 * items there wait for it.
 */
public final class Absences implements GroupFeature {
    /** Thousands take turns, so that a tick costs the same. */
    private static final int CHECKS_PER_TICK = 64;

    /** A group that is still missing this many ticks after its chunk's entities came is not going to come. */
    private static final int PATIENCE = 20;

    private final GroupHost host;
    private final AbsentDecks decks;
    private final SequencedMap<UUID, Absence> absent = new LinkedHashMap<>();
    private final List<UUID> returned = new ArrayList<>();
    private int lastKey;
    private long ticks;

    public Absences(GroupHost host, AbsentDecks decks) {
        this.host = host;
        this.decks = decks;
    }

    /** When the level opens, all that the store knows there are absent. */
    public void start() {
        host.store().records().stream()
                .filter(known -> host.library().isUsable()
                        && known.dimension().equals(host.level().name()))
                .forEach(known -> add(known.uuid(), known.place(), known.bounds()));
    }

    @Override
    public void unloading(ServerGroup group) {
        add(group.entity().uuid(), group.entity().position(), group.bounds());
    }

    /** Entities meet its deck only after the library's next tick. */
    @Override
    public void loaded(ServerGroup group) {
        returned.add(group.entity().uuid());
    }

    /** Whether an unloaded group reaches into a box. */
    public boolean reachInto(WorldBox box) {
        return decks.reachInto(box);
    }

    /** Call it before the library's tick. */
    public void tick(List<ViewerPort> viewers) {
        ticks++;
        returned.forEach(this::remove);
        returned.clear();
        for (int left = Math.min(absent.size(), CHECKS_PER_TICK); left > 0; left--) {
            UUID group = absent.firstEntry().getKey();
            Absence absence = absent.firstEntry().getValue();
            absent.putLast(group, absence);
            if (!host.level().hasEntitiesAt(Pos.containing(absence.place))) {
                absence.dueSince = Long.MAX_VALUE;
                if (viewers.stream().anyMatch(absence::isInSightOf)) {
                    host.level().storage().request(Column.of(absence.place));
                }
            } else {
                absence.dueSince = Math.min(absence.dueSince, ticks);
                if (ticks - absence.dueSince >= PATIENCE && !isOnItsWay(group)) {
                    remove(group);
                }
            }
        }
    }

    /** An entity loads its blocks on first use, which may be long in coming where nothing ticks. */
    private boolean isOnItsWay(UUID group) {
        Integer id = host.level().riding().idOf(group);
        return id != null && host.index().find(id) == null;
    }

    private void add(UUID group, Vec3 place, WorldBox bounds) {
        remove(group);
        returned.remove(group);
        Absence absence = new Absence(++lastKey, place, bounds);
        absent.put(group, absence);
        decks.add(absence.key, bounds);
        host.server().physics().setAbsent(bounds.min(), bounds.max(), true);
    }

    private void remove(UUID group) {
        Absence absence = absent.remove(group);
        if (absence != null) {
            decks.remove(absence.key);
            host.server().physics().setAbsent(absence.bounds.min(), absence.bounds.max(), false);
        }
    }

    private static final class Absence {
        final int key;
        final Vec3 place;
        final WorldBox bounds;

        /** The tick since which its chunk has had its entities. */
        long dueSince = Long.MAX_VALUE;

        Absence(int key, Vec3 place, WorldBox bounds) {
            this.key = key;
            this.place = place;
            this.bounds = bounds;
        }

        /** Whoever sees the end of a long ship must not find it missing, and all around it stuck. */
        boolean isInSightOf(ViewerPort viewer) {
            double view = viewer.viewDistance() * 16;
            return bounds.intersects(WorldBox.around(viewer.asPlayer().eye(), new Vec3(view, view, view)));
        }
    }
}
