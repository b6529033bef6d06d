package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.plots.Menu;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Screens whose items are in no block, and so in no save. */
class WorkbenchTest extends LivingFixture {
    @ParameterizedTest
    @CsvSource({
        "crafting_table, mining",
        "crafting_table, docking",
        "crafting_table, unloading",
        "crafting_table, stopping",
        "anvil, mining",
        "anvil, docking",
        "anvil, unloading",
        "anvil, stopping"
    })
    void whatLiesInOneGoesBackToThePlayer(String block, String event) {
        Menu menu = fill(block);
        switch (event) {
            case "mining" -> {
                player.mine(ship, Pos.ZERO);
                game.tick(1);
            }
            case "docking" -> assertEquals(82, player.aimAt(ship).disassemble());
            case "unloading" -> reload(ship);
            default -> {
                game.restart();
                findShipAgain();
                game.joinWithoutClient(player.entity.name);
            }
        }
        assertFalse(menu.isOpen());
        assertEquals(List.of(), menu.shown());
        assertEquals(List.of(3L, 2L), List.of(count("diamond"), count("stick")));
    }

    @ParameterizedTest
    @CsvSource({"crafting_table", "anvil"})
    void oneStaysOpenUnderWayUntilTheShipLeavesThePlayerBehind(String block) {
        Menu menu = fill(block);
        // Longer than a click alone keeps a plot.
        for (int tick = 1; tick <= 700; tick++) {
            sail(tick);
            standAt(player, 0.5, 0, -2.5);
            game.tick(1);
        }
        assertTrue(menu.isOpen());
        assertEquals(List.of(new Stack("diamond", 3)), menu.shown());
        sail(0);
        game.tick(1);
        assertFalse(menu.isOpen());
        assertEquals(List.of(new Stack("stick", 2), new Stack("diamond", 3)), player.gear.pockets);
    }

    private void sail(int tick) {
        ship.setPose(new Pose(new Vec3(3.3 + tick * 0.05, 100.2, -7.6), heading(37 + tick)));
    }

    /** With diamonds in a slot, and sticks on the cursor. */
    private Menu fill(String block) {
        launch("0 0 0 " + block);
        player.gear.pockets.addAll(List.of(new Stack("stick", 2), new Stack("diamond", 3)));
        Menu menu = open(player, Pos.ZERO);
        menu.takeFromPockets();
        menu.click(0);
        menu.takeFromPockets();
        assertEquals(List.of(new Stack("diamond", 3)), menu.shown());
        assertEquals(List.of(), player.gear.pockets);
        return menu;
    }
}
