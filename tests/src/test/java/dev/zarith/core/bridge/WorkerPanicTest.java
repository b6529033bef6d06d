package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkerPanicTest extends Scene {
    @RegisterExtension
    final Traps traps = new Traps();

    @Test
    void aWorkersPanicIsLoggedWithItsPlaceAndTheNextMeshIsRight() {
        ByteBuffer first = show(Cubes.box(40, Cubes.STONE)).buffer();
        ByteBuffer good = ByteBuffer.allocate(first.capacity()).put(0, first, 0, first.capacity());
        client.forgetMesh(GROUP);
        client.setThreads(2);
        traps.once("mesh worker", () -> Fixtures.assertFails(BridgeException.class, "a bug stopped", this::frame));
        assertEquals(1, traps.log.size());
        assertTrue(
                traps.log.getFirst().matches("ERROR .*crew\\.rs:\\d+:\\d+ on zarith-mesh-0: .*"), traps.log::toString);
        client.forgetMesh(GROUP);
        assertEquals(good, frame().buffer());
    }
}
