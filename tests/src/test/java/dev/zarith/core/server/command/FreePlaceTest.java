package dev.zarith.core.server.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Console;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreePlaceTest extends PhysicsFixture {
    @BeforeEach
    void holdStill() {
        level.groups().simulation().setPaused(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"load", "spawn", "car", "boat", "airship", "restore"})
    void aCommandRunThriceOnOneSpotPutsNoBlockInAnother(String word) {
        level.fill(at(0, 70, 0), at(2, 72, 2), "stone");
        player.commands().assemble(at(0, 70, 0), at(2, 72, 2));
        player.commands().clear();
        for (int time = 0; time < 3; time++) {
            Commands commands = player.commands();
            int done = switch (word) {
                case "load" -> commands.load("demo_ship");
                case "spawn" -> commands.spawn(parse("stone"));
                case "car" -> commands.car(false, null);
                case "restore" -> commands.restoreCopy("2-cleared");
                default -> commands.spawnVehicle(word);
            };
            assertTrue(done > 0, player::said);
        }
        assertEquals(3, level.groups().all().size());
        Set<Pos> taken = new HashSet<>(level.snapshot().keySet());
        for (ServerGroup group : level.groups().all()) {
            assertEquals(group.bounds().centre(), group.entity().position());
            group.positions().forEach(block -> assertTrue(taken.add(group.pose().worldBlockOf(block))));
        }
    }

    @Test
    void itIsTheNearestPlace() {
        Console console = new Console(level);
        console.position = new Vec3(0.5, 70.5, 0.5);
        level.spawn(Pose.at(-1, 70, 1), solid(Pos.ZERO, at(5, 5, 5), "stone"));
        console.commands().spawn(parse("dirt"));
        assertEquals(Pose.at(-2, 70, 3), level.groups().all().getLast().pose());
    }

    @Test
    void aShipLoadedIntoAHillComesOutOfIt() {
        Console console = new Console(level);
        console.position = new Vec3(0.5, GROUND, 0.5);
        level.fill(at(-40, 64, 2), at(40, 68, 60), "stone");
        console.commands().load("demo_ship");
        ServerGroup ship = only();
        ship.positions()
                .forEach(block -> assertEquals("air", level.at(ship.pose().worldBlockOf(block))));
    }

    @Test
    void withNoRoomNothingIsSpawned() {
        level.fill(at(-20, 80, -40), at(20, 122, 2), "stone");
        assertRefused("no free place", () -> player.commands().spawn(parse("dirt")));
        assertEquals(0, groupsInTheLibrary());
    }

    @Test
    void whatRestedOnATurnedDeckIsRestoredExactlyThere() {
        level.groups().simulation().setPaused(false);
        Map<Pos, String> hull = new HashMap<>(solid(Pos.ZERO, at(6, 0, 6), "oak_planks"));
        hull.putAll(solid(at(0, 1, 0), at(0, 4, 0), "oak_planks"));
        simulate(new Pose(new Vec3(0, GROUND, -4), heading(37)), hull);
        crate(0, GROUND + 1.2, 0);
        settle();
        List<Vec3> places = origins();
        player.commands().clear();
        assertEquals(2, player.commands().restore());
        assertEquals(places, origins());
    }

    @Test
    void anUnloadedGroupsPlaceIsNotFree() {
        level.spawn(Pose.at(0, 70, 3), solid(Pos.ZERO, at(39, 0, 0), "stone"));
        level.chunks.bar(1, 0);
        Console console = new Console(level);
        console.position = new Vec3(4.5, 70.5, 0.5);
        console.commands().spawn(parse("dirt"));
        assertEquals(1, only().pose().origin().minus(new Vec3(4, 70, 3)).length());
    }

    @Test
    void suggestionsNeedNoServerThread() {
        player.commands().clear(crate(0, 70, 0).id());
        assertEquals(
                List.of("1-cleared"),
                CompletableFuture.supplyAsync(() -> level.suggestions().journalEntries())
                        .join());
        assertEquals(
                List.of("demo_ship.schem"),
                CompletableFuture.supplyAsync(() -> level.suggestions().structures())
                        .join());
    }

    private List<Vec3> origins() {
        return level.groups().all().stream().map(group -> group.pose().origin()).toList();
    }
}
