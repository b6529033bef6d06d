package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The two mouse buttons in drag mode. */
class DraggingTest extends ClientFixture {
    @BeforeEach
    void build() {
        spawn(stone(1));
        server.body(ship.id()).setSimulated(true);
        server.physics().setPaused(true);
        game.level().groups().dragging().set(player.onServer().port(), true);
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
        assertEquals(1, requests().size());
    }

    @Test
    void theAttackButtonThrowsWhatIsHeldAndIsTheGamesOtherwise() {
        pickUp();
        assertEquals(Mining.Click.THREW, session().mining().press());
        game.deliver();
        assertEquals(-20, server.body(ship.id()).velocity().linear().y(), 1e-9);
        tick();
        assertNull(lookDownAt(5, 5));
        assertEquals(Mining.Click.NOT_OURS, session().mining().press());
        assertFalse(session().using().press());
    }

    private void pickUp() {
        lookDownAt(0.5, 0.5);
        assertTrue(session().using().press());
        tick();
        assertEquals(List.of("use main"), requests());
        play(Using.REPEAT_TICKS - 1);
        assertNull(lookDownAt(0.5, 0.5), "it is held");
    }
}
