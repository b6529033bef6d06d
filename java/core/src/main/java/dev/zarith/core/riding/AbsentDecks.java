package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Changes;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;

/** The bounds of the groups that are not loaded, each under a key of the caller's. */
public final class AbsentDecks {
    /** An entity this many blocks above a group may be in a jump from it. */
    private static final double JUMP = 1.5;

    private static final double SOLE = 0.05;

    private final Vicinity bounds = new Vicinity();

    public void add(int key, WorldBox box) {
        bounds.apply(new Changes(Map.of(key, box), new int[0], List.of()));
    }

    public void remove(int key) {
        bounds.apply(new Changes(Map.of(), new int[] {key}, List.of()));
    }

    public boolean reachInto(WorldBox box) {
        return bounds.meets(box);
    }

    boolean isEmpty() {
        return bounds.isEmpty();
    }

    /** Whether an entity may rest on one of them. One that stands on the world does not. */
    boolean mayHold(Rider rider) {
        if (isEmpty() || rider.body().role() != BodyPort.Role.OWN) {
            return false;
        }
        WorldBox box = rider.surroundings(0);
        if (!bounds.meets(new WorldBox(box.min().minus(new Vec3(0, JUMP, 0)), box.max()))) {
            return false;
        }
        WorldBox sole = new WorldBox(
                box.min().minus(new Vec3(0, SOLE, 0)),
                new Vec3(box.max().x(), box.min().y(), box.max().z()));
        return rider.body().terrain(sole).stream().noneMatch(sole::intersects);
    }
}
