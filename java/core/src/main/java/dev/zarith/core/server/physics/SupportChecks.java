package dev.zarith.core.server.physics;

import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.HashSet;
import java.util.Set;

/** Wakes each group that was loaded asleep, since what it rested on may have gone meanwhile. */
public final class SupportChecks implements GroupFeature {
    /** A field of debris wakes little by little, and so never uses up the simulation's budget. */
    private static final int WAKINGS_PER_TICK = 2;

    private final GroupHost host;
    private final Set<ServerGroup> unchecked = new HashSet<>();
    private int wakingsLeft;

    public SupportChecks(GroupHost host) {
        this.host = host;
    }

    @Override
    public void loaded(ServerGroup group) {
        unchecked.add(group);
    }

    /** An entity ticks only with two rings of chunks around it, so the ground that it lay on is there. */
    @Override
    public void entityTicked(ServerGroup group) {
        if (wakingsLeft > 0
                && !unchecked.isEmpty()
                && unchecked.remove(group)
                && group.body().isAsleep()) {
            wakingsLeft--;
            host.server().physics().checkSupport(group.id());
        }
    }

    @Override
    public void despawning(ServerGroup group) {
        unchecked.remove(group);
    }

    public void tick() {
        wakingsLeft = WAKINGS_PER_TICK;
    }
}
