package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.server.Explosion;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players do every day costs them no block. */
class EverydayTest {
    /** Ann, who is no operator, has built a boat of 190 blocks under much sail. It faces +z. */
    private static final String BOAT = """
        join Ann
        /fill -2 61 -4 2 63 6 oak_planks
        /fill -1 62 -3 1 62 5 air
        /fill 0 64 5 0 65 5 oak_log
        /fill -3 66 5 3 72 5 white_wool
        /setblock 0 64 1 lectern[facing=north]
        /tp 0.5 64 -0.5
        """;

    /** The airship of the manual, with 125 blocks of air. */
    private static final String AIRSHIP = """
        join Ann
        /fill -2 64 -2 2 68 2 oak_fence
        /fill -1 65 -2 1 68 2 air
        /fill -2 65 -1 2 68 1 air
        /fill -2 64 -2 2 64 2 oak_planks
        /fill -3 69 -3 3 74 3 white_wool
        /fill -2 69 -2 2 73 2 air
        /setblock -1 65 -1 campfire[lit=true]
        /setblock 0 65 1 lectern[facing=north]
        /tp 0.5 65 -0.5
        """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @CsvSource({"sand, 0, true", "grass_block, 30, true", "stone, 0, false"})
    void aBoatUnderFullSailRunsOntoABeachWholeButNotOntoRock(String shore, int heading, boolean staysWhole) {
        Scene scene = launch(scenes.play("world sea\n" + BOAT), new Pos(0, 64, 1));
        int built = blocks(scene);
        steer(beach(scene, shore, 60).play("pin 1 " + heading + "\nrelease 1\nwait 10"));
        assertTrue(topSpeed(scene.play("keys forward"), 260) > 8);
        assertTrue(scene.report().group(1).number("speed") < 2, scene.report()::toString);
        assertEquals(staysWhole, blocks(scene) == built, built + " " + scene.report());
    }

    @ParameterizedTest
    @CsvSource({"demo_ship, 14, 7, 8, -90", "ship3, 7, 6, 18, 0"})
    void aRealShipRunsOntoABeachWhole(String ship, int x, int y, int z, int yaw) throws IOException {
        Scene scene = scenes.playReal(Sea.START + "/tp 0.5 60 0.5\n/zarith load " + ship);
        int built = blocks(scene);
        scene.play("pin 1 " + -yaw + "\nrelease 1\nstand 1 %s %s %s".formatted(x + 0.5, y + 1, z + 0.5));
        scene.game().player("Ann").face(0, 88);
        beach(scene, "sand", 90).play("/zarith helm\nwait 100\nkeys forward");
        double top = topSpeed(scene, 300);
        assertTrue(top > 6 && scene.report().group(1).number("speed") < 2, scene.report()::toString);
        assertEquals(built, blocks(scene));
    }

    @ParameterizedTest
    @CsvSource({"oak_planks, 58", "stone, 40", "water, 40"})
    void aBoatThatIsLaunchedHighAboveTheGroundLandsWhole(String ground, int height) {
        Scene scene = scenes.play("world flat\n/fill -20 30 -20 20 63 20 air\n"
                + "/fill -20 30 -20 20 %d 20 %s\n".formatted(height - 1, ground) + BOAT);
        int built = blocks(launch(scene, new Pos(0, 64, 1)));
        scene.play("wait 80");
        assertTrue(scene.report().group(1).number("bottom") < height + 0.1, scene.report()::toString);
        assertEquals(built, scene.group(1).blockCount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"restart", "save\ncrash"})
    void aStopUnderFullSailBreaksNothingAndHurtsNobodyOnDeck(String stop) {
        Scene scene = launch(scenes.play("world sea\n" + BOAT), new Pos(0, 64, 1));
        int built = blocks(scene);
        steer(scene).play("join Bob\nstand 1 3.5 3 8.5\nlag 3 2\nas Ann\nkeys forward");
        assertTrue(topSpeed(scene, 120) > 8);
        scene.play(stop + "\nwait 60");
        assertEquals(built, blocks(scene));
        assertEquals(1, scene.report().player("Bob").whole("aboard"));
        for (String name : List.of("Ann", "Bob")) {
            assertEquals(List.of(), scene.game().player(name).onServer().injuries, name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "hills 1"})
    void anAirshipLandsWholeAtFullSpeed(String world) {
        Scene scene = launch(scenes.play("world " + world + "\n" + AIRSHIP), new Pos(0, 65, 1));
        int built = blocks(scene);
        steer(scene).play("keys forward jump\nwait 140\nkeys forward sprint");
        assertTrue(topSpeed(scene, 300) > 9);
        assertTrue(scene.report().group(1).number("bottom") < 76, scene.report()::toString);
        assertEquals(built, blocks(scene), scene.report()::toString);
    }

    /** 126 tonnes are half of what its air carries, and far more than its posts bore at the launch. */
    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void anAirshipBearsAllThatIsBuiltOnItUnlessItsPostsAreGone(int postsMined) {
        Scene scene = steer(launch(scenes.play("world flat\n" + AIRSHIP), new Pos(0, 65, 1)));
        ServerGroup ship = scene.play("keys jump\nwait 60\nkeys\nwait 40").group(1);
        Pos helm = new ServerVehicle(ship).helm();
        int iron = scene.game().level().states().number("iron_block");
        for (int index = 0; index < 18; index++) {
            Pos cell = helm.plus(new Pos(index % 3 - 1, -2 - index / 9, index / 3 % 3 - 2));
            ship.setBlock(cell, new Block(iron, null));
            scene.play("wait 5");
        }
        int built = blocks(scene.play("wait 60"));
        assertEquals(built, ship.blockCount());
        for (int post = 0; post < postsMined; post++) {
            ship.removeBlock(helm.plus(new Pos(post % 2 * 4 - 2, 3, post / 2 * 4 - 3)));
        }
        assertEquals(postsMined == 0, scene.play("wait 100").report().groups().size() == 1, scene.report()::toString);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aLongCarWithOverhangsCrossesTheHills(int seed) {
        Scene scene = launch(scenes.play("world hills " + seed + """

            join Ann
            /fill -2 64 -2 2 64 -2 coal_block
            /fill -2 64 2 2 64 2 coal_block
            /fill -1 64 -2 1 64 2 air
            /fill -2 65 -4 2 65 4 oak_planks
            /fill -2 66 3 2 67 3 glass
            /setblock 0 66 1 lectern[facing=north]
            /tp 0.5 66 -0.5
            """), new Pos(0, 66, 1));
        int built = blocks(scene);
        steer(scene).play("keys forward\nwait 500");
        assertTrue(scene.group(1).bounds().centre().z() > 200, scene.report()::toString);
        assertEquals(built, blocks(scene));
    }

    /** Each climbs for six seconds. Bob keeps the chunks loaded. */
    @ParameterizedTest
    @CsvSource({
        "plane, forward jump, keys back sprint",
        "plane, forward jump, keys",
        "plane, forward jump, keys forward sprint",
        "plane, forward jump, leave",
        "helicopter, forward jump, keys forward sprint",
        "helicopter, forward jump, leave",
        "hover, forward jump, keys forward sprint"
    })
    void anAircraftLandsWhole(String kind, String climb, String descent) {
        Scene scene = scenes.play("world flat\njoin Ann op\n/zarith vehicle spawn " + kind + "\nwait 40");
        int built = blocks(scene);
        DrivesTest.sit(scene).play("keys " + climb + "\nwait 120");
        assertTrue(scene.report().group(1).number("bottom") > 70, scene.report()::toString);
        Vec3 place = scene.report().group(1).point("middle");
        scene.play("join Bob\n/tp 0 64 " + (place.z() + 100) + "\nas Ann\n" + descent + "\nwait 400");
        assertTrue(scene.report().group(1).number("bottom") < 66, scene.report()::toString);
        assertEquals(built, blocks(scene));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRocketLandsWholeIfItBurnsOnTheWayDown(boolean burns) {
        Scene scene = scenes.play("world flat\njoin Ann op\n/zarith vehicle spawn rocket\nwait 40");
        int built = blocks(scene);
        DrivesTest.sit(scene).play("keys jump\nwait 30");
        for (int look = 0; look < 70 && scene.group(1).blockCount() == built; look++) {
            double sinking = -scene.group(1).body().velocity().linear().y();
            scene.play((burns && sinking > 3 ? "keys jump" : "keys") + "\nwait 4");
        }
        assertTrue(scene.report().group(1).number("bottom") < 65, scene.report()::toString);
        assertEquals(burns, blocks(scene) == built, scene.report()::toString);
    }

    /** Blasts, loads and impacts all act on it, and a restart comes while it falls. */
    @Test
    void allOfAWreckedTowerIsStillThereAsBlocksOrItems() {
        Scene scene = scenes.play("""
            world flat
            join Ann op
            /tp -20.5 64 3.5
            /fill 0 64 0 4 81 4 cobblestone
            /fill 1 64 1 3 81 3 air
            /fill -1 82 -1 5 82 5 oak_planks
            /setblock 2 83 2 chest
            stock 2 83 2 diamond 40
            /zarith assemble -1 64 -1 5 83 5
            wait 30
            """);
        int built = blocks(scene);
        for (int z : new int[] {0, 2, 4, 0, 2, 4}) {
            Explosion tnt = new Explosion(scene.game().level(), new Vec3(3.5, 65.5, z + 0.5));
            tnt.sparesWorld = true;
            tnt.detonate();
        }
        Report end = scene.play("wait 40\nrestart\nwait 300").report();
        int items = end.counts("items").values().stream().mapToInt(it -> it).sum();
        assertEquals(40, end.counts("items").get("minecraft:diamond"));
        assertTrue(end.groups().size() > 5 && items > 80, end::toString);
        assertEquals(built + 40, blocks(scene) + items, end::toString);
    }

    private static Scene launch(Scene scene, Pos helm) {
        Vec3 aim = helm.centre();
        return scene.play(
                "/give compass\nlook %s %s %s\nuse\nwait 8\nuse\nwait 5".formatted(aim.x(), aim.y(), aim.z()));
    }

    private static Scene steer(Scene scene) {
        return DrivesTest.sit(scene.play("wait 20"));
    }

    /** It rises by a block in three, from the depth of a keel at that z. */
    private static Scene beach(Scene scene, String block, int z) {
        for (int step = 0; step < 9; step++) {
            scene.play("/fill -60 %d %d 25 %d %d %s".formatted(56 + step, z + 3 * step, 56 + step, z + 30, block));
        }
        return scene;
    }

    private static double topSpeed(Scene scene, int ticks) {
        double top = 0;
        for (int tick = 0; tick < ticks; tick += 10) {
            top = Math.max(
                    top,
                    scene.play("wait 10").group(1).body().velocity().linear().length());
        }
        return top;
    }

    private static int blocks(Scene scene) {
        return CollisionsTest.blocks(scene);
    }
}
