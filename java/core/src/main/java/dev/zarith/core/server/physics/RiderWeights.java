package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.generated.FloatingCalls.RiderWeight;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pose;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Scales;
import dev.zarith.core.riding.Scales.Standing;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Consents.Way;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has those who stand or sit on a group weigh on it, if they may move it. */
final class RiderWeights {
    private static final int EVERY_TICKS = 4;

    private final GroupHost host;
    private int ticks;
    private boolean isAnyWeighed;

    RiderWeights(GroupHost host) {
        this.host = host;
    }

    /** {@code occupied} are the groups that have passengers. */
    void tick(Scales scales, Set<Integer> occupied) {
        if (++ticks % EVERY_TICKS != 0) {
            return;
        }
        List<Standing> standing = scales.read();
        List<RiderWeight> all = new ArrayList<>();
        if (host.setting(ServerConfig.RIDER_WEIGHT)) {
            Map<Integer, Pose> poses = new HashMap<>();
            for (Standing one : standing) {
                ServerGroup group = host.index().find(one.group());
                if (group != null && counts(group, host.level().player(one.player()))) {
                    Pose pose = poses.computeIfAbsent(one.group(), _ -> group.pose());
                    all.add(new RiderWeight(one.group(), pose.toLocal(one.feet()), one.kilograms()));
                }
            }
            List.copyOf(occupied).forEach(id -> addSeated(id, all));
        }
        all.removeIf(one -> !Double.isFinite(one.spot().length() + one.kilograms()));
        if (isAnyWeighed || !all.isEmpty()) {
            host.server().floating().weighRiders(all);
        }
        isAnyWeighed = !all.isEmpty();
    }

    private void addSeated(int id, List<RiderWeight> all) {
        ServerGroup group = host.index().find(id);
        for (Passenger seated : host.index().passengers(id)) {
            Rider rider = host.level().riding().rider(seated.entity());
            PlayerPort player = host.level().player(seated.entity());
            if (group != null && rider != null && counts(group, player)) {
                all.add(new RiderWeight(id, seated.seat(), Scales.weigh(rider.body(), player != null)));
            }
        }
    }

    private boolean counts(ServerGroup group, @Nullable PlayerPort player) {
        return group.isActive()
                && group.body().isSimulated()
                && group.membership().consents().allows(Way.NUDGE, Actor.orNobody(host.level(), player));
    }
}
