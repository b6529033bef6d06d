package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.plots.Menu;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WakingTest extends LivingFixture {
    @Test
    void chestsAndDebrisCostNothing() {
        launch("0 0 0 chest{gold}\n1 0 0 oak_sign\n2 0 0 shulker_box\n3 0 0 spawner");
        ServerGroup debris = level.spawn(Pose.at(0, 101, -9), solid(Pos.ZERO, at(1, 1, 1), "stone"));
        game.tick(5);
        player.mine(debris, Pos.ZERO);
        game.tick(100);
        assertEquals(7, debris.blockCount());
        assertEquals(0, level.plots.ticksRun());
    }

    @Test
    void aPlotIsGivenBackHalfAMinuteAfterItsLastScreenAndHasChangedNothing() {
        launch("0 0 0 chest{gold}");
        byte[] before = ship.save();
        Menu menu = open(player, Pos.ZERO);
        game.tick(700);
        assertTrue(menu.isOpen());
        menu.close();
        game.tick(590);
        assertTrue(isLive());
        game.tick(40);
        assertEquals(List.of(0, 0), List.of(level.plots.chunksHeld(), level.plots.blockCount()));
        assertArrayEquals(before, ship.save());
    }

    @Test
    void theNearestGetThePlotsAndAClickComesFirst() {
        configure("max_living_groups = 2");
        launch("0 0 0 chest{gold}");
        List<ServerGroup> ovens = IntStream.of(90, 30, 60)
                .mapToObj(x -> level.spawn(Pose.at(x, 100, 0), Map.of(Pos.ZERO, "furnace")))
                .toList();
        Supplier<List<Boolean>> live =
                () -> ovens.stream().map(level.groups().living()::isLive).toList();
        game.tick(10);
        assertEquals(List.of(false, true, true), live.get());
        open(player, Pos.ZERO);
        assertEquals(List.of(false, true, false), live.get());
    }

    @Test
    void pastTheCapAClickIsRefusedAndBlocksArePlacedByZarithsOwnRules() {
        configure("max_living_groups = 1");
        launch("0 0 0 chest{gold}");
        Menu menu = open(player, Pos.ZERO);
        ship = level.spawn(Pose.at(40, 100, 0), build("0 0 0 chest"));
        Puppet other = join();
        standAt(other, 0.5, 0, -2.5);
        click(other, Pos.ZERO);
        assertEquals(List.of("Too many ships are in use at once. Try again in half a minute, or dock"), other.chat);
        use(other, "stone", at(1, -1, 0), Side.UP);
        assertEquals("stone", block(1, 0, 0));
        assertTrue(menu.isOpen());
    }

    @Test
    void allPlotsTogetherHoldAtMost4096ChunksAndSmallOnesTakeWhatIsLeft() {
        // With its margin, each is 30 chunks by 30.
        List<ServerGroup> wide = IntStream.range(0, 5)
                .mapToObj(n -> level.spawn(
                        Pose.at(-220, 110 + 10 * n, -220), Map.of(Pos.ZERO, "furnace", at(440, 0, 440), "stone")))
                .toList();
        ServerGroup small = level.spawn(Pose.at(0, 200, 0), Map.of(Pos.ZERO, "furnace"));
        game.tick(30);
        Living living = level.groups().living();
        assertEquals(4, wide.stream().filter(living::isLive).count());
        assertTrue(living.isLive(small));
        assertEquals(4 * 900 + 9, level.plots.chunksHeld());
        assertTrue(living.isFull());
        wide.getFirst().entity().discard();
        game.tick(30);
        assertTrue(wide.stream().skip(1).allMatch(living::isLive));
    }

    @Test
    void aGroupThatIsTallerThanTheWorldSaysSo() {
        launch("0 0 0 chest\n0 400 0 stone");
        click(player, Pos.ZERO);
        assertSaid("too large");
    }

    @Test
    void aPlotGrowsWithWhatIsBuilt() {
        launch("");
        for (int x = 4; x < 60; x++) {
            standAt(player, x - 1.5, 0, 0.5);
            use(player, "stone", at(x, -1, 0), Side.EAST);
            game.tick(1);
        }
        assertEquals(56, player.gear.consumed.size());
        assertEquals(81 + 56, ship.blockCount());
    }

    @Test
    void anEditFarOutsideThePlotLosesNothing() {
        launch("0 0 0 chest{gold}");
        open(player, Pos.ZERO).click(0);
        ship.setBlock(at(100, 0, 0), parse("furnace{coal}"));
        awaitLive();
        assertEquals(Map.of("minecraft:coal", 1L, "minecraft:gold", 1L), Hoard.count(game));
    }

    @Test
    void editsWhileALargeShipWakesReachItsPlot() {
        ship = level.spawn(ASKEW, solid(at(0, -6, 0), at(39, -1, 39), "stone"));
        ship.setBlock(Pos.ZERO, parse("hopper"));
        for (int x = 0; x < 12; x++) {
            ship.removeBlock(at(x, -1, 39));
            ship.setBlock(at(x, -2, 39), parse("chest{gold}"));
            game.tick(1);
        }
        assertTrue(isLive());
        assertEquals(9600 + 1 - 12, level.plots.blockCount());
        standAt(player, 5.5, 0, 38.5);
        assertEquals(List.of(new Stack("gold", 1)), open(player, at(5, -2, 39)).shown());
    }

    @Test
    void noTimePassesWhileTheGameIsFrozen() {
        launch("0 1 0 hopper\n0 0 0 chest");
        stock(at(0, 1, 0), "9 stick");
        awaitLive();
        level.server.isFrozen = true;
        String before = block(0, 0, 0);
        game.tick(200);
        assertEquals(before, block(0, 0, 0));
        level.server.isFrozen = false;
        game.tick(100);
        assertEquals("chest{9 stick}", block(0, 0, 0));
    }
}
