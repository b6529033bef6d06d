package dev.zarith.core.server.arrows;

import dev.zarith.core.bridge.generated.ArrowsCalls;
import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowEvent;
import dev.zarith.core.bridge.generated.ArrowsCalls.Strike;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.ArrowPort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The projectiles of one level, where they meet its groups. */
public final class Arrows {
    private final GroupHost host;
    /** Those that the library has a pin for, by entity id. */
    private final Map<Integer, StuckArrow> pinned = new TreeMap<>();

    private final List<Consumer<ProjectileHit>> listeners = new ArrayList<>();

    public Arrows(GroupHost host) {
        this.host = host;
    }

    /**
     * The group that a projectile meets in this tick, if any.
     *
     * @param to where the flight ends, or where it meets the world or an entity
     * @param age the projectile's ticks so far, this one included
     */
    public @Nullable Strike strike(Vec3 from, Vec3 to, int age) {
        boolean isFinite = Double.isFinite(from.minus(to).length());
        return isFinite && host.library().isUsable() && !host.index().isEmpty()
                ? pins().strike(from, to, age <= 1)
                : null;
    }

    /** The listener hears of every hit from now on, after those before it. It may edit or end the group. */
    public void onHit(Consumer<ProjectileHit> listener) {
        listeners.add(listener);
    }

    /** Call it when the game has settled on a strike, before the projectile stops. */
    public void hit(ProjectilePort projectile, Strike strike) {
        ServerGroup group = host.index().find(strike.pin().group());
        if (group == null) {
            return;
        }
        Actor shooter = Actor.of(host.level(), projectile.shooter());
        ProjectileHit hit = new ProjectileHit(
                group, strike.block(), strike.face(), strike.point(), projectile.motion(), shooter, projectile);
        for (Consumer<ProjectileHit> listener : List.copyOf(listeners)) {
            if (group.isActive()) {
                host.library().survive(() -> listener.accept(hit));
            }
        }
    }

    /** Pins an arrow that the game has just stopped at a strike. The arrow keeps the result. */
    public @Nullable StuckArrow stick(ArrowPort arrow, Strike strike) {
        ServerGroup group = host.index().find(strike.pin().group());
        if (group == null || !arrow.isLodged()) {
            return null;
        }
        StuckArrow stuck = new StuckArrow(
                arrow,
                entities().uuidOf(strike.pin().group()),
                new StuckArrow.Socket(strike.pin().point(), strike.pin().heading(), strike.block()));
        stuck.join(this, group);
        return stuck;
    }

    public void follow(ArrowEvent event) {
        StuckArrow stuck = pinned.get(event.arrow());
        if (stuck != null) {
            stuck.follow(this, event);
        }
    }

    /** For after the events of the library's tick. */
    public void tick() {
        for (int arrow : List.copyOf(pinned.keySet())) {
            StuckArrow stuck = pinned.get(arrow);
            if (stuck != null && !stuck.settle(host.level())) {
                pinned.remove(arrow);
                pins().unpin(arrow);
            }
        }
    }

    @Nullable
    ServerGroup find(@Nullable Integer id) {
        return id == null ? null : host.index().find(id);
    }

    RidingPort entities() {
        return host.level().riding();
    }

    void add(int arrow, StuckArrow stuck) {
        pinned.put(arrow, stuck);
    }

    ArrowsCalls pins() {
        return host.server().arrows();
    }
}
