package dev.zarith.standin;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Collects vertex buffers in the file that {@code zarith render --buffers} draws. */
public final class BuffersFile {
    private static final int VERSION = 1;
    private static final int VERTEX_BYTES = VertexLayout.QUAD_BYTES / 4;
    private static final int Z_OFFSET = 2 * Float.BYTES;

    private final List<byte[]> frames = new ArrayList<>();
    private final ByteWriter meshes = new ByteWriter();
    private int meshCount;

    /** Adds what a group's last draw list holds, at its drawn pose. The camera need not hold {@code scenery}. */
    public BuffersFile add(GroupVertices group, boolean scenery) {
        return add(group, scenery, 1);
    }

    /** As the other overload, with the grid stretched along x and z, so that few quads cover much ground. */
    public BuffersFile add(GroupVertices group, boolean scenery, int stretch) {
        DrawList list = group.drawList();
        Pose pose = list.pose().toPose();
        Rotation turn = pose.rotation();
        pose.origin().write(meshes.bool(scenery));
        meshes.f32((float) turn.x()).f32((float) turn.y()).f32((float) turn.z()).f32((float) turn.w());
        for (Layer layer : Layer.ALL) {
            int start =
                    meshes.varint(list.quadsIn(layer) * VertexLayout.QUAD_BYTES).length();
            for (int range = 0; range < list.size(); range++) {
                if (list.layer(range) == layer) {
                    meshes.bytes(
                            group.buffer(),
                            list.firstQuad(range) * VertexLayout.QUAD_BYTES,
                            list.quads(range) * VertexLayout.QUAD_BYTES);
                }
            }
            ByteBuffer written = meshes.buffer();
            for (int x = start; x < meshes.length(); x += VERTEX_BYTES) {
                written.putFloat(x, stretch * written.getFloat(x));
                written.putFloat(x + Z_OFFSET, stretch * written.getFloat(x + Z_OFFSET));
            }
        }
        meshCount++;
        return this;
    }

    /** Makes a frame of the meshes that were added since the last one. */
    public void endFrame() {
        frames.add(new ByteWriter().varint(meshCount).bytes(meshes.toArray()).toArray());
        meshes.clear();
        meshCount = 0;
    }

    public int frames() {
        return frames.size();
    }

    /** Ends the last frame if it is still open, and writes them all. */
    public void write(Path file) throws IOException {
        if (meshCount > 0) {
            endFrame();
        }
        ByteWriter head = new ByteWriter().bytes("ZVTX".getBytes(StandardCharsets.US_ASCII));
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(head.u16(VERSION).varint(frames.size()).toArray());
            for (byte[] frame : frames) {
                out.write(frame);
            }
        }
    }
}
