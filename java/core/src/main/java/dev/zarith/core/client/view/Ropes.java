package dev.zarith.core.client.view;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.generated.SceneryCalls.DrawnRope;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** The ropes that hang from a level's groups, as square tubes in two shades of brown. */
public final class Ropes {
    private static final double HALF_WIDTH = 0.05;
    private static final int[] COLOURS = {0xff9c7d55, 0xff74593b};

    private final NativeClient client;
    private final ToIntFunction<Pos> light;
    /** Ascending. */
    private int[] groups = {};

    public Ropes(NativeClient client, ToIntFunction<Pos> light) {
        this.client = client;
        this.light = light;
    }

    public void tick() {
        groups = client.scenery().ropedGroups();
    }

    /** As of the last tick. */
    public boolean hangFrom(int group) {
        return Arrays.binarySearch(groups, group) >= 0;
    }

    /** Gives quads in the group's grid, as the frame has it. */
    public void emit(int group, double partialTick, Sink sink) {
        GroupView view = client.view(group, partialTick);
        if (view == null) {
            return;
        }
        Pose pose = view.pose().toPose();
        for (DrawnRope rope : client.scenery().ropes(group, partialTick)) {
            List<Vec3> points = rope.points();
            int brightness = light.applyAsInt(Pos.containing(points.getFirst()));
            Vec3 across = pose.directionToLocal(across(points.getLast().minus(points.getFirst())));
            List<Vec3> local = points.stream().map(pose::toLocal).toList();
            Vec3[] last = ring(local, 0, across);
            for (int part = 1; part < local.size(); part++) {
                Vec3[] next = ring(local, part, across);
                for (int side = 0; side < 4; side++) {
                    int beside = (side + 1) % 4;
                    sink.quad(last[side], last[beside], next[beside], next[side], COLOURS[part % 2], brightness);
                }
                last = next;
            }
        }
    }

    /** Level, and square to the upright plane that a rope hangs in. */
    private static Vec3 across(Vec3 span) {
        double length = Math.hypot(span.x(), span.z());
        return length < 1e-6 ? new Vec3(1, 0, 0) : new Vec3(-span.z() / length, 0, span.x() / length);
    }

    /** The tube's corners around one point, counterclockwise as seen from further along. */
    private static Vec3[] ring(List<Vec3> points, int index, Vec3 across) {
        Vec3 along = points.get(Math.min(index + 1, points.size() - 1)).minus(points.get(Math.max(index - 1, 0)));
        Vec3 side = across.times(HALF_WIDTH);
        Vec3 up = along.times(1 / Math.max(along.length(), 1e-9)).cross(side);
        Vec3 middle = points.get(index);
        return new Vec3[] {middle.plus(side), middle.plus(up), middle.minus(side), middle.minus(up)};
    }

    /** Takes quads whose corners run counterclockwise as seen from outside. */
    public interface Sink {
        void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, int argb, int light);
    }
}
