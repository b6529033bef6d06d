package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.bytes.NativeMemory;
import dev.zarith.core.constants.ShaderLayout;
import dev.zarith.core.constants.VertexLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** One group's quads, packed or in the game's {@code BLOCK} format, and what the last update changed. */
public final class GroupVertices {

    private static final ByteBuffer NO_MEMORY = ByteWriter.allocate(0);

    private final int group;
    private final IntRows changes = new IntRows(2);
    private final DrawList drawList = new DrawList();
    private boolean isPacked;
    private @Nullable NativeMemory memory;
    private ByteBuffer view = readOnly(NO_MEMORY);

    GroupVertices(int group) {
        this.group = group;
    }

    public int group() {
        return group;
    }

    /** Whether the buffer holds packed quads for our shader, or else vertices. */
    public boolean isPacked() {
        return isPacked;
    }

    public int quadBytes() {
        return isPacked ? ShaderLayout.QUAD_BYTES : VertexLayout.QUAD_BYTES;
    }

    /** A change of format gives up the buffer. */
    public void setPacked(boolean packed) {
        if (packed != isPacked) {
            release();
            isPacked = packed;
        }
    }

    /**
     * The vertices: direct, read-only and little-endian. Only the quads in a {@link DrawList} mean anything. An update
     * that needs more room replaces the buffer, and reports every quad as changed. The old one is then freed, as it is
     * when the group leaves, so ask for it anew in each frame.
     */
    public ByteBuffer buffer() {
        return view;
    }

    /** How many runs of quads the last update wrote; in most frames of a still group, none. */
    public int changeCount() {
        return changes.rows();
    }

    public int changeFirstQuad(int change) {
        return changes.get(change, 0);
    }

    public int changeQuads(int change) {
        return changes.get(change, 1);
    }

    /** As the last draw left it. */
    public DrawList drawList() {
        return drawList;
    }

    public ByteBuffer memory() {
        return memory == null ? NO_MEMORY : memory.buffer();
    }

    public void replaceMemory(int quads) {
        release();
        memory = new NativeMemory(Math.multiplyExact(quads, quadBytes()));
        view = readOnly(memory.buffer());
    }

    /** Frees the buffer, and lists nothing in it any more. */
    void release() {
        if (memory != null) {
            memory.close();
            memory = null;
        }
        view = readOnly(NO_MEMORY);
        changes.reset(0);
        drawList.clear();
    }

    public void readChanges(ByteReader in) {
        for (int left = changes.reset(in.count()); left > 0; left--) {
            changes.put(in.i32()).put(in.i32());
        }
    }

    private static ByteBuffer readOnly(ByteBuffer memory) {
        return memory.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }
}
