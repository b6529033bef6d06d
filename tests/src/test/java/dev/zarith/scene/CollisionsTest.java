package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Injury;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What collisions do to ships, cars and people, and what they must not. */
class CollisionsTest {
    /** A barge of planks with a chest, broadside to a boat with a blunt bow. Both are laden with stone. */
    private static final String HARBOUR = Sea.START + """
        /tp 0.5 70 -40
        /fill -12 60 0 12 64 8 oak_planks
        /fill -11 61 1 11 64 7 air
        /fill -9 61 3 9 61 5 stone
        /setblock 10 61 4 chest
        stock 10 61 4 diamond 70
        /zarith assemble -12 60 0 12 64 8
        /fill -2 60 -30 2 64 -10 spruce_planks
        /fill -1 61 -29 1 64 -12 air
        /fill 0 61 -28 0 61 -14 stone
        /zarith assemble -2 60 -30 2 64 -10
        wait 200
        """;

    /** Ann at the helm of a car that she has built of 3 by 5 planks on blocks of coal. */
    private static final String CAR = """
        join Ann
        /fill -1 64 -1 1 64 -1 coal_block
        /fill -1 64 3 1 64 3 coal_block
        /fill 0 64 -1 0 64 3 air
        /fill -1 65 -1 1 65 3 oak_planks
        /setblock 0 66 2 lectern[facing=north]
        /setblock 0 66 3 glass
        /tp 0.5 66 0.5
        /give compass
        look 0.5 66.6 2.5
        use
        wait 20
        use
        wait 40
        look 1 1.5 2.8 3.5
        use
        wait 5
        """;

    private static final int CAR_BLOCKS = 21;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @ValueSource(ints = {0, 17, -38})
    void rammingAtTenMetresASecondHolesAHullWhichThenFloods(int degrees) {
        Scene scene = scenes.play(HARBOUR + "pin 1 " + degrees + "\nrelease 1\nwait 20");
        int blocks = blocks(scene);
        double afloat = scene.report().group(1).number("bottom");
        assertEquals(10, ram(scene, 10), 3.5);
        scene.play("wait 1200");
        var report = scene.report();
        assertTrue(report.group(1).number("bottom") < afloat - 0.3, report::toString);
        var items = report.counts("items");
        assertEquals(70, items.get("minecraft:diamond"));
        int planks = items.getOrDefault("minecraft:oak_planks", 0) + items.getOrDefault("minecraft:spruce_planks", 0);
        assertEquals(blocks - blocks(scene), planks);
        assertTrue(planks < blocks / 20, report::toString);
    }

    @Test
    void aRealShipThatIsRammedLosesOnlyWhatIsInTheWay() throws IOException {
        Scene scene = Sea.afloat(scenes, "ship3");
        Vec3 middle = scene.group(1).bounds().centre();
        int x = (int) middle.x();
        int z = (int) scene.group(1).bounds().min().z() - 12;
        String hull = (x - 2) + " 60 " + (z - 20) + " " + (x + 2) + " 64 " + z;
        scene.play("/fill " + hull + " oak_planks\n/zarith assemble " + hull + "\nwait 60");
        int whole = scene.group(1).blockCount();
        ram(scene, 10);
        int lost = whole - scene.play("wait 60").group(1).blockCount();
        assertTrue(lost > 0 && lost < 60, lost + " of " + whole);
    }

    @ParameterizedTest
    @CsvSource({"0, 4.3", "25, 4.3", "25, 1"})
    void comingAlongsideOrToAQuayAtAWalkHarmsNothing(int degrees, double speed) {
        Scene scene =
                scenes.play(HARBOUR + "/fill -30 55 15 30 64 16 stone\npin 1 " + degrees + "\nrelease 1\nwait 20");
        int blocks = blocks(scene);
        double afloat = scene.report().group(1).number("bottom");
        assertTrue(ram(scene, speed) > speed / 2);
        for (int bump = 0; bump < 5; bump++) {
            scene.play("release 1 0 0 4.3\nrelease 2 0 0 4.3\nwait 30");
        }
        assertEquals(blocks, blocks(scene));
        assertEquals(afloat, scene.play("wait 300").report().group(1).number("bottom"), 0.03);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCarFromAHelmIsWholeAfterCrossingTheHillsAndHasHurtNobodyAboard(int seed) {
        Scene scene =
                scenes.play("world hills " + seed + "\n" + CAR + "keys forward\nwait 300\nkeys forward left\nwait 15");
        scene.play("keys forward\nwait 300");
        assertTrue(scene.group(1).bounds().centre().length() > 200, scene.report()::toString);
        assertEquals(CAR_BLOCKS, scene.group(1).blockCount());
        assertEquals(List.of(), scene.game().player("Ann").onServer().injuries);
    }

    @Test
    void aDriverWhoRunsSomeoneOverIsNamedAndAWallStopsHerDearly() {
        Scene scene = scenes.play("world flat\n/fill -9 64 70 9 69 70 stone\n" + CAR + """
            join Bob
            /tp 1.8 64 50
            as Ann
            keys forward
            wait 200
            """);
        Injury injury = scene.game().player("Bob").onServer().injuries.getFirst();
        assertEquals(List.of("Bob", "Ann"), injury.death().arguments());
        assertTrue(injury.damage() > 6, injury::toString);
        assertEquals(List.of(), scene.game().player("Ann").onServer().injuries);
        assertTrue(blocks(scene) < CAR_BLOCKS && blocks(scene) > CAR_BLOCKS / 3, scene.report()::toString);
        assertEquals(19 * 6, scene.report().counts("placed").get("minecraft:stone"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTowThatRunsIntoItsTugDoesNoHarm(boolean isTied) {
        Scene scene = scenes.play(Sea.START + """
            /fill 3 63 0 7 63 2 oak_planks
            /zarith assemble 3 63 0 7 63 2
            /fill 11 63 0 15 63 2 oak_planks
            /zarith assemble 11 63 0 15 63 2
            wait 100
            """);
        if (isTied) {
            scene.play("/give lead\nstand 2 2.5 1.1 1.5\nlook 2 0.5 1 1.5\nuse\nwait 12");
            scene.play("stand 1 2.5 1.1 1.5\nlook 1 4.5 1 1.5\nuse\nwait 12");
        }
        scene.play("/tp 0 70 -20\nwait 5\nrelease 1 20 0 0\nrelease 2 -10 0 0\nwait 40");
        assertEquals(isTied, blocks(scene) == 30);
    }

    /** Drives group 2 south until it meets group 1, and returns the speed at which the two closed. */
    private static double ram(Scene scene, double speed) {
        List<Contact> contacts = new ArrayList<>();
        scene.game().level().groups().add(new GroupFeature() {
            @Override
            public void collided(Contact contact) {
                contacts.add(contact);
            }
        });
        for (int tick = 0; tick < 400 && contacts.isEmpty(); tick++) {
            scene.group(2).body().setVelocity(new Vec3(0, 0, speed), Vec3.ZERO);
            scene.play("wait 1");
        }
        return contacts.getFirst().speed();
    }

    static int blocks(Scene scene) {
        return scene.game().level().groups().all().stream()
                .mapToInt(ServerGroup::blockCount)
                .sum();
    }
}
