package dev.zarith.core.client.view;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.Arrays;

/** The ropes that hang from a level's groups, as square tubes in two shades of brown. */
public final class Ropes {
    private static final int[] COLOURS = {0xff9c7d55, 0xff74593b};
    /** The floats of four corners. */
    private static final int RING = 12;

    private final NativeClient client;
    private final Light light;
    /** The last ring around a rope, and the next. */
    private final float[] rings = new float[2 * RING];

    private final float[] quad = new float[RING];
    /** Ascending. */
    private int[] groups = {};

    public Ropes(NativeClient client, Light light) {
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

    /** Whether one is drawn in a cell of the world. */
    public boolean reach(Pos cell) {
        boolean[] isFound = {false};
        for (int group : groups) {
            GroupView view = client.view(group, 1);
            if (view != null) {
                Pose pose = view.pose().toPose();
                emit(group, 1, (corners, _, _) -> {
                    for (int at = 0; at < RING; at += 3) {
                        Vec3 corner = new Vec3(corners[at], corners[at + 1], corners[at + 2]);
                        isFound[0] |= Pos.containing(pose.toWorld(corner)).equals(cell);
                    }
                });
            }
        }
        return isFound[0];
    }

    /** Gives quads in the group's grid, as the frame has it, with no allocation. The sink may not call the client. */
    public void emit(int group, double partialTick, Sink sink) {
        ByteReader in = client.scenery().ropes(group, partialTick);
        for (int left = in.count(); left > 0; left--) {
            int brightness = light.at(in.i32(), in.i32(), in.i32());
            int count = in.count() / 4;
            for (int ring = 0; ring < count; ring++) {
                for (int i = 0; i < RING; i++) {
                    rings[i] = rings[RING + i];
                    rings[RING + i] = in.f32();
                }
                for (int side = 0; ring > 0 && side < RING; side += 3) {
                    int beside = (side + 3) % RING;
                    System.arraycopy(rings, side, quad, 0, 3);
                    System.arraycopy(rings, beside, quad, 3, 3);
                    System.arraycopy(rings, RING + beside, quad, 6, 3);
                    System.arraycopy(rings, RING + side, quad, 9, 3);
                    sink.quad(quad, COLOURS[ring % 2], brightness);
                }
            }
        }
    }

    /** The packed light of a cell of the world. */
    public interface Light {
        int at(int x, int y, int z);
    }

    /** Takes the x, y and z of four corners, counterclockwise as seen from outside. The array is reused. */
    public interface Sink {
        void quad(float[] corners, int argb, int light);
    }
}
