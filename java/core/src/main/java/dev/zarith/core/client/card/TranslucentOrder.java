package dev.zarith.core.client.card;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.Layer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Indices of a group's translucent quads from far to near. One buffer is drawn while the other is written. */
final class TranslucentOrder {
    private static final int QUAD_BYTES = 6 * Integer.BYTES;

    private final Card card;
    private final int group;
    private Indices drawn = new Indices();
    private Indices next = new Indices();
    private boolean hasStarted;

    TranslucentOrder(Card card, int group) {
        this.card = card;
        this.group = group;
    }

    /** Takes the next part of a new order, if the library finds one due. */
    void follow(Eye eye) {
        ByteReader in = card.client.shader().sort(group, eye.partialTick, eye.x, eye.y, eye.z, eye.culls, !hasStarted);
        hasStarted = true;
        if (!in.bool()) {
            return;
        }
        int room = in.i32();
        int first = in.i32();
        boolean isLast = in.bool();
        ByteBuffer part = in.lend(in.count());
        if (room > next.room) {
            next.close();
            // With some to spare, for a player who is glazing a wall.
            next.buffer = card.graphics.createIndexBuffer((room + room / 8) * QUAD_BYTES);
            next.room = room + room / 8;
        }
        next.quads = first + part.remaining() / QUAD_BYTES;
        if (next.buffer != null && part.hasRemaining()) {
            next.buffer.write(first * QUAD_BYTES, part);
        }
        if (isLast) {
            Indices whole = next;
            next = drawn;
            drawn = whole;
        }
    }

    void list(Runs runs) {
        runs.reset(Layer.TRANSLUCENT, drawn.buffer, 0).add(0, drawn.quads);
    }

    void close() {
        drawn.close();
        next.close();
    }

    private static final class Indices {
        private GraphicsPort.@Nullable Buffer buffer;
        private int room;
        private int quads;

        void close() {
            if (buffer != null) {
                buffer.close();
            }
            buffer = null;
            room = 0;
            quads = 0;
        }
    }
}
