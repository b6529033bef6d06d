package dev.zarith.core.server.assembly;

import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Crew;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;

/** Keeps everyone on their spot of a build that turns and shifts as it returns to the world. */
final class Disembarking {
    private Disembarking() {}

    /** Notes who is aboard. Run the result once the blocks are in the world and the group is gone. */
    static Runnable prepare(GroupHost host, ServerGroup group, Landing landing) {
        ServerRiders riders = host.riders();
        if (riders == null || landing.blocks().isEmpty()) {
            return () -> {};
        }
        Landed any = landing.blocks().getFirst();
        Rotation heading = Rotation.about(new Vec3(0, -1, 0), landing.quarterTurns() * Math.PI / 2);
        Vec3 origin =
                any.world().centre().minus(heading.apply(any.block().position().centre()));
        Crew crew = riders.crewOf(group.id(), group.bounds(), new Pose(origin, heading));
        return () -> {
            // A client that still had the group would be pushed about by it.
            host.flush();
            crew.disembark();
        };
    }
}
