package dev.zarith.core.bridge;

import dev.zarith.core.bridge.frame.FrameBudget;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.bridge.generated.client.DrawingCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import org.jspecify.annotations.Nullable;

/** Has the library fill a vertex buffer, and fetches from the host whatever it lacks for that. */
final class Filler {
    private final NativeObject client;
    private final DrawingCalls drawing;
    private final BlockSource blocks;
    private final LightSource light;
    private final LightSection section = new LightSection();
    private final ByteWriter staleSections = new ByteWriter();
    private final ByteWriter arguments = new ByteWriter();
    private int staleCount;

    Filler(NativeObject client, DrawingCalls drawing, BlockSource blocks, LightSource light) {
        this.client = client;
        this.drawing = drawing;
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
        int group = vertices.group();
        double x = budget == null ? 0 : budget.eye(0);
        double y = budget == null ? 0 : budget.eye(1);
        double z = budget == null ? 0 : budget.eye(2);
        while (true) {
            int micros = budget == null ? -1 : budget.microsLeft(start);
            ByteReader in = vertices.isPacked()
                    ? drawing.pack(vertices.memory(), group, x, y, z, micros)
                    : drawing.fill(vertices.memory(), group, x, y, z, micros);
            switch (in.u8()) {
                case DrawingCalls.FILLED_DONE -> {
                    vertices.readChanges(in);
                    return true;
                }
                case DrawingCalls.FILLED_GROW -> vertices.replaceMemory(in.i32());
                case DrawingCalls.FILLED_NEEDS -> supply(group, in);
                default -> {
                    return false;
                }
            }
        }
    }

    void markStale(int x, int y, int z) {
        staleSections.i32(x).i32(y).i32(z);
        staleCount++;
    }

    void flushStaleLight() {
        client.requireIdle();
        if (staleCount > 0) {
            arguments.clear().varint(staleCount).bytes(staleSections.buffer(), 0, staleSections.length());
            staleSections.clear();
            staleCount = 0;
            drawing.invalidateLight(arguments);
        }
    }

    /** Returns whether the list names any section. */
    boolean supplyLightAlone(ByteReader sections) {
        int count = sections.count();
        if (count > 0) {
            // No states, pairs or tints, and so no group.
            ByteWriter out = arguments.clear().varint(0).varint(0).varint(0);
            client.setAsking(true);
            try {
                supplyLight(sections, count, out);
            } finally {
                client.setAsking(false);
            }
            drawing.supply(0, out);
        }
        return count > 0;
    }

    private void supply(int group, ByteReader needs) {
        ByteWriter out = arguments.clear();
        client.setAsking(true);
        try {
            supplyStates(needs, out);
            supplyTints(needs, out);
            supplyLight(needs, needs.count(), out);
        } finally {
            client.setAsking(false);
        }
        drawing.supply(group, out);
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

    private void supplyLight(ByteReader needs, int count, ByteWriter out) {
        out.varint(count);
        for (int left = count; left > 0; left--) {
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
