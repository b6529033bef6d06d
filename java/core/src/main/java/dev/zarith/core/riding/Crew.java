package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.BodyPort.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Those on a group that leaps from one pose to another, each with the place that keeps them on their spot. */
public final class Crew {
    private final RidingCalls library;
    private final Berths berths;
    private final @Nullable UUID group;
    private final Pose from;
    private final Pose to;
    private final List<Member> members = new ArrayList<>();

    Crew(RidingCalls library, Berths berths, @Nullable UUID group, Pose from, Pose to) {
        this.library = library;
        this.berths = berths;
        this.group = group;
        this.from = from;
        this.to = to;
    }

    /** Puts them on the build, once that stands in the world. Those who are logged out will come back on it. */
    public void disembark() {
        for (Member member : members) {
            berths.forget(member.pilot());
            member.rider.release();
            member.moveTo(Clearance.freePlace(member.rider.body(), member.feet));
            if (member.rider.body().driver() != null) {
                member.rider.escort().awaitEcho();
            }
        }
        if (group != null) {
            berths.saved().dock(group, to);
        }
    }

    public boolean has(int entity) {
        return members.stream().anyMatch(member -> member.rider.body().id() == entity);
    }

    /** Hands over each of them but the players and what those steer, with its place and the degrees that it turns. */
    public void forEachOwn(Mover mover) {
        for (Member member : members) {
            if (member.rider.body().role() == Role.OWN) {
                member.rider.release();
                member.rider.body().setVelocity(Vec3.ZERO);
                mover.move(member.rider.body(), member.feet, member.carried.yaw());
            }
        }
    }

    void follow() {
        for (Member member : members) {
            berths.boardAgain(member.pilot());
            member.moveTo(member.feet);
        }
    }

    /** Adds a player whose client has yet to step aboard, at the spot that is kept for them. */
    void addIfBoarding(Rider player, int id) {
        Rider mover = player.mover();
        Vec3 spot = berths.awaitedSpot(player.body(), id);
        if (spot != null
                && mover.body().role() == Role.REPLAYED
                && !has(mover.body().id())) {
            add(mover, from.toWorld(spot));
        }
    }

    void add(Rider rider, Vec3 feet) {
        Carried carried = library.transplant(rider.describe(feet, rider.body().height()), from, to);
        if (carried != null) {
            members.add(new Member(rider, feet.plus(carried.shift()), carried));
        }
    }

    public interface Mover {
        void move(BodyPort body, Vec3 feet, double turnDegrees);
    }

    private record Member(Rider rider, Vec3 feet, Carried carried) {
        /** The player who steers it, or else itself. */
        BodyPort pilot() {
            return Objects.requireNonNullElse(rider.body().driver(), rider).body();
        }

        void moveTo(Vec3 place) {
            rider.escort().letGo();
            rider.body().setVelocity(carried.velocity());
            rider.body().teleport(place, carried.yaw());
        }
    }
}
