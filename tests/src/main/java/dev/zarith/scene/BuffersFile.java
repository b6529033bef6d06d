package dev.zarith.scene;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.port.VertexSink;
import dev.zarith.core.client.view.Ropes;
import dev.zarith.core.client.view.Waterline;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The file that {@code zarith render --buffers} draws, and the meshes in it. */
final class BuffersFile {
    private static final int VERSION = 1;
    private static final int SUBJECT = 0;
    private static final int SCENERY = 1;
    private static final int MASK = 2;
    private static final int Z_OFFSET = 2 * Float.BYTES;
    private static final float[] UNMOVED = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    private BuffersFile() {}

    /** The vertices that a client hands to the game. */
    static byte[] mesh(DrawnGroup group, @Nullable Waterline water, Ropes ropes, Pose pose) {
        ByteWriter mesh = head(SUBJECT, pose);
        for (Layer layer : Layer.ALL) {
            ByteWriter quads = new ByteWriter();
            group.emit(layer, UNMOVED, into(quads));
            if (layer == Layer.SOLID && quads.length() > 0) {
                addRopes(ropes, group.id(), quads);
            }
            if (water != null && layer == Layer.TRANSLUCENT) {
                water.emitFlood(into(quads));
            }
            mesh.varint(quads.length()).bytes(quads.toArray());
        }
        return mesh.toArray();
    }

    /** What a client hands to the game's water mask. */
    static byte[] mask(Waterline water, Pose pose) {
        ByteWriter quads = new ByteWriter();
        water.emitMask(1, (x, y, z) -> into(quads).vertex(x, y, z, 0, 0, 0, 0, 0, 1, 0));
        return head(MASK, pose)
                .varint(quads.length())
                .bytes(quads.toArray())
                .varint(0)
                .varint(0)
                .toArray();
    }

    /**
     * What the last draw list holds, stretched along x and z so that few quads cover much ground. {@code rise} lifts a
     * quad, given its middle.
     */
    static byte[] mesh(GroupVertices group, Pose pose, boolean isScenery, int stretch, ToDoubleFunction<Vec3> rise) {
        DrawList list = group.drawList();
        ByteWriter mesh = head(isScenery ? SCENERY : SUBJECT, pose);
        for (Layer layer : Layer.ALL) {
            int start =
                    mesh.varint(list.quadsIn(layer) * VertexLayout.QUAD_BYTES).length();
            for (int range = 0; range < list.size(); range++) {
                if (list.layer(range) == layer) {
                    mesh.bytes(
                            group.buffer(),
                            list.firstQuad(range) * VertexLayout.QUAD_BYTES,
                            list.quads(range) * VertexLayout.QUAD_BYTES);
                }
            }
            ByteBuffer written = mesh.buffer();
            for (int quad = start; quad < mesh.length(); quad += VertexLayout.QUAD_BYTES) {
                Vec3 across = corner(written, quad + 2 * VertexLayout.VERTEX_BYTES);
                float up = (float)
                        rise.applyAsDouble(corner(written, quad).plus(across).times(0.5));
                for (int x = quad; x < quad + VertexLayout.QUAD_BYTES; x += VertexLayout.VERTEX_BYTES) {
                    written.putFloat(x, stretch * written.getFloat(x));
                    written.putFloat(x + Float.BYTES, up + written.getFloat(x + Float.BYTES));
                    written.putFloat(x + Z_OFFSET, stretch * written.getFloat(x + Z_OFFSET));
                }
            }
        }
        return mesh.toArray();
    }

    /** Each frame is a list of meshes. */
    static void write(Path file, List<List<byte[]>> frames) throws IOException {
        ByteWriter head = new ByteWriter().bytes("ZVTX".getBytes(StandardCharsets.US_ASCII));
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(head.u16(VERSION).varint(frames.size()).toArray());
            for (List<byte[]> frame : frames) {
                out.write(new ByteWriter().varint(frame.size()).toArray());
                for (byte[] mesh : frame) {
                    out.write(mesh);
                }
            }
        }
    }

    /** The tool draws nothing without a texture, so a rope takes the middle of the group's first face. */
    private static void addRopes(Ropes ropes, int group, ByteWriter quads) {
        int uv = 4 * Float.BYTES;
        int across = uv + 2 * VertexLayout.VERTEX_BYTES;
        float u = (quads.buffer().getFloat(uv) + quads.buffer().getFloat(across)) / 2;
        float v = (quads.buffer().getFloat(uv + Float.BYTES) + quads.buffer().getFloat(across + Float.BYTES)) / 2;
        ropes.emit(group, 1, (corners, argb, light) -> {
            for (int at = 0; at < corners.length; at += 3) {
                into(quads).vertex(corners[at], corners[at + 1], corners[at + 2], argb, u, v, light, 0, 1, 0);
            }
        });
    }

    private static Vec3 corner(ByteBuffer vertices, int at) {
        return new Vec3(vertices.getFloat(at), vertices.getFloat(at + Float.BYTES), vertices.getFloat(at + Z_OFFSET));
    }

    private static VertexSink into(ByteWriter quads) {
        return (x, y, z, argb, u, v, light, _, _, _) -> quads.f32(x)
                .f32(y)
                .f32(z)
                .i32(Integer.reverseBytes(Integer.rotateLeft(argb, Byte.SIZE)))
                .f32(u)
                .f32(v)
                .i32(light);
    }

    private static ByteWriter head(int role, Pose pose) {
        Rotation turn = pose.rotation();
        return pose.origin()
                .write(new ByteWriter().u8(role))
                .f32((float) turn.x())
                .f32((float) turn.y())
                .f32((float) turn.z())
                .f32((float) turn.w());
    }
}
