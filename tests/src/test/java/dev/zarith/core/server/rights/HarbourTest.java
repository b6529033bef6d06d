package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Permission;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two players' rafts at sea, by clicks, keys and typed commands. */
class HarbourTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    private Scene scene;

    @BeforeEach
    void build() {
        scene = scenes.play("""
                world sea
                /fill -2 62 -2 2 62 2 oak_planks
                /setblock 0 63 1 lectern[facing=north]
                join Eve
                /tp 20.5 63 0.5
                join Ann
                /tp 0.5 63 -0.5
                /give compass
                look 0.5 63.5 1.5
                """);
    }

    @ParameterizedTest
    @CsvSource({"lock, false", "claim, false", "none, true"})
    void oneWhoWadesPushesOnlyARaftThatNothingGuards(String guard, boolean moves) {
        Vec3 start = park(guard);
        scene.play("as Eve\n/fill 0 61 -6 0 61 30 sand");
        for (int i = 0; i < 20; i++) {
            scene.play("/tp 0.5 62 %s 0 0\nkeys forward\nwait 15"
                    .formatted(scene.group(1).bounds().min().z() - 0.4));
        }
        assertMoved(moves, start);
    }

    @ParameterizedTest
    @CsvSource({"lock, false", "claim, false", "none, true"})
    void aBoatRamsAwayOnlyARaftThatNothingGuards(String guard, boolean moves) {
        Vec3 start = park(guard);
        scene.play("""
                /fill -3 62 -20 3 62 -14 oak_planks
                /setblock 0 63 -16 lectern[facing=north]
                as Eve
                /tp 0.5 63 -17.5
                /give compass
                look 0.5 63.5 -15.5
                """);
        launch();
        scene.play("look 2 3.5 1.5 4.5\nuse\nkeys forward\nwait 300");
        assertTrue(scene.group(2).bounds().max().z() > -3, "Eve must have got there");
        assertMoved(moves, start);
    }

    @Test
    void theOwnerSailsOutOfAStrangersClaim() {
        launch();
        scene.game().setup.claims.claim("Eve", new Pos(-10, 0, -10), new Pos(10, 100, 10));
        scene.play("look 1 2.5 1.5 3.5\nuse\nkeys forward\nwait 300");
        assertTrue(scene.group(1).bounds().min().z() > 11);
    }

    @Test
    void aBoatIsMovedOutOntoWaterWithThoseAboard() {
        park("lock");
        double waterline = scene.group(1).bounds().min().y();
        scene.game().setup.claims.claim("Eve", new Pos(-10, 0, -10), new Pos(10, 100, 10));
        scene.play("join Bob\nstand 1 1.5 1.1 1.5\nwait 20");
        scene.play("as Eve\n/tp 0.5 64 -6.5\nlook 1 2.5 0.9 1.5\n/zarith evict\nwait 5");
        Vec3 middle = scene.group(1).bounds().centre();
        assertTrue(Math.max(Math.abs(middle.x()), Math.abs(middle.z())) > 12, middle::toString);
        assertEquals(waterline, scene.group(1).bounds().min().y(), 0.1);
        assertEquals(1, scene.play("wait 40").report().player("Bob").whole("aboard"));
    }

    @ParameterizedTest
    @CsvSource({"Bob, Gull, 'Locked. Owner: Ann. Crew: Bob'", "Eve, '', 'Locked. Owner: Eve. Crew: -'"})
    void aDockedShipKeepsItsNameAndCrewForThemAndTheLogTellsOfIt(String launcher, String name, String crew) {
        List<String> log = OwnerCommandsTest.logOf(() -> {
            launch();
            scene.play("join Bob\n/tp 20.5 63 5.5\nas Ann\nlook 1 2.5 1.5 3.5\n/zarith name Gull\n/zarith share Bob");
            scene.play("keys sneak\nwait 60\nlook 1 2.5 1.5 3.5\nuse\nkeys\nwait 10\n/tp 30.5 63 0.5\nsave\ncrash");
        });
        assertEquals(
                List.of("launched", "named", "shared", "docked"),
                log.stream()
                        .filter(line -> line.startsWith("Ann ("))
                        .map(line -> line.split(" ")[2])
                        .toList());
        Pos helm = scene.game().level().snapshot().entrySet().stream()
                .filter(cell -> cell.getValue().startsWith("lectern"))
                .findAny()
                .orElseThrow()
                .getKey();
        scene.play("as %s\n/tp %s %s %s\n/give compass".formatted(launcher, helm.x() + 0.5, helm.y(), helm.z() - 1.5));
        scene.game().player(launcher).lookAt(helm.centre());
        launch();
        assertEquals(
                launcher.equals("Bob"),
                scene.game()
                        .player(launcher)
                        .onServer()
                        .chat
                        .contains("It belongs to Ann, and you are one of its crew"));
        assertEquals(crew, said(launcher, "look 2 2.5 1.5 3.5\n/zarith crew"));
        assertEquals(name, scene.group(2).entity().customName());
    }

    @Test
    void permissionNodesGrantAndDeny() {
        Map<String, Boolean> anns = scene.game().player("Ann").gear.permissions;
        anns.put("zarith.launch", false);
        assertEquals("You do not have permission to launch", said("Ann", "use\nwait 10"));
        assertTrue(said("Ann", "/zarith stats").startsWith("Unknown"));
        anns.put("zarith.command.stats", true);
        assertFalse(said("Ann", "/zarith stats").startsWith("Unknown"));
        assertEquals("No ship is on offer to you", said("Ann", "/zarith accept"));
        anns.put("zarith.command.accept", false);
        assertTrue(said("Ann", "/zarith accept").startsWith("Unknown"));
    }

    @Test
    void theManualListsEveryNode() throws IOException {
        String manual = Files.readString(Scenes.ROOT.resolve("docs/host/rights.md"));
        assertEquals(
                List.of(),
                Permission.ALL.stream()
                        .map(Permission::node)
                        .filter(node -> !manual.contains(
                                node.startsWith("command.") ? "`" + node.substring(8) + "`" : "`zarith." + node + "`"))
                        .toList());
    }

    private void launch() {
        scene.play("use\nwait 10\nuse\nwait 40");
    }

    private Vec3 park(String guard) {
        launch();
        scene.play("look 1 2.5 1.5 3.5\n/zarith " + (guard.equals("lock") ? "lock" : "unlock") + "\nleave\nwait 100");
        if (guard.equals("claim")) {
            scene.game().setup.claims.claim("Ann", new Pos(-4, 0, -2), new Pos(4, 100, 4));
        }
        return scene.group(1).bounds().centre();
    }

    private void assertMoved(boolean moves, Vec3 start) {
        double way = RightsFixture.movedFrom(start, scene.group(1));
        assertTrue(moves ? way > 1 : way < 0.05, "moved by " + way);
    }

    private String said(String player, String steps) {
        return scene.play(steps).report().player(player).lines("said").getLast();
    }
}
