package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import org.jspecify.annotations.Nullable;

/** Has the library fill a vertex buffer, and fetches from the host whatever it lacks for that. */
final class Filler {
    private static final int ABSENT = 0;
    private static final int DONE = 1;
    private static final int GROW = 2;

    private final NativeObject client;
    private final BlockSource blocks;
    private final LightSource light;
    private final LightSection section = new LightSection();
    private final ByteWriter staleSections = new ByteWriter();
    private int staleCount;
    private boolean asking;

    Filler(NativeObject client, BlockSource blocks, LightSource light) {
        this.client = client;
        this.blocks = blocks;
        this.light = light;
    }

    /** Returns whether there is such a group. */
    boolean fill(GroupVertices vertices, @Nullable FrameBudget budget) {
        long start = budget == null ? 0 : System.nanoTime();
        try {
            return fill(vertices, budget, start);
        } finally {
            if (budget != null) {
                budget.spendSince(start);
            }
        }
    }

    private boolean fill(GroupVertices vertices, @Nullable FrameBudget budget, long start) {
        while (true) {
            ByteWriter out = client.request().i32(vertices.group()).bool(budget != null);
            if (budget != null) {
                budget.write(out, start);
            }
            ByteReader in = client.call(ClientOp.FILL, vertices.memory());
            switch (in.u8()) {
                case ABSENT -> {
                    return false;
                }
                case DONE -> {
                    vertices.readChanges(in);
                    return true;
                }
                case GROW -> vertices.replaceMemory(in.i32());
                default -> supply(vertices.group(), in);
            }
        }
    }

    void markStale(int x, int y, int z) {
        staleSections.i32(x).i32(y).i32(z);
        staleCount++;
    }

    void flushStaleLight() {
        requireIdle();
        if (staleCount > 0) {
            client.request().varint(staleCount).bytes(staleSections.buffer(), 0, staleSections.length());
            staleSections.clear();
            staleCount = 0;
            client.call(ClientOp.INVALIDATE_LIGHT);
        }
    }

    /** While a source is being asked, both of the client's buffers are in use. */
    void requireIdle() {
        client.requireOwner();
        if (asking) {
            throw new BridgeException.BadCall("a block or light source called the client that is asking it");
        }
    }

    private void supply(int group, ByteReader needs) {
        ByteWriter out = client.request().i32(group);
        asking = true;
        try {
            supplyStates(needs, out);
            supplyTints(needs, out);
            supplyLight(needs, out);
        } finally {
            asking = false;
        }
        client.call(ClientOp.SUPPLY);
    }

    private void supplyStates(ByteReader needs, ByteWriter out) {
        for (int left = copyCount(needs, out); left > 0; left--) {
            int state = needs.i32();
            blocks.facts(state).write(out.i32(state));
            blocks.model(state).write(out);
        }
        for (int left = copyCount(needs, out); left > 0; left--) {
            int state = needs.i32();
            int neighbour = needs.i32();
            out.i32(state).i32(neighbour).u8(blocks.skippedFaces(state, neighbour));
        }
    }

    private void supplyTints(ByteReader needs, ByteWriter out) {
        int x = needs.i32();
        int y = needs.i32();
        int z = needs.i32();
        for (int left = copyCount(needs, out); left > 0; left--) {
            int state = needs.i32();
            int index = needs.u8();
            out.i32(state).u8(index).i32(blocks.tint(state, index, x, y, z) & 0xFFFFFF);
        }
    }

    private void supplyLight(ByteReader needs, ByteWriter out) {
        for (int left = copyCount(needs, out); left > 0; left--) {
            int x = needs.i32();
            int y = needs.i32();
            int z = needs.i32();
            section.fill(0, 0);
            light.read(x, y, z, section);
            section.write(out.i32(x).i32(y).i32(z));
        }
    }

    private static int copyCount(ByteReader needs, ByteWriter out) {
        int count = needs.count();
        out.varint(count);
        return count;
    }
}
