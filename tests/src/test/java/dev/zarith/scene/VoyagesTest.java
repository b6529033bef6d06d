package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole journeys, by clicks and keys. */
class VoyagesTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @ValueSource(strings = {"boat", "airship", "car"})
    void aPlayerBuildsLaunchesTravels500BlocksWithAFriendAndDocksWithEverything(String kind) throws IOException {
        Scene scene = scenes.play("").play(Scenes.file(kind));
        List<Report> reports = scene.reports();

        Report built = reports.get(0);
        Report launched = reports.get(1);
        Report arrived = reports.get(2);
        Report docked = reports.get(3);

        assertTrue(
                launched.player("Ann").lines("said").getLast().startsWith("Your " + kind + " is ready"),
                launched::toString);
        assertEquals(total(built) - total(launched), launched.group(1).whole("blocks"));
        assertTrue(
                launched.counts("placed").keySet().stream().allMatch(id -> id.matches("minecraft:(sand|short_grass)")));
        Vec3 way = arrived.group(1).point("middle").minus(launched.group(1).point("middle"));
        assertTrue(Math.hypot(way.x(), way.z()) >= 500, way::toString);
        assertEquals(kind.equals("airship"), way.y() > 5, way::toString);

        assertEquals(List.of(), docked.groups());
        assertEquals(built.counts("placed"), docked.counts("placed"));
        assertEquals(Map.of("minecraft:diamond", 70), docked.counts("items"));
        for (String name : List.of("Ann", "Bob")) {
            assertFalse(scene.game().player(name).gear.isOperator);
            assertEquals(1, launched.player(name).whole("aboard"), name);
            assertEquals(1, arrived.player(name).whole("aboard"), name);
            Pos floor = Pos.containing(docked.player(name).point("feet").minus(new Vec3(0, 0.1, 0)));
            assertTrue(scene.game().level().at(floor).matches("(oak|spruce)_.*"), name + " stands at " + floor);
            assertEquals("", scene.game().player(name).onServer().disconnected);
        }
    }

    /** Each is given the deck block that an operator would look at, and the yaw of its bow. */
    @ParameterizedTest
    @CsvSource({"demo_ship, 14, 7, 8, -90", "ship2, 4, 1, 14, 180", "ship3, 7, 6, 18, 0", "uss-texas, 122, 16, 8, -90"})
    void withAHelmARealShipFloatsLevelAndDryMakesWayAndTurnsAFullCircle(String ship, int x, int y, int z, int yaw)
            throws IOException {
        Scene scene = scenes.playReal("world sea\njoin Ann op\n/tp 0.5 60 0.5\n/zarith load " + ship);
        scene.play("stand 1 %s %s %s".formatted(x + 0.5, y + 1, z + 0.5));
        scene.game().player("Ann").face(yaw, 88);
        Report rest = scene.play("/zarith helm\nwait 240").report();
        assertTrue(rest.player("Ann").flag("seated"), rest::toString);
        Report sailing = scene.play("keys forward\nwait 200").report();
        assertTrue(sailing.group(1).number("speed") >= 4, sailing::toString);

        scene.play("keys forward right");
        double turned = 0;
        double tilt = Math.max(rest.group(1).number("tilt"), sailing.group(1).number("tilt"));
        double heel = 0;
        double freeboard = Double.MAX_VALUE;
        int seconds = 0;
        for (double heading = sailing.group(1).number("heading"); turned < 360 && seconds < 240; seconds += 4) {
            Report now = scene.play("wait 80").report().group(1);
            turned += Math.IEEEremainder(now.number("heading") - heading, 360);
            heading = now.number("heading");
            heel = Math.max(heel, now.number("tilt"));
            freeboard = Math.min(freeboard, lowestOfDeck(scene.group(1), y) - Sea.SURFACE);
        }
        String figures = "%s: tilt %.2f, heel %.2f, freeboard %.2f, %.2f m/s, %.0f degrees in %d s"
                .formatted(ship, tilt, heel, freeboard, sailing.group(1).number("speed"), turned, seconds);
        System.out.println(figures);
        assertTrue(Math.max(tilt, heel) <= 3 && freeboard > 0 && turned >= 360, figures);
    }

    /** The world's height of the lowest top of the blocks in a layer. */
    private static double lowestOfDeck(ServerGroup ship, int layer) {
        Pose pose = ship.pose();
        return ship.positions().stream()
                .filter(cell -> cell.y() == layer)
                .mapToDouble(cell ->
                        pose.toWorld(cell.centre().plus(new Vec3(0, 0.5, 0))).y())
                .min()
                .orElseThrow();
    }

    private static int total(Report report) {
        return report.counts("placed").values().stream()
                .mapToInt(Integer::intValue)
                .sum();
    }
}
