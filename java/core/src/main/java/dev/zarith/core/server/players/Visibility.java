package dev.zarith.core.server.players;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.TrackingCalls;
import dev.zarith.core.bridge.generated.TrackingCalls.Sighting;
import dev.zarith.core.bridge.generated.TrackingCalls.Viewpoint;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.text.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps the game's entity tracking in step with the library's. The library decides what each player sees, and the game
 * pairs a group's entity with a player exactly when {@link #shows} says so. Pairing then starts the group's payloads.
 */
public final class Visibility implements GroupFeature {
    /** The system property that limits how many blocks one player without the mod is shown. */
    public static final String BUDGET_PROPERTY = "zarith.vanillaBlocks";

    private static final int DEFAULT_BUDGET = 2048;
    private static final int REVIEW_TICKS = 20;

    private final GroupHost host;
    private final PlayerLink link;
    private final Map<Integer, Watcher> watchers = new HashMap<>();
    private int ticksSinceReview;
    private boolean hasSightings;

    public Visibility(GroupHost host, PlayerLink link) {
        this.host = host;
        this.link = link;
    }

    /** The client of a player without the mod would disconnect on meeting our entity type. */
    @Override
    public boolean shows(ServerGroup group, PlayerPort player) {
        Watcher watcher = watchers.get(player.id());
        return watcher != null
                && watcher.hasMod
                && watcher.seen.contains(group.id())
                && !group.entity().hidesFrom(player);
    }

    /** Before the library's tick. A player who has respawned keeps their id, and with it what they see. */
    public void prepare(List<ViewerPort> viewers) {
        watchers.values().forEach(watcher -> watcher.isListed = false);
        List<Viewpoint> views = new ArrayList<>();
        for (ViewerPort viewer : viewers) {
            PlayerPort player = viewer.asPlayer();
            Watcher watcher = watchers.computeIfAbsent(player.id(), _ -> welcome(viewer));
            watcher.viewer = viewer;
            watcher.isListed = true;
            link.meet(player);
            if (!watcher.hasMod) {
                link.sendGamePackets(viewer);
            }
            if (Double.isFinite(player.eye().length())) {
                views.add(new Viewpoint(player.id(), player.eye(), player.reach(), viewer.viewDistance()));
            }
        }
        watchers.values().removeIf(watcher -> !watcher.viewer.asPlayer().isPresent());
        if (!views.isEmpty()) {
            host.server().tracking().setViewpoints(views);
        }
    }

    public void sightingsWait() {
        hasSightings = true;
    }

    /** After the library's tick, once the entities stand where their groups are. */
    public void follow() {
        if (watchers.isEmpty()) {
            return;
        }
        if (hasSightings) {
            hasSightings = false;
            TrackingCalls tracking = host.server().tracking();
            for (Sighting next = tracking.pollSighting(); next != null; next = tracking.pollSighting()) {
                Watcher watcher = watchers.get(next.player());
                if (watcher != null) {
                    actOn(next, watcher);
                }
            }
            link.flush();
        }
        watchers.values().forEach(this::keepVehicleTicking);
        ticksSinceReview = (ticksSinceReview + 1) % REVIEW_TICKS;
        if (ticksSinceReview == 0) {
            watchers.values().forEach(this::keepLongGroupsLoaded);
            watchers.values().forEach(this::reviewHiding);
        }
    }

    private Watcher welcome(ViewerPort viewer) {
        Watcher watcher = new Watcher(viewer);
        if (!watcher.hasMod) {
            try {
                int budget = Math.max(0, Integer.getInteger(BUDGET_PROPERTY, DEFAULT_BUDGET));
                host.server().tracking().addVanillaPlayer(viewer.asPlayer().id(), viewer.protocol(), budget);
            } catch (BridgeException refused) {
                watcher.isBlind = true;
                Log.warn("A player without Zarith sees no groups: " + refused.getMessage());
            }
        }
        return watcher;
    }

    private void actOn(Sighting sighting, Watcher watcher) {
        if (sighting.sees()) {
            watcher.seen.add(sighting.group());
        } else {
            watcher.seen.remove(sighting.group());
            watcher.shown.remove(sighting.group());
        }
        ServerGroup group = host.index().find(sighting.group());
        if (group == null || watcher.isBlind) {
            return;
        }
        PlayerPort player = watcher.viewer.asPlayer();
        if (watcher.hasMod) {
            // The game unlists a dead player, and asks about every entity when they respawn.
            if (watcher.isListed) {
                group.entity().reviewPairing(player);
            }
        } else if (sighting.sees()) {
            show(group, watcher);
        } else {
            host.server().stopTracking(sighting.player(), sighting.group());
        }
    }

    /** The game asks again for the entities that it pairs, but a player without the mod is never paired. */
    private void reviewHiding(Watcher watcher) {
        if (!watcher.hasMod && !watcher.isBlind) {
            watcher.seen.stream()
                    .map(host.index()::find)
                    .filter(Objects::nonNull)
                    .forEach(group -> show(group, watcher));
        }
    }

    private void show(ServerGroup group, Watcher watcher) {
        PlayerPort player = watcher.viewer.asPlayer();
        if (group.entity().hidesFrom(player)) {
            if (watcher.shown.remove(group.id())) {
                host.server().stopTracking(player.id(), group.id());
            }
        } else if (watcher.shown.add(group.id())) {
            host.server().startTracking(player.id(), group.id());
        }
    }

    /** A passenger moves and dismounts only in the vehicle's tick, and a ship's middle may be far from its helm. */
    private void keepVehicleTicking(Watcher watcher) {
        ServerGroup group = host.index().find(watcher.viewer.rootVehicle());
        if (group != null) {
            group.entity().keepTicking();
        }
    }

    /** A group unloads with the chunk of its entity, which may be far beyond the part that a player sees. */
    private void keepLongGroupsLoaded(Watcher watcher) {
        Vec3 eye = watcher.viewer.asPlayer().eye();
        int view = watcher.viewer.viewDistance() * 16;
        for (int id : watcher.seen) {
            ServerGroup group = host.index().find(id);
            Vec3 away = group == null ? Vec3.ZERO : group.entity().position().minus(eye);
            if (group != null && Math.max(Math.abs(away.x()), Math.abs(away.z())) > view) {
                group.entity().keepLoaded();
            }
        }
    }

    private static final class Watcher {
        final boolean hasMod;
        final Set<Integer> seen = new HashSet<>();
        /** For a player without the mod, those of {@link #seen} that do not hide. */
        final Set<Integer> shown = new HashSet<>();

        ViewerPort viewer;
        /** Whether the level lists the player in this tick. */
        boolean isListed;
        /** Whether the library has no packets for the player's version. */
        boolean isBlind;

        Watcher(ViewerPort viewer) {
            this.viewer = viewer;
            hasMod = viewer.hasMod();
        }
    }
}
