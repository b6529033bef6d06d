package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.server.Explosion;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds that come down under their weight, and those that must not. */
class CollapseTest {
    /** Of stone, with a chest on its top floor. */
    private static final String TOWER = """
        world flat
        join Ann op
        /tp -20.5 64 3.5
        /fill 0 64 0 6 87 6 stone
        /fill 1 64 1 5 87 5 air
        /fill 0 72 0 6 72 6 cobblestone
        /fill 0 80 0 6 80 6 cobblestone
        /fill 1 86 1 5 86 5 oak_planks
        /fill 0 75 3 6 77 3 air
        /fill 3 82 0 3 84 6 air
        /setblock 3 87 3 chest
        stock 3 87 3 diamond 40
        /zarith assemble 0 64 0 6 87 6
        wait 30
        """;

    /** A keep of 150 blocks, and a balcony of 50 on two props of 4. */
    private static final String KEEP = """
        world flat
        join Ann op
        /tp 12.5 64 2.5
        /fill -5 64 0 -1 69 4 stone
        /fill 0 68 0 9 68 4 oak_planks
        /fill 8 64 0 8 67 0 oak_planks
        /fill 8 64 4 8 67 4 oak_planks
        /zarith assemble -5 64 0 9 69 4
        /give diamond_axe
        wait 30
        """;

    private static final String FIRST_PROP = "/tp 11.5 64 0.5\nlook 8.9 67.4 0.5\nmine\nwait 40\n";
    private static final String SECOND_PROP = "/tp 11.5 64 4.5\nlook 8.9 67.4 4.5\nmine\nwait 60\n";

    /** Makes the keep a ship, which is locked. */
    private static final String LOCK =
            "stand 1 2.5 6.1 2.5\nlook 1 2.5 6 1.5\n/zarith helm\nkeys sneak\nwait 5\nkeys\n/tp 20 64 0\nwait 50\n";

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aTowerWithItsBaseBlownOutFallsInPiecesAndKeepsAllThatItHad() throws IOException {
        // Only the blasts are to destroy blocks.
        Scene scene = configured(scenes.play(TOWER), "impact_damage = false");
        int built = blocks(scene);
        int[] blasted = {0};
        for (Vec3 charge : List.of(new Vec3(4.5, 65.5, 1.5), new Vec3(4.5, 65.5, 5.5), new Vec3(5.5, 65.5, 3.5))) {
            for (int repeat = 0; repeat < 2; repeat++) {
                Explosion tnt = new Explosion(scene.game().level(), charge);
                tnt.sparesWorld = true;
                tnt.afterShatter = (_, _) -> blasted[0]++;
                tnt.detonate();
            }
        }
        List<Report> pieces = scene.play("wait 125").report().groups();
        assertTrue(pieces.stream().filter(it -> it.whole("blocks") >= 10).count() >= 8, pieces::toString);
        double heights = pieces.stream()
                .mapToDouble(it -> it.whole("blocks") * (it.point("middle").y() - 64))
                .sum();
        assertTrue(heights / blocks(scene) < 8, "its blocks stood 13 high on average: " + pieces);
        assertEquals(built - blasted[0], blocks(scene));
        assertEquals(built - blasted[0], blocks(scene.play("restart\nwait 2")));
        assertEquals(40, scene.report().counts("items").get("minecraft:diamond"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "restart\nwait 20\n/give diamond_axe\n"})
    void aBalconyFallsWithItsLastProp(String between) {
        Scene scene = scenes.play(KEEP + FIRST_PROP + between);
        assertEquals(150 + 50 + 4, scene.report().group(1).whole("blocks"));
        assertEquals(150, scene.play(SECOND_PROP).report().group(1).whole("blocks"));
        assertEquals(150 + 50 + 6, blocks(scene));
        assertEquals(2, scene.report().counts("items").get("minecraft:oak_planks"));
        assertTrue(scene.report().group(4).number("bottom") < 67);
    }

    @ParameterizedTest
    @CsvSource({"Ann, 150", "Bob, 200"})
    void aClaimIsAskedInTheNameOfWhoeverMines(String miner, int left) {
        Scene scene = scenes.play(KEEP + "join Bob\n/give diamond_axe\nas " + miner);
        scene.game().setup.claims.claim("Ann", new Pos(-9, 0, -9), new Pos(4, 99, 9));
        assertEquals(
                left, scene.play(FIRST_PROP + SECOND_PROP).report().group(1).whole("blocks"));
    }

    @Test
    void claimsAreAskedAboutEveryBlockOfALargePiece() {
        // The iron keeps it from tipping over whole.
        Scene scene = scenes.play(KEEP.replace("/zarith assemble -5 64 0 9 69 4", """
            /fill -9 64 0 -1 69 4 iron_block
            /fill 4 69 0 9 88 4 spruce_planks
            /zarith assemble -9 64 0 9 88 4"""));
        List<String> asked = scene.game().setup.claims.breakEvents;
        asked.clear();
        scene.play(FIRST_PROP + SECOND_PROP);
        long distinct = asked.stream()
                .filter(event -> event.contains("spruce_planks"))
                .distinct()
                .count();
        assertTrue(distinct >= 600, distinct + " of its 600 blocks");
    }

    @ParameterizedTest
    @CsvSource({"Ann, true", "Bob, false"})
    void propsThatAreBlownUpOutsideAClaimBringDownNothingInItForAStranger(String bomber, boolean falls) {
        Scene scene = scenes.play(KEEP + "join Bob\n/tp 20 64 0");
        scene.game().setup.claims.claim("Ann", new Pos(-9, 0, -9), new Pos(4, 99, 9));
        scene.game().setup.claims.allowsBlast = _ -> true;
        for (double z : new double[] {0.5, 4.5}) {
            Explosion charge = new Explosion(scene.game().level(), new Vec3(8.5, 65.5, z));
            charge.power = 1.5;
            charge.culprit = scene.game().player(bomber).onServer();
            charge.detonate();
        }
        int left = scene.play("wait 60").report().group(1).whole("blocks");
        assertTrue(falls ? left == 150 : left >= 200 && left < 208, scene.report()::toString);
    }

    @ParameterizedTest
    @CsvSource({"Ann, true, true", "Ann, false, false", "Bob, true, false"})
    void onlyItsCrewBreaksALockedBuildByPilingWeightOnIt(String piler, boolean isHandled, boolean breaks) {
        Scene scene = scenes.play(KEEP + LOCK + "join Bob op\nas " + piler + """

            /tp 20 64 9
            /fill 1 70 0 4 76 4 iron_block
            /zarith assemble 1 70 0 4 76 4
            """);
        scene.game().player("Bob").onServer().gear.isOperator = false;
        if (isHandled) {
            UUID handler = scene.game().player(piler).onServer().port().uuid();
            scene.group(2).active().rights().handleGroup(scene.group(2).id(), handler);
        }
        scene.play("wait 120");
        assertEquals(breaks, scene.report().group(1).whole("blocks") < 208, scene.report()::toString);
    }

    @Test
    void diggingUnderADamagedBuildBringsNothingDown() {
        Scene scene = scenes.play(KEEP + FIRST_PROP + "/fill 7 62 3 9 63 5 air\nwait 40");
        scene.play("/tp -7.5 64 2.5\n/give diamond_pickaxe\nlook -4.5 65.5 2.5\nmine\nwait 40");
        assertEquals(149 + 50 + 4, scene.report().group(1).whole("blocks"));
    }

    @Test
    void aServerMayTurnItOff() throws IOException {
        Scene scene = configured(scenes.play(KEEP), "collapse = false").play(FIRST_PROP + SECOND_PROP);
        assertEquals(200, scene.report().group(1).whole("blocks"));
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 65})
    void aTreeFallsAwayFromTheAxe(int cut) {
        Scene scene = scenes.play("""
            world flat
            join Ann op
            /tp -2.5 64 0.5
            /fill -2 68 -2 2 70 2 oak_leaves
            /fill 0 64 0 0 69 0 oak_log
            /zarith assemble -2 64 -2 2 70 2
            /give diamond_axe
            wait 30
            look 0.1 %d.5 0.5
            mine
            wait 100
            """.formatted(cut));
        Report tree = scene.report().group(1);
        assertTrue(tree.number("tilt") > 60 && tree.point("middle").x() > 2, tree::toString);
        assertEquals(75 + 4 - 1, blocks(scene));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ship2",
                "ship3",
                "tree_house",
                "smallhouse1",
                "sponge-v3",
                "litematic-rose-farm",
                "uss-texas",
                "island",
                "more/brewer",
                "more/elevator",
                "more/fast_4x4_vault_door"
            })
    void aRealBuildThatIsSetDownLosesNoBlock(String build) throws IOException {
        Scene scene = scenes.playReal("world flat\njoin Ann op\n/zarith load " + build);
        int built = scene.report().group(1).whole("blocks");
        Report rested = scene.play("wait 60").report().group(1);
        assertEquals(built, rested.whole("blocks"));
        assertTrue(rested.number("bottom") < 64.1, rested::toString);
    }

    private static Scene configured(Scene scene, String line) throws IOException {
        Files.writeString(scene.game().setup.folder.resolve("config/zarith-server.properties"), line);
        return scene.play("/zarith reload");
    }

    private static int blocks(Scene scene) {
        return scene.report().groups().stream()
                .mapToInt(it -> it.whole("blocks"))
                .sum();
    }
}
