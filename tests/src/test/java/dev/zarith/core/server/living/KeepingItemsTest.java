package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.standin.plots.Menu;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hoppers are at work and a player has a stack on the cursor, and then something happens to the ship. */
class KeepingItemsTest extends LivingFixture {
    private static final Pos UPPER = at(3, 2, 0);
    private static final Pos LOWER = at(3, 0, 0);
    private static final int DIAMONDS = 100;

    private Menu menu;

    @BeforeEach
    void getBusy() {
        level.states().define("barrel", facts -> facts.fireOdds(100, 100));
        launch("3 2 0 barrel\n3 1 0 hopper\n3 0 0 barrel");
        stock(UPPER, "64 diamond", "36 diamond");
        standAt(player, 1.5, 0, -1.5);
        menu = open(player, UPPER);
        game.tick(20);
        menu.click(1);
        assertEquals(36, menu.carried().count());
    }

    @Test
    void mining() {
        player.mine(ship, UPPER);
        menu.click(2);
        menu.click(0);
        game.tick(1);
        assertFalse(menu.isOpen());
        assertKept();
    }

    @Test
    void aSplit() {
        level.fill(at(-20, 98, -20), at(20, 98, 20), "bedrock");
        ship.body().setSimulated(true);
        IntStream.rangeClosed(-4, 4).forEach(z -> ship.removeBlock(at(2, -1, z)));
        game.tick(2);
        assertEquals(2, level.groupEntities().size());
        assertFalse(menu.isOpen());
        assertKept();
        ship = level.groups().all().getLast();
        String before = block(3, 0, 0);
        game.tick(30);
        assertNotEquals(before, block(3, 0, 0), "the piece's hopper has stopped");
        assertKept();
    }

    @Test
    void fire() {
        level.fire.spreads = true;
        level.fill(at(-20, 90, -20), at(20, 90, 20), "bedrock");
        for (int tick = 0; tick < 3000 && ship.block(UPPER) != null; tick++) {
            level.groups().server().fire().ignite(ship.id(), UPPER.beside(Side.UP), null);
            game.tick(1);
        }
        game.tick(1);
        assertEquals("air", block(3, 2, 0));
        assertFalse(menu.isOpen());
        assertKept();
    }

    @Test
    void aBlast() {
        blast(ASKEW.centreOf(at(2, 1, 0))).detonate();
        menu.click(0);
        game.tick(1);
        assertEquals("air", block(3, 2, 0));
        assertKept();
    }

    @Test
    void unloading() {
        ship = reload(ship);
        assertFalse(menu.isOpen());
        assertKept();
    }

    @Test
    void docking() {
        assertEquals(84, player.aimAt(ship).disassemble());
        assertFalse(menu.isOpen());
        assertEquals(0, level.plots.blockCount());
        assertKept();
    }

    @Test
    void aKillAndARestoration() {
        ship.entity().discard();
        game.tick(5);
        assertFalse(menu.isOpen());
        assertEquals(36, count("diamond"));
        player.commands().restore(level.suggestions().journalEntries().getFirst());
        assertKept();
    }

    @Test
    void aCleanStop() {
        game.restart();
        findShipAgain();
        game.joinWithoutClient(player.entity.name);
        assertKept();
    }

    @Test
    void aCrashAfterASaveIsAsWithTheWorldsChests() {
        menu.close();
        game.server().saveAndFlush();
        game.crash();
        findShipAgain();
        game.joinWithoutClient(player.entity.name);
        assertKept();
    }

    @Test
    void whatIsPutInIsInTheStoreWithinTenSeconds() {
        game.tick(600);
        menu.click(20);
        game.tick(210);
        game.crash();
        findShipAgain();
        assertKept();
    }

    @Test
    void theSettingBeingSwitchedOff() {
        configure("living_blocks = false");
        game.tick(21);
        assertFalse(menu.isOpen());
        assertEquals(0, level.plots.chunksHeld());
        assertKept();
        click(player, UPPER);
        assertSaid("switched off");
        configure("");
        assertFalse(open(player, LOWER).shown().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tick", "visit", "update", "set", "ticks", "hold", "wipe", "data chest"})
    void anErrorInTheHiddenLevel(String call) {
        ship.setBlock(at(-3, 0, 3), parse("chest"));
        game.setup.onPlotCall = name -> {
            if (name.equals(call)) {
                throw new IllegalStateException("planted");
            }
        };
        use(player, "stone", at(0, -1, 0), Side.UP);
        player.mine(ship, at(0, -1, 1));
        level.spawn(Pose.at(50, 100, 0), Map.of(Pos.ZERO, "furnace"));
        game.tick(110);

        assertStopped();
        click(player, UPPER);
        assertSaid("have stopped after an error");
        use(player, "glass", at(1, -1, 1), Side.UP);
        assertEquals(List.of("stone", "glass"), List.of(block(0, 0, 0), block(1, 0, 1)));
    }

    @Test
    void aBlockEntityThatNamesAMissingClass() {
        ship.setBlock(at(-3, 0, 3), parse("chest"));
        game.setup.onPlotCall = name -> {
            if (name.equals("data chest")) {
                throw new NoClassDefFoundError("planted");
            }
        };
        game.tick(110);
        assertStopped();
    }

    @Test
    void aPanicOfTheLibraryInTheMiddleOfTheGamesTick() throws ReflectiveOperationException {
        var maker = BridgeException.Panic.class.getDeclaredConstructor(String.class);
        maker.setAccessible(true);
        RuntimeException panic = maker.newInstance("planted");
        game.setup.onPlotCall = name -> {
            if (name.equals("tick")) {
                throw panic;
            }
        };
        game.tick(2);
        assertStopped();
    }

    @Test
    void aScreenThatThrowsInThePlayersTick() {
        menu.fail(new NoClassDefFoundError("planted"));
        game.tick(1);
        assertFalse(isLive());
        assertStopped();
    }

    @Test
    void aScreenThatThrowsJustAsTheShipDocks() {
        menu.fail(new IllegalStateException("planted"));
        player.aimAt(ship).disassemble();
        game.tick(1);
        assertStopped();
    }

    private void assertStopped() {
        assertEquals(1, logged.size(), logged::toString);
        assertTrue(logged.removeFirst().endsWith("planted"));
        assertFalse(menu.isOpen());
        assertKept();
    }

    private void assertKept() {
        assertEquals(DIAMONDS, count("diamond"));
    }
}
