package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.server.Decoration;
import dev.zarith.standin.server.DroppedItem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames, paintings and scheduled ticks, when the server dies in a transfer. */
class BelongingsTest {
    private static final Pos WEST = new Pos(-2, 64, 1);
    private static final Pos EAST = new Pos(2, 64, 1);
    private static final List<String> HUNG =
            List.of("item_frame{diamond} facing south at -2 64 1", "painting{kebab} facing south at 2 64 1");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"dock launch", "launch dock"})
    void aKillAfterAnyWriteLeavesOneOfEach(String steps) {
        boolean died = true;
        int write = 1;
        for (; died; write++) {
            try (Yard yard = furnished("run" + write)) {
                if (steps.startsWith("dock")) {
                    assertEquals("", yard.assemble());
                    yard.settle();
                }
                yard.disk.writesPerTick = 1;
                died = yard.dies(write, () -> {
                    for (String step : steps.split(" ", -1)) {
                        assertEquals("", step.equals("dock") ? Yard.disassemble(yard.only()) : yard.assemble());
                    }
                    yard.game.tick(12);
                });
                // The recovery dies too, ever later, until one gets through.
                int again = 1;
                while (yard.dies(again, yard::crash)) {
                    again++;
                }
                assertOneOfEach(yard, "at write " + write);
            }
        }
        assertTrue(write > 12, write + " writes");
    }

    @Test
    void aFrameThatWasHungAnewSinceTheLastSaveIsNotDoubled() {
        try (Yard yard = furnished("run")) {
            yard.level()
                    .entities
                    .remove(yard.level().entities.all(Decoration.class).getFirst(), true);
            Decoration.frame(yard.level(), WEST, Side.SOUTH, "diamond");
            assertEquals("", yard.assemble());
            yard.crash();
            assertOneOfEach(yard, "");
        }
    }

    @Test
    void aStopBeforeTheEntitiesHaveLoadedLeavesThemToTheNextStart() {
        try (Yard yard = furnished("run")) {
            assertEquals("", yard.assemble());
            yard.game.crash();
            yard.game.restart();
            yard.crash();
            assertOneOfEach(yard, "");
        }
    }

    @Test
    void aChunkThatIsNotLoadedAtTheStartGetsItsFrameToo() {
        try (Yard yard = furnished("run")) {
            assertEquals("", yard.assemble());
            yard.settle();
            assertEquals("", Yard.disassemble(yard.only()));
            yard.crash(() -> yard.game.setup.loadsEverywhere = false);
            yard.game.restart(() -> yard.game.setup.loadsEverywhere = true);
            assertOneOfEach(yard, "");
        }
    }

    @Test
    void aRecoveredDockingHasItsScheduledTicks() {
        try (Yard yard = furnished("run")) {
            Pos clock = new Pos(-1, 65, 0);
            yard.level().put(clock, "repeater");
            yard.level().ticks.schedule(clock, "minecraft:repeater", 40, 0);
            assertEquals("", yard.assemble());
            assertEquals("", Yard.disassemble(yard.only()));
            yard.crash();
            assertEquals(List.of(), yard.level().ticked);
            yard.game.tick(30);
            assertEquals(List.of("repeater at -1 65 0"), yard.level().ticked);
        }
    }

    private Yard furnished(String name) {
        Yard yard = new Yard(folder.resolve(name), true);
        Decoration.frame(yard.level(), WEST, Side.SOUTH, "diamond");
        Decoration.painting(yard.level(), EAST, Side.SOUTH, "kebab");
        return yard.withHut();
    }

    private static void assertOneOfEach(Yard yard, String when) {
        yard.game.tick(12);
        assertFalse(Files.exists(yard.file("pending/minecraft%3Aoverworld")), "the list has not ended " + when);
        yard.groups().forEach(group -> assertEquals("", Yard.disassemble(group)));
        assertEquals(
                HUNG,
                yard.level().entities.all(Decoration.class).stream()
                        .map(Decoration::toString)
                        .sorted()
                        .toList(),
                when);
        assertEquals(List.of(), yard.level().entities.all(DroppedItem.class), when);
        yard.assertWhole();
    }
}
