package dev.zarith.scene;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.stream.Stream;

/** The steps that move a group as another mod could. */
final class GroupSteps {
    /** Poses reach a client rounded. */
    private static final double SAME_PLACE = 2e-3;

    private GroupSteps() {}

    static Step.Action pin(Stage stage, Words words) {
        Groups.Numbered pinned = stage.groups.get(words.count("N"));
        double yaw = words.number("YAW");
        double roll = words.isEmpty() ? 0 : words.number("ROLL");
        return () -> {
            ServerGroup group = pinned.group();
            Rotation rotation = Rotation.about(new Vec3(0, -1, 0), Math.toRadians(yaw))
                    .after(Rotation.about(new Vec3(0, 0, 1), Math.toRadians(roll)));
            Vec3 middle = pinned.middle();
            Pose pose = new Pose(middle.minus(rotation.apply(group.pose().toLocal(middle))), rotation);
            group.body().setSimulated(false);
            group.teleport(pose);
            stage.game.catchUp(1);
            stage.settle(
                    (view, other) -> !other.equals(group) || isSame(view.pose().toPose(), pose));
        };
    }

    static Step.Action release(Stage stage, Words words) {
        ServerGroup group = stage.groups.get(words.count("N")).group();
        Vec3 velocity = words.isEmpty() ? Vec3.ZERO : words.point();
        return () -> {
            group.body().setSimulated(true);
            group.body().setVelocity(velocity, Vec3.ZERO);
        };
    }

    private static boolean isSame(Pose drawn, Pose pose) {
        return Stream.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 0, 1))
                .allMatch(
                        point -> drawn.toWorld(point).minus(pose.toWorld(point)).length() < SAME_PLACE);
    }
}
