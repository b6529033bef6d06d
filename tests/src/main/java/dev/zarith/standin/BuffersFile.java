package dev.zarith.standin;

import dev.zarith.core.block.Layer;
import dev.zarith.core.bridge.DrawList;
import dev.zarith.core.bridge.GroupVertices;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Collects vertex buffers in the file that {@code zarith render --buffers} draws. */
public final class BuffersFile {
    private static final int VERSION = 1;

    private final ByteWriter meshes = new ByteWriter();
    private int meshCount;

    /** Adds what a group's last draw list holds, at its drawn pose. The camera need not hold {@code scenery}. */
    public BuffersFile add(GroupVertices group, boolean scenery) {
        DrawList list = group.drawList();
        Pose pose = list.pose().toPose();
        Rotation turn = pose.rotation();
        pose.origin().write(meshes.bool(scenery));
        meshes.f32((float) turn.x()).f32((float) turn.y()).f32((float) turn.z()).f32((float) turn.w());
        for (Layer layer : Layer.ALL) {
            meshes.varint(list.quadsIn(layer) * GroupVertices.QUAD_BYTES);
            for (int range = 0; range < list.size(); range++) {
                if (list.layer(range) == layer) {
                    meshes.bytes(
                            group.buffer(),
                            list.firstQuad(range) * GroupVertices.QUAD_BYTES,
                            list.quads(range) * GroupVertices.QUAD_BYTES);
                }
            }
        }
        meshCount++;
        return this;
    }

    /** Writes the meshes as one frame. */
    public void write(Path file) throws IOException {
        ByteWriter head = new ByteWriter().bytes("ZVTX".getBytes(StandardCharsets.US_ASCII));
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(head.u16(VERSION).varint(1).varint(meshCount).toArray());
            out.write(meshes.toArray());
        }
    }
}
