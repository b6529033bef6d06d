package dev.zarith.core.client.card;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.Layer;
import java.nio.ByteBuffer;

/** One group's quads on the graphics card, kept equal to the library's by sending what changes. */
public abstract sealed class CardCopy permits CopiedVertices, CopiedQuads {
    /** Sending this many unchanged bytes again is cheaper than one more call into the driver. */
    private static final int BRIDGED_BYTES = 4096;

    final Card card;
    final GroupVertices source;
    private final ByteBuffer memory;

    /** A view of {@link #memory} whose position and limit are ours to move. */
    private final ByteBuffer window;

    private final TranslucentOrder order;

    CardCopy(Card card, GroupVertices source) {
        this.card = card;
        this.source = source;
        memory = source.buffer();
        window = memory.duplicate();
        order = new TranslucentOrder(card, source.group());
    }

    /** False once the group has left the memory that this is a copy of. */
    @SuppressWarnings("ReferenceEquality")
    public final boolean mirrors(GroupVertices vertices) {
        return vertices.buffer() == memory;
    }

    /** Sends what the last update changed. Call it after every one, from that which made the memory. */
    public final void update() {
        int first = 0;
        int end = 0;
        for (int change = 0; change < source.changeCount(); change++) {
            int start = source.changeFirstQuad(change) * source.quadBytes();
            if (first == end || start < end || start > end + BRIDGED_BYTES) {
                send(first, end);
                first = start;
            }
            end = start + source.changeQuads(change) * source.quadBytes();
        }
        send(first, end);
    }

    /** Sends what drawing the source's list needs in this frame, and says whether it can be drawn. */
    public final Readiness ready(Eye eye) {
        Readiness readiness = light(eye);
        if (readiness == Readiness.READY && source.drawList().quadsIn(Layer.TRANSLUCENT) > 0) {
            order.follow(eye);
        }
        return readiness;
    }

    /** {@code placement} takes the grid to the world less the eye. No render pass may be open. */
    public final void draw(Layer layer, float[] placement) {
        if (layer == Layer.TRANSLUCENT) {
            order.list(card.runs);
            drawIfAny(placement);
            return;
        }
        DrawList list = source.drawList();
        for (int base = 0; base < memory.capacity() / source.quadBytes(); base += Runs.WINDOW) {
            card.runs.reset(layer, null, base);
            for (int range = 0; range < list.size(); range++) {
                if (list.layer(range) == layer) {
                    int first = list.firstQuad(range) - base;
                    card.runs.add(Math.max(first, 0), Math.min(first + list.quads(range), Runs.WINDOW));
                }
            }
            drawIfAny(placement);
        }
    }

    public final void close() {
        order.close();
        free();
    }

    abstract void write(int offset, ByteBuffer bytes);

    abstract Readiness light(Eye eye);

    abstract void pass(float[] placement, Runs runs);

    abstract void free();

    private void send(int start, int end) {
        if (start < end) {
            write(start, window.clear().position(start).limit(end));
        }
    }

    private void drawIfAny(float[] placement) {
        if (card.runs.size() > 0) {
            pass(placement, card.runs);
        }
    }

    /** Whether a copy can be drawn in this frame. */
    public enum Readiness {
        READY,

        /** The light around it is still on its way. */
        WAITING,

        /** That light does not fit on the card, so the group needs the game's vertices. */
        NO_ROOM
    }
}
