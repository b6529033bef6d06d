package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.port.FittingsPort.Editor;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.Stack;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the game asks between ticks gets a blank answer if the library refuses, and the right one afterwards. */
class RefusedCallsTest extends CabinFixture {
    private Session session;
    private int id;

    @BeforeEach
    void standBeforeASign() {
        id = launch(Map.of(Pos.ZERO, "oak_sign[rotation=0]")).id();
        board(ann, new Vec3(0.5, 0, 2.5));
        session = ann.client().session();
    }

    @Test
    void aFrameWhoseTimeIsNoNumber() {
        NativeClient strict = ann.client().library();
        Vec3 eye = ann.body().feet().plus(new Vec3(0, 1, 0));
        assertThrows(BridgeException.class, () -> strict.view(id, Double.NaN));
        assertNull(session.view(id, Double.NaN));
        assertEquals(4, session.ambience().cameraDistance(eye, new Vec3(0, 1, 0), Double.NaN, 4));
        assertEquals(7 << 4, session.ambience().light(eye, Double.NaN, 7 << 4));
        assertNotNull(session.view(id, 1));
    }

    @Test
    void anEditorAndASleepersPoseThatAreAskedFromAnotherThread() {
        ann.gear.mainHand = new Stack(PLANKS, 1);
        click(ann, Pos.ZERO);
        Editor editor = ann.client().furnishings.editor;
        int player = ann.body().id();
        CompletableFuture.runAsync(() -> {
                    assertFalse(editor.isAtSign());
                    editor.finish(List.of("a", "b", "c", "d"));
                    assertNull(session.fittings().stateAtSeat(id, player));
                    assertNull(session.seat(id, player));
                })
                .join();
        assertTrue(editor.isAtSign());
    }
}
