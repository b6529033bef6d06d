package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bridge.generated.RidingCalls.Carried;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Those on a group that leaps from one pose to another, each with the place that keeps them on their spot. */
public final class Crew {
    private final RidingCalls library;
    private final Pose from;
    private final Pose to;
    private final List<Member> members = new ArrayList<>();

    Crew(RidingCalls library, Pose from, Pose to) {
        this.library = library;
        this.from = from;
        this.to = to;
    }

    /** Puts them on the build, once that stands in the world. */
    public void disembark() {
        for (Member member : members) {
            member.rider.release();
            member.moveTo(Clearance.freePlace(member.rider.body(), member.feet));
            if (member.rider.body().driver() != null) {
                member.rider.escort().awaitEcho();
            }
        }
    }

    public boolean has(int entity) {
        return members.stream().anyMatch(member -> member.rider.body().id() == entity);
    }

    void follow() {
        members.forEach(member -> member.moveTo(member.feet));
    }

    void add(Rider rider, Vec3 feet) {
        Carried carried = library.transplant(rider.describe(feet, rider.body().height()), from, to);
        if (carried != null) {
            members.add(new Member(rider, feet.plus(carried.shift()), carried));
        }
    }

    private record Member(Rider rider, Vec3 feet, Carried carried) {
        void moveTo(Vec3 place) {
            rider.escort().letGo();
            rider.body().setVelocity(carried.velocity());
            rider.body().teleport(place, carried.yaw());
        }
    }
}
