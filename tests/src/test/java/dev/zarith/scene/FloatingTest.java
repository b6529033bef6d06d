package dev.zarith.scene;

import static dev.zarith.scene.Sea.SURFACE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatingTest {

    private static final String BOAT = """
            world sea
            join Ann op
            /fill 4 61 4 10 64 16 oak_planks
            /fill 5 62 5 9 64 15 air
            /zarith assemble 4 61 4 10 64 16
            wait 100
            """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @CsvSource({"lily_pad, 63, air", "ice, 62, water"})
    void aBoatBreaksWhatIsInItsWayExceptInAClaimAndIsHeldByNeither(String block, int y, String left) {
        Scene scene = scenes.play(BOAT + "/fill 6 %d 19 7 %d 19 %s".formatted(y, y, block));
        Pos free = new Pos(6, y, 19);
        Pos claimed = new Pos(7, y, 19);
        scene.game().setup.claims.claim("Bob", claimed, claimed);
        Report report = scene.play("release 1 0 0 5\nwait 100").report();

        assertTrue(report.group(1).point("middle").z() > 18, report::toString);
        assertEquals(left, scene.game().level().blockAt(free.x(), y, free.z()).path());
        assertEquals(block, scene.game().level().at(claimed));
        assertEquals(left.equals("air") ? Map.of("minecraft:" + block, 1) : Map.of(), report.counts("items"));
    }

    @Test
    void aBoatWhoseOwnerIsAwayBreaksNothing() {
        Scene scene = scenes.play(BOAT + "join Bob\nas Ann\nleave\nas Bob\n/setblock 6 63 19 lily_pad");
        Report report = scene.play("release 1 0 0 5\nwait 100").report();

        assertTrue(report.group(1).point("middle").z() > 18, report::toString);
        assertEquals(Map.of("minecraft:lily_pad", 1), report.counts("placed"));
    }

    @Test
    void aTrimmedStoneHullFloodsThroughAMinedHoleKeepsItsWaterOverARestartAndDrainsOncePatched() {
        Scene scene = scenes.play("""
                world sea
                join Ann op
                /fill 4 60 4 12 66 20 stone
                /fill 5 61 5 11 66 19 air
                /fill 4 67 4 4 68 4 stone
                /zarith assemble 4 60 4 12 68 20
                """);
        ServerGroup ship = scene.group(1);
        Pos helm = Pos.containing(ship.pose().toLocal(new Vec3(4.5, 68.5, 4.5)));
        double waterline = ship.pose().toLocal(new Vec3(0, SURFACE, 0)).y();
        assertTrue(ship.active().floating().trim(ship.id(), helm, waterline));
        assertEquals(60, bottom(scene, "wait 100"), 0.03);

        scene.play("/give iron_pickaxe\nstand 1 4.5 1 6.5\nlook 1 4.5 1 8.5\nmine");
        double holed = bottom(scene, "wait 400");
        assertEquals(59.6, holed, 0.25);
        double restarted = bottom(scene, "restart\nwait 40");
        assertTrue(restarted < holed && restarted > holed - 0.15, restarted + " after " + holed);

        scene.play("/give stone\nstand 1 4.5 1 6.5\nlook 1 4.5 0.7 9\nuse");
        assertEquals(60, bottom(scene, "stand 1 0.5 7 8.5\nwait 600"), 0.05);
    }

    private static double bottom(Scene scene, String steps) {
        return scene.play(steps).report().group(1).number("bottom");
    }
}
