package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The two mouse buttons in drag mode. */
class DraggingTest extends Game {
    @BeforeEach
    void build() {
        spawn(stone(1));
        server.body(GROUP).setSimulated(true);
        server.physics().setPaused(true);
        server.physics().setDragMode(PLAYER, true);
        server.physics().updateAim(PLAYER, new Vec3(100.5, 70, -27.5), 10, new Vec3(0, -1, 0), false);
        tick();
    }

    @Test
    void aHeldButtonPicksUpOnceAndTheNextClickDrops() {
        pickUp();
        for (int repeat = 0; repeat < 3; repeat++) {
            assertTrue(session().using().press());
            play(Using.REPEAT_TICKS);
            assertNull(lookDownAt(0.5, 0.5), "it is still held");
        }
        play(1);
        assertTrue(session().using().press());
        tick();
        assertNotNull(lookDownAt(0.5, 0.5));
        assertEquals(1, intents.size());
    }

    @Test
    void theAttackButtonThrowsWhatIsHeldAndIsTheGamesOtherwise() {
        pickUp();
        assertEquals(Mining.Click.THREW, session().mining().press());
        assertEquals(-20, server.body(GROUP).velocity().linear().y(), 1e-9);
        tick();
        assertNull(lookDownAt(5, 5));
        assertEquals(Mining.Click.NOT_OURS, session().mining().press());
        assertFalse(session().using().press());
    }

    private void pickUp() {
        lookDownAt(0.5, 0.5);
        assertTrue(session().using().press());
        tick();
        assertInstanceOf(Intent.Use.class, intents.getFirst());
        assertTrue(server.physics().pickUp(PLAYER, GROUP));
        play(Using.REPEAT_TICKS - 1);
    }
}
