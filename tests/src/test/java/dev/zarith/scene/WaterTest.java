package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.LevelPort.Splash;
import dev.zarith.core.text.Log;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the world does to a raft: currents, riders, projectiles and splashes. */
class WaterTest {
    private static final String RAFT = Sea.START + """
        /fill -4 63 -2 -2 63 4 stone
        /tp -2.5 64 1.5
        /fill 1 63 0 3 63 2 oak_planks
        /zarith assemble 1 63 0 3 63 2
        wait 200
        """;
    /** Makes it a ship, which is locked. */
    private static final String LOCK = "stand 1 1.5 1.1 0.5\nlook 1 1.5 1 1.5\n"
            + "/zarith helm\nkeys sneak\nwait 5\nkeys\n/tp -2.5 64 1.5\nwait 200\n";

    private static final String STAND_EAST = "stand 1 2.8 1.1 1.5\nwait 200";

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aRaftDriftsDownAStreamOnceTheSettingIsOn() throws IOException {
        Scene scene = configure(scenes.play(RAFT), "currents = false");
        assertEquals(0, drift(pour(scene)), 0.02);
        assertTrue(drift(configure(scene, "")) > 2);
    }

    @Test
    void aSteeredBoatIsCarriedByAStreamEvenThoughItIsLocked() {
        Scene scene = scenes.play(RAFT + "stand 1 1.5 1.1 0.5\nlook 1 1.5 1 1.5\n/zarith helm\nwait 100");
        assertTrue(scene.group(1).membership().title().isLocked());
        Vec3 start = scene.group(1).centreOfMass();
        pour(scene).play("keys forward\nwait 60");
        Vec3 way = scene.group(1).centreOfMass().minus(start);
        assertTrue(way.x() > 0.2 && way.z() > 3, way::toString);
    }

    @Test
    void aLockedShipStaysPutInAStreamUntilItIsUnlocked() {
        Scene scene = scenes.play(RAFT + LOCK);
        assertEquals(0, drift(pour(scene)), 0.02);
        assertTrue(scene.group(1).body().isAsleep());
        assertTrue(drift(scene.play("look 1 0.5 0.8 1.5\n/zarith unlock")) > 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lag 0", "lag 8 4"})
    void aPlayerTipsARaftThatSleepsSoAndRightsItselfAfter(String lag) {
        Scene scene = scenes.play(RAFT + lag + "\n" + STAND_EAST);
        // 80 kg at 1.3 m, against the 5.6 t·m that the water gives for each radian.
        assertEquals(1.07, dip(scene), 0.3);
        assertTrue(scene.group(1).body().isAsleep());
        assertEquals(0, dip(scene.play("/tp -2.5 64 1.5\nwait 200")), 0.2);
    }

    @Test
    void aMobTipsARaftUnlessTheSettingIsOff() throws IOException {
        Scene scene = scenes.play(RAFT);
        Level level = scene.game().level();
        level.add(new Mob(level), scene.group(1).centreOfMass().plus(new Vec3(1.3, 0.6, 0)));
        assertTrue(dip(scene.play("wait 200")) > 0.7);
        assertEquals(0, dip(configure(scene, "rider_weight = false").play("wait 200")), 0.2);
    }

    @Test
    void aPassengerTipsARaftFromTheirSeat() {
        Scene scene = scenes.play(RAFT);
        Pos corner = scene.group(1).positions().stream().reduce(Pos::max).orElseThrow();
        scene.group(1).seating().seat(scene.game().player("Ann").onServer().port(), corner, corner.centre());
        assertEquals(0.8, dip(scene.play("wait 200")), 0.3);
    }

    @Test
    void aStrangerWeighsNothingOnALockedShipOrInAClaim() {
        Scene locked = scenes.play(RAFT + LOCK + "join Bob\n" + STAND_EAST);
        double level = dip(locked);
        assertEquals(level, dip(locked.play("/tp -2.5 64 3.5\nwait 100")), 1e-6);
        assertTrue(dip(locked.play("as Ann\n" + STAND_EAST)) > level + 0.2);

        Scene claimed = scenes.play(RAFT + "join Bob");
        claimed.game().setup.claims.claim("Ann", new Pos(-8, 0, -8), new Pos(8, 99, 8));
        assertEquals(0, dip(claimed.play(STAND_EAST)), 0.05);
    }

    @Test
    void aHigherAndLargerPlungeIsLouderAndWetterUnlessTheSettingIsOff() throws IOException {
        Scene scene = scenes.play(Sea.START + "/setblock 5 64 5 stone\n/zarith assemble 5 64 5 5 64 5\nwait 40");
        String plunge = "/fill 8 80 8 15 80 15 stone\n/zarith assemble 8 80 8 15 80 15\nwait 100";
        List<Splash> splashes = scene.play(plunge).game().level().splashes;
        assertEquals(2, splashes.size());
        Splash small = splashes.getFirst();
        Splash large = splashes.getLast();
        assertEquals(0, large.place().minus(new Vec3(12, Sea.SURFACE, 12)).length(), 0.1);
        assertTrue(large.drops() > 5 * small.drops() && large.drops() <= 400, splashes::toString);
        assertTrue(large.volume() > 2 * small.volume() && large.pitch() < small.pitch(), splashes::toString);
        configure(scene, "splashes = false").play(plunge);
        assertEquals(2, splashes.size());
    }

    @Test
    void anArrowGivesARaftItsMomentumUnlessTheSettingIsOff() throws IOException {
        Scene scene = scenes.play(RAFT);
        // 4 kg at 60 m/s, into 4.5 t.
        assertEquals(0.053, shoot(scene, "Ann"), 0.006);
        assertEquals(0, shoot(configure(scene, "projectile_push = false").play("wait 200"), "Ann"));
    }

    @Test
    void onlyTheCrewsArrowsPushALockedShip() {
        Scene scene = scenes.play(RAFT + LOCK + "join Bob\n/tp -2.5 64 3.5\nwait 100");
        assertEquals(0, shoot(scene, "Bob"));
        assertEquals(0, shoot(scene, null));
        assertTrue(shoot(scene, "Ann") > 0.02);
    }

    /** Gives the raft's m/s to the east after a hit from the west. */
    private static double shoot(Scene scene, String shooter) {
        Level level = scene.game().level();
        Arrow arrow = new Arrow(level);
        arrow.shooter =
                shooter == null ? null : scene.game().player(shooter).onServer().uuid();
        level.add(arrow, new Vec3(0, Sea.SURFACE + 0.2, 1.5)).velocity = new Vec3(3, 0, 0);
        scene.play("wait 2");
        assertTrue(arrow.isInGround);
        return scene.group(1).body().velocity().linear().x();
    }

    /** A stream to the east, as it runs from a spring. */
    private static Scene pour(Scene scene) {
        for (int level = 1; level <= 7; level++) {
            scene.play("/fill %d 62 -3 %<d 62 5 water[level=%d]".formatted(level, level));
        }
        return scene;
    }

    private static double drift(Scene scene) {
        double start = scene.group(1).centreOfMass().x();
        return scene.play("wait 100").group(1).centreOfMass().x() - start;
    }

    /** The degrees by which the raft's east side hangs down. */
    private static double dip(Scene scene) {
        return -Math.toDegrees(Math.asin(
                scene.group(1).pose().rotation().apply(new Vec3(1, 0, 0)).y()));
    }

    private static Scene configure(Scene scene, String text) throws IOException {
        Path folder = Files.createDirectories(scene.game().setup.folder.resolve("config"));
        Files.writeString(folder.resolve("zarith-server.properties"), text);
        scene.game().level().groups().settings().reload(Log::warn);
        return scene;
    }
}
