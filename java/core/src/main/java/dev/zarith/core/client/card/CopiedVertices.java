package dev.zarith.core.client.card;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.Runs;
import java.nio.ByteBuffer;

/** The game's vertices, which the library has lit already. */
final class CopiedVertices extends CardCopy {
    private final GraphicsPort.Buffer buffer;

    CopiedVertices(Card card, GroupVertices source) {
        super(card, source);
        buffer = card.graphics.createVertexBuffer(source.buffer().capacity());
    }

    @Override
    void write(int offset, ByteBuffer bytes) {
        buffer.write(offset, bytes);
    }

    @Override
    Readiness light(Eye eye) {
        return Readiness.READY;
    }

    @Override
    void pass(float[] placement, Runs runs) {
        card.graphics.drawVertices(buffer, placement, runs);
    }

    @Override
    void free() {
        buffer.close();
    }
}
