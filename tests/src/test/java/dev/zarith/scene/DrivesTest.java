package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.client.Screen;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each drive, by commands, clicks and keys. */
class DrivesTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        car|flat|forward|30|0|block.note_block.didgeridoo|\\d+ km/h   Gear [23]   \\d+ rpm
        motorcycle|flat|forward|30|0|block.note_block.bass|\\d+ km/h   Gear [234]   \\d+ rpm
        hover|flat|forward jump|30|10|entity.breeze.idle_air|\\d+ km/h   Heading 180°   Height \\d+
        plane|flat|forward jump|30|4|block.note_block.didgeridoo|\\d+ km/h   Heading 180°   Height \\d+
        helicopter|flat|forward jump|20|10|entity.phantom.flap|\\d+ km/h   Heading 180°   Height \\d+
        rocket|flat|jump|-1|50|entity.blaze.shoot|\\d+ km/h   Height \\d+   Fuel 7\\d%
        boat|sea|forward|12|0|entity.boat.paddle_water|\\d+ km/h   Heading 180°   Sails \\d+%
        """)
    void aStockVehicleGoesByItsKeysWithItsDashboardAndSoundAfterARestart(
            String kind, String world, String keys, int ahead, int up, String sound, String dashboard) {
        Scene scene =
                scenes.play("world " + world + "\njoin Ann op\n/zarith vehicle spawn " + kind + "\nwait 120\nrestart");
        sit(scene.play("wait 5"));
        Vec3 start = middle(scene);
        Vec3 way = middle(scene.play("lag 1 1\nkeys " + keys + "\nwait 90")).minus(start);
        assertTrue(way.z() > ahead && way.y() > up - 0.5 && Math.abs(way.x()) < 0.5, way.toString());
        assertEquals(Set.of(sound), Set.copyOf(screen(scene).sounds));
        String shown = screen(scene).dashboard.getLast();
        assertTrue(shown.matches(dashboard), shown);
    }

    @Test
    void aKindThatThereIsNotIsRefusedWithThoseThatThereAre() {
        Report report = scenes.play("world flat\njoin Ann op\n/zarith vehicle spawn tank")
                .report();
        assertEquals(List.of(), report.groups());
        assertEquals(
                List.of("There is no vehicle called tank. Choose one of: "
                        + "boat, car, motorcycle, hover, airship, plane, helicopter, rocket"),
                report.player("Ann").lines("said"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void theStockCarCrossesTheHills(int seed) {
        Scene scene = scenes.play("world hills " + seed + "\njoin Ann op\n/zarith car\nwait 40");
        int blocks = scene.group(1).blockCount();
        sit(scene).play("lag " + seed % 4 + "\nkeys forward\nwait 450");
        assertTrue(middle(scene).z() > 330, scene.report().toString());
        assertEquals(blocks, scene.group(1).blockCount());
    }

    @Test
    void jumpRightsACarThatLiesOnItsRoof() {
        Scene scene = sit(scenes.play("world flat\njoin Ann op\n/zarith car\nwait 40"));
        scene.play("pin 1 0 180\nrelease 1\nwait 80");
        assertEquals(
                "Overturned: press Jump to right it", screen(scene).dashboard.getLast());
        scene.play("keys jump\nwait 3\nkeys\nwait 100");
        assertEquals(0, scene.report().group(1).number("tilt"), 1);
    }

    @Test
    void theDriverGetsOutWhenTheHelmGoes() {
        Scene scene =
                scenes.play("world sea\njoin Ann op\n/fill 0 62 2 4 62 6 oak_planks\n/zarith assemble 0 62 2 4 62 6");
        ServerVehicle raft = new ServerVehicle(scene.group(1));
        raft.fitHelm(new Pos(2, 0, 2), Side.EAST);
        sit(scene.play("wait 20")).play("keys forward\nwait 60");
        assertEquals(4.5, scene.report().group(1).number("speed"), 0.1);
        scene.group(1).removeBlock(new Pos(2, 0, 2));
        assertFalse(scene.play("wait 2").report().player("Ann").flag("seated"));
        assertNull(raft.status());
    }

    @Test
    void aModsPartTakesItsSettingsByNameAndABadOneIsRefused() {
        Scene scene = scenes.play("world flat\njoin Ann op\n/zarith spawn stone\nwait 60");
        int stone = scene.game().level().states().number("stone");
        Consumer<Map<String, Map<String, Double>>> fit = parts -> new ServerVehicle(scene.group(1))
                .fit(new Plan(new Vec3(0.5, 1, 0.5), Side.SOUTH, stone, Map.of(), List.of(), parts, List.of()));
        fit.accept(Map.of("envelope", Map.of("climb speed", 7.0)));
        Map.of("sled", "none called \"sled\"", "wings", "none called \"climb speed\"", "rotor", "not between")
                .forEach((part, cause) -> {
                    Executable misfit = () -> fit.accept(Map.of(part, Map.of("climb speed", 70.0)));
                    String message =
                            assertThrows(IllegalArgumentException.class, misfit).getMessage();
                    assertTrue(message.contains(cause), message);
                });
        sit(scene.play("wait 5")).play("keys jump\nwait 80");
        assertEquals(7, scene.report().group(1).number("speed"), 0.1);
        assertTrue(screen(scene).dashboard.getLast().matches("0 km/h   Heading \\d+°   Height [89]\\d   Load 0%"));
        assertEquals(Set.of("entity.blaze.burn"), Set.copyOf(screen(scene).sounds));
    }

    /** Steps onto the seat of the first group, and clicks its helm, or else what is under the seat. */
    static Scene sit(Scene scene) {
        Vec3 seat = scene.group(1).seating().defaultSeat();
        String place = " 1 " + seat.x() + " %s " + seat.z();
        Pos helm = new ServerVehicle(scene.group(1)).helm();
        String target = helm == null
                ? place.formatted(seat.y() - 0.5)
                : " 1 " + (helm.x() + 0.5) + " " + (helm.y() + 0.5) + " " + (helm.z() + 0.5);
        scene.play("stand" + place.formatted(seat.y()) + "\nlook" + target + "\nuse\nwait 3");
        assertTrue(scene.report().player("Ann").flag("seated"));
        return scene;
    }

    private static Vec3 middle(Scene scene) {
        return scene.report().group(1).point("middle");
    }

    private static Screen screen(Scene scene) {
        return scene.game().player("Ann").client().screen;
    }
}
