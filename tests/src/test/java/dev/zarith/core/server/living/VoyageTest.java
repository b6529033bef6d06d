package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.Cell;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Real clients, with lag, on ships that the simulation moves. */
class VoyageTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aChestStaysOpenUnderWayAndWhatIsMinedFallsOnTheDeck() {
        Scene scene = scenes.play("""
                world sea
                /fill -4 62 -4 4 62 4 oak_planks
                /setblock 0 63 2 chest
                stock 0 63 2 diamond 9
                /setblock 2 63 0 oak_planks
                /setblock 2 64 0 torch
                join Ann op
                /tp 0.5 63 0.5
                /zarith assemble -4 62 -4 4 64 4
                wait 100
                stand 1 4.5 1 4.5
                lag 3 2
                wait 20
                """);
        ServerGroup ship = scene.group(1);
        Player ann = scene.game().player("Ann");
        Consumer<Integer> sail = ticks -> IntStream.range(0, ticks).forEach(_ -> {
            ship.body().setVelocity(new Vec3(9, 0, 4), new Vec3(0, 0.2, 0));
            scene.game().tick(1);
        });
        sail.accept(40);
        scene.play("look 1 4.5 1.5 6.5\nuse");
        sail.accept(20);
        Menu menu = ann.onServer().menu;
        sail.accept(200);
        assertTrue(ship.bounds().centre().x() > 100);
        assertTrue(menu.isOpen());
        menu.click(0);
        menu.close();
        assertEquals(List.of(new Stack("diamond", 9)), ann.gear.pockets);

        ship.removeBlock(new Pos(6, 1, 4));
        sail.accept(60);
        DroppedItem torch = scene.game().level().entities.all(DroppedItem.class).getFirst();
        assertEquals(
                0,
                ship.pose().toLocal(torch.feet()).minus(new Vec3(6.5, 1, 4.5)).length(),
                1);
    }

    @Test
    void theVaultDoorSurvivesLaunchAndDockingUnchanged() throws IOException {
        Scene scene = scenes.playReal("world flat\njoin Ann op\n/zarith load more/fast_4x4_vault_door\nwait 60");
        Level level = scene.game().level();
        Console console = new Console(level);
        dock(console, level.groups().all().getFirst());
        Map<Pos, Cell> docked = cells(level);
        Pos min = docked.keySet().stream().reduce(Pos::min).orElseThrow();
        Pos max = docked.keySet().stream().reduce(Pos::max).orElseThrow();
        assertEquals(345, docked.size());

        assertEquals(345, console.commands().assemble(min, max));
        ServerGroup door = level.groups().all().getFirst();
        door.body().setSimulated(false);
        PlayerPort ann = scene.game().player("Ann").onServer().port();
        Pos wall = door.positions().getFirst();
        level.groups()
                .living()
                .click(ann, door, new Intent.Place(ann.id(), door.id(), wall, Side.UP, Vec3.ZERO, false));
        scene.game().tick(300);
        assertTrue(level.groups().living().isLive(door));
        dock(console, door);

        Map<Pos, Cell> again = cells(level);
        assertEquals(docked.keySet(), again.keySet());
        docked.forEach((position, cell) -> {
            assertEquals(cell.state(), again.get(position).state());
            assertArrayEquals(cell.data(), again.get(position).data(), cell.state() + " at " + position);
        });
    }

    private static void dock(Console console, ServerGroup group) {
        console.position = Puppet.above(group);
        console.look = new Vec3(0, -1, 0);
        assertEquals(345, console.commands().disassemble());
    }

    private static Map<Pos, Cell> cells(Level level) {
        Map<Pos, Cell> cells = new HashMap<>();
        level.blocks.forEachChanged(cells::put);
        return cells;
    }
}
