package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Hoppers move items on a ship that is cut in two, saved and docked. The server is killed after each write in turn. */
class KillsTest extends LivingFixture {
    @Test
    void whatStaysAboardSurvivesAKillAtEveryWrite() {
        Set<String> outcomes = new HashSet<>();
        int write = 1;
        for (boolean isKilled = true; isKilled; write++) {
            startAnew();
            launch("3 2 0 chest\n3 1 0 hopper\n3 0 0 chest\n-3 1 0 hopper\n-3 0 0 chest");
            stock(at(3, 2, 0), "64 diamond");
            stock(at(-3, 1, 0), "64 diamond");
            ship.body().setSimulated(true);
            game.server().saveAndFlush();
            game.setup.disk.writesPerTick = 1;
            game.setup.disk.killAfter(write);

            isKilled = !game.survives(this::live);

            game.setup.disk.killAfter(0);
            level = game.level();
            level.groups().simulation().setPaused(true);
            game.tick(2);
            assertEquals(Map.of("minecraft:diamond", 128L), Hoard.count(game), "after write " + write);
            outcomes.add(level.groupEntities().size() + " afloat, "
                    + level.snapshot().isEmpty());
        }
        assertEquals(Set.of("1 afloat, true", "2 afloat, true", "1 afloat, false"), outcomes);
        assertTrue(write > 20, write + " writes");
    }

    private void live() {
        game.tick(130);
        IntStream.rangeClosed(-4, 4).forEach(z -> ship.removeBlock(at(0, -1, z)));
        game.tick(110);
        game.server().autosave();
        game.tick(13);
        assertTrue(player.aimAt(ship).disassemble() > 0);
        game.tick(110);
    }
}
