package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.constants.VertexLayout;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkerPanicTest extends Scene {
    @RegisterExtension
    final Traps traps = new Traps();

    @Test
    void aWorkersPanicIsLoggedWithItsPlaceAndTheNextMeshIsRight() {
        ByteBuffer good = drawnBytes(show(Cubes.box(40, Cubes.STONE)));
        assertEquals(6 * 40 * 40 * VertexLayout.QUAD_BYTES, good.remaining());
        client.forgetMesh(GROUP);
        client.drawing().setThreads(2);
        traps.once(
                "mesh worker", () -> Fixtures.assertFails(BridgeException.Panic.class, "a bug stopped", this::frame));
        assertEquals(1, traps.log.size());
        assertTrue(
                traps.log.getFirst().matches("ERROR .*workers\\.rs:\\d+:\\d+ on zarith-mesh-0: .*"),
                traps.log::toString);
        client.forgetMesh(GROUP);
        assertEquals(good, drawnBytes(frame()));
    }

    /** A copy without the spare room, which holds whatever the allocator left there. */
    private static ByteBuffer drawnBytes(GroupVertices vertices) {
        ByteBuffer copy = ByteBuffer.allocate(vertices.buffer().capacity());
        DrawList list = vertices.drawList();
        for (int range = 0; range < list.size(); range++) {
            int from = list.firstQuad(range) * VertexLayout.QUAD_BYTES;
            copy.put(vertices.buffer().slice(from, list.quads(range) * VertexLayout.QUAD_BYTES));
        }
        return copy.flip();
    }
}
