package dev.zarith.core.server.players;

import dev.zarith.core.bridge.generated.RightsCalls;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Consents.Way;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps those who may not move a group from pushing it, ramming it or staying at its helm. */
public final class Guard implements GroupFeature {
    private static final int HINT_TICKS = 100;

    /** The library goes by an answer about an approach for at most this many ticks. */
    private static final int APPROACH_TICKS = 200;

    /** The library forgets a driver after 40 ticks. */
    private static final int DRIVER_TICKS = 10;

    private final GroupHost host;
    private final Map<UUID, Long> hints = new HashMap<>();

    /** By group, whom the library has been told may push it, and when. */
    private final Map<Integer, Map<@Nullable UUID, Long>> approaches = new HashMap<>();

    /** By group, when they were last checked. */
    private final Map<Integer, List<Passenger>> passengers = new HashMap<>();

    /** By group, who drove it then. */
    private final Map<Integer, Integer> drivers = new HashMap<>();

    private final Offers offers = new Offers();
    private boolean isLibraryTold;

    public Guard(GroupHost host) {
        this.host = host;
    }

    public Offers offers() {
        return offers;
    }

    /** The groups that had passengers when their entities last ticked. */
    public Set<Integer> occupied() {
        return passengers.keySet();
    }

    /** Settles the push or the landing that a player's last packet has asked for, if any. */
    public void settleTouch(PlayerPort player) {
        Integer id = rights().touched(player.id());
        if (id != null) {
            ServerGroup group = host.index().find(id);
            if (rights().settleTouch(
                            player.id(),
                            group != null && group.membership().consents().allows(Way.TOUCH, Actor.of(player)))) {
                rights().handleGroup(id, player.uuid());
            }
        }
    }

    /** A group that {@code actor} answers for is about to push this one. */
    public void approached(int id, @Nullable UUID actor) {
        ServerGroup group = host.index().find(id);
        boolean allows = group != null && mayApproach(group, actor);
        rights().allowApproach(id, actor, allows);
        if (allows) {
            approaches.computeIfAbsent(id, _ -> new HashMap<>()).put(actor, now());
        }
    }

    /** Tells a player who has tried to use a locked ship whose it is, but not at each click. */
    public void explainLock(PlayerPort player, ServerGroup group) {
        hints.values().removeIf(time -> age(time) >= HINT_TICKS);
        if (hints.containsKey(player.uuid())
                || !group.isActive()
                || group.entity().passengers().stream().anyMatch(seated -> seated.entity() == player.id())) {
            return;
        }
        try {
            new Access(group).requireOpen(player);
        } catch (Refusal locked) {
            hints.put(player.uuid(), now());
            player.tell(locked.reason());
        }
    }

    @Override
    public void spawned(ServerGroup group) {
        if (!isLibraryTold) {
            isLibraryTold = true;
            rights().guardGroups();
        }
    }

    @Override
    public void loaded(ServerGroup group) {
        spawned(group);
    }

    /** A passenger moves up when the driver leaves, and a driver may be struck off the crew. */
    @Override
    public void entityTicked(ServerGroup group) {
        List<Passenger> seated = group.entity().passengers();
        if (seated.isEmpty()) {
            forgetSeats(group);
        } else if (!seated.equals(passengers.put(group.id(), seated)) || now() % DRIVER_TICKS == 0) {
            checkDriver(group);
        }
        reviewApproaches(group);
    }

    @Override
    public void despawning(ServerGroup group) {
        approaches.remove(group.id());
        forgetSeats(group);
    }

    private void forgetSeats(ServerGroup group) {
        passengers.remove(group.id());
        drivers.remove(group.id());
    }

    /** Null if nobody has the driver's seat. */
    public static @Nullable PlayerPort driverOf(GroupHost host, ServerGroup group) {
        VehicleStatus vehicle = group.active().vehicles().status(group.id());
        Vec3 wheel = vehicle == null ? null : vehicle.seat();
        if (vehicle == null || wheel == null) {
            return null;
        }
        List<Passenger> all = group.entity().passengers();
        Integer lead = group.seating().leadOf(all);
        return all.stream()
                .filter(seated -> vehicle.helm() == null
                        ? Objects.equals(lead, seated.entity())
                        : seated.seat().minus(wheel).length() < 0.01)
                .findFirst()
                .map(seated -> host.level().player(seated.entity()))
                .orElse(null);
    }

    private void checkDriver(ServerGroup group) {
        PlayerPort driver = driverOf(host, group);
        Integer last = drivers.remove(group.id());
        while (driver != null && !mayDrive(driver, group, last)) {
            group.entity().dismount(driver.id());
            explainLock(driver, group);
            PlayerPort next = driverOf(host, group);
            // A mod may keep them from standing up.
            driver = next == null || next.id() == driver.id() ? null : next;
        }
        if (driver != null) {
            drivers.put(group.id(), driver.id());
            rights().handleGroup(group.id(), driver.uuid());
            if (group.membership().title().isEvicted()) {
                group.membership().title().setEvicted(false);
            }
        }
    }

    /** Claims are asked of one who takes the wheel, but do not throw out one who drives into them. */
    private static boolean mayDrive(PlayerPort driver, ServerGroup group, @Nullable Integer last) {
        Access access = new Access(group);
        return Objects.equals(last, driver.id())
                ? access.isOpenTo(Actor.of(driver))
                : access.mayMove(Actor.of(driver)) && group.isActive();
    }

    /** Takes a yes back before the library's next step, if the land has been claimed since. */
    private void reviewApproaches(ServerGroup group) {
        // A claim mod may end the group while it is asked.
        Map<@Nullable UUID, Long> allowed = approaches.remove(group.id());
        if (allowed == null) {
            return;
        }
        allowed.entrySet().removeIf(entry -> {
            boolean isOver = age(entry.getValue()) > APPROACH_TICKS || !mayApproach(group, entry.getKey());
            if (isOver) {
                rights().allowApproach(group.id(), entry.getKey(), false);
            }
            return isOver;
        });
        if (!allowed.isEmpty() && group.isActive()) {
            approaches.put(group.id(), allowed);
        }
    }

    private boolean mayApproach(ServerGroup group, @Nullable UUID actor) {
        return group.membership().consents().allows(Way.APPROACH, Actor.of(host.level(), actor));
    }

    private long age(long time) {
        return Math.abs(now() - time);
    }

    private long now() {
        return host.level().gameTime();
    }

    private RightsCalls rights() {
        return host.server().rights();
    }
}
