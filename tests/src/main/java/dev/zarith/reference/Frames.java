package dev.zarith.reference;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Camera;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One group's part of a frame, for code that has a client and no game. */
public final class Frames {
    private Frames() {}

    /** Updates the group with no time limit, and lists what to draw. Null until it has arrived whole. */
    public static @Nullable GroupVertices of(
            NativeClient client, int group, double partialTick, @Nullable Camera camera) {
        GroupVertices vertices = client.update(group, null);
        if (vertices != null) {
            client.draw(vertices, partialTick, camera);
        }
        return vertices;
    }

    public static @Nullable Hit pick(NativeClient client, Vec3 eye, Vec3 look, double reach, double partialTick) {
        return client.pick(eye.x(), eye.y(), eye.z(), look.x(), look.y(), look.z(), reach, partialTick);
    }

    /** How many quads the last update wrote in all. */
    public static int changedQuads(GroupVertices vertices) {
        int quads = 0;
        for (int change = 0; change < vertices.changeCount(); change++) {
            quads += vertices.changeQuads(change);
        }
        return quads;
    }
}
