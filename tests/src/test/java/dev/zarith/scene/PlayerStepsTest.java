package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerStepsTest {
    private static final String RAFT = """
            world flat
            join Ann op
            /fill 2 70 2 8 70 12 oak_planks
            /zarith assemble 2 70 2 8 70 12
            """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aPlayerAppearsAtTheSpawnFacingSouthAndKeepsTheirKeysAndLook() {
        Scene scene = scenes.play("world flat\njoin Ann");
        assertEquals(
                "{'tick':0,'groups':[],'players':{'Ann':{'feet':[0.5,64.0,0.5],'aboard':null,'spot':null,"
                        + "'seated':false,'in_water':false,'said':[]}},'placed':{},'items':{}}",
                scene.report().toString().replace('"', '\''));

        Report report = scene.play("""
                keys forward
                join Bob
                /tp 5.5 64 0.5 90 0
                keys forward sprint
                wait 50
                restart
                wait 50
                """).report();
        assertEquals(100, report.whole("tick"));
        // The game's speeds are 4.317 and 5.612 m/s. Each starts from rest twice.
        assertNear(new Vec3(0.5, 64, 0.5 + 5 * 4.317), report.player("Ann").point("feet"), 1.2);
        assertNear(new Vec3(5.5 - 5 * 5.612, 64, 0.5), report.player("Bob").point("feet"), 1.5);

        scene.play("as Ann\nkeys\nwait 20");
        Vec3 stopped = scene.report().player("Ann").point("feet");
        assertEquals(stopped, scene.play("wait 20").report().player("Ann").point("feet"));
        assertEquals(
                Set.of("Bob"),
                scene.play("leave").report().part("players").json().keySet());
        assertEquals(stopped, scene.play("join Ann").report().player("Ann").point("feet"));
    }

    @Test
    void clicksReachAGroupAtOnceAndOnlyMiningTakesTicks() {
        Scene scene = scenes.play(RAFT + """
                pin 1 40
                stand 1 3.5 1 3.5
                /give minecraft:stone
                look 1 3.5 1 5.5
                use
                """);
        Report report = scene.report();
        assertEquals(0, report.whole("tick"));
        assertEquals(78, report.group(1).whole("blocks"));
        assertEquals(1, report.player("Ann").whole("aboard"));
        assertNear(new Vec3(3.5, 1, 3.5), report.player("Ann").point("spot"), 0.01);
        assertEquals(63, scene.game().player("Ann").gear.mainHand.count());

        report = scene.play("/give air\nlook 1 1.5 1 3.5\nuse\nmine").report();
        assertEquals(60, report.whole("tick"), 1, "planks take 3 s by hand");
        assertEquals(77, report.group(1).whole("blocks"));
        assertEquals(Map.of("minecraft:oak_planks", 1), report.counts("items"));

        int before = report.whole("tick");
        assertEquals(
                before + 200, scene.play("look 5 300 5\nuse\nmine").report().whole("tick"));
        assertTrue(scene.play("/tp 40.5 64 0.5").report().player("Ann").isNull("aboard"));
    }

    @Test
    void aPlayerWhoIsPutOnAMovingDeckKeepsThatSpot() {
        Scene scene = scenes.play(RAFT + "release 1 8 0 0");
        scene.group(1).body().setGravityScale(0);
        Report report = scene.play("wait 30\nstand 1 3.5 1 3.5\nwait 30").report();

        assertEquals(8, report.group(1).number("speed"), 1);
        assertNear(new Vec3(3.5, 1, 3.5), report.player("Ann").point("spot"), 0.05);
    }

    @Test
    void aSeatedPlayerIsAboard() {
        Scene scene = scenes.play("world flat\njoin Ann op\n/zarith car\nwait 40");
        Vec3 middle = scene.report().group(1).point("middle");
        Report ann = scene.play("look %s %s %s\nuse".formatted(middle.x(), middle.y(), middle.z()))
                .report()
                .player("Ann");

        assertTrue(ann.flag("seated"));
        assertEquals(1, ann.whole("aboard"));
        assertFalse(ann.isNull("spot"));
    }

    @Test
    void aStallHoldsBackOnePlayersPacketsWhichThenArriveInOrder() {
        Scene scene = scenes.play("world flat\njoin Bob\nkeys forward\njoin Ann\nkeys forward\nwait 5");
        Player ann = scene.game().player("Ann");
        List<Double> heard = new ArrayList<>();
        ann.client().send(_ -> heard.add((double) scene.game().ticks()));
        ann.client().send(_ -> heard.add(ann.onServer().feet().z()));
        double before = ann.body().feet().z();

        Report report = scene.play("stall 10").report();

        assertEquals(List.of(15.0, before), heard);
        assertEquals(report.player("Bob").point("feet"), report.player("Ann").point("feet"));
        assertEquals(ann.body().feet(), ann.onServer().feet());
    }

    @Test
    void lagDelaysACommandAndItsAnswer() {
        Scene scene = scenes.play("world flat\njoin Ann op\nlag 3\n/zarith pause\nwait 5");
        assertEquals(List.of(), scene.report().player("Ann").lines("said"));
        assertEquals(
                1, scene.play("wait 1").report().player("Ann").lines("said").size());
    }

    @Test
    void aCrashGoesBackToTheLastSaveAndKeepsRightsAndChat() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /tp 10.5 64 0.5
                /setblock 0 64 5 stone
                save
                /tp 20.5 64 0.5
                /setblock 0 64 6 dirt
                /zarith spawn stone
                crash
                /zarith spawn dirt
                """);
        Report report = scene.report();

        assertEquals(new Vec3(10.5, 64, 0.5), report.player("Ann").point("feet"));
        assertEquals(Map.of("minecraft:stone", 1), report.counts("placed"));
        assertEquals(1, report.group(2).whole("blocks"));
        assertEquals(
                2,
                report.player("Ann").lines("said").stream()
                        .filter(line -> line.startsWith("Spawned"))
                        .count());
        assertEquals(List.of(), scene.report().player("Ann").lines("said"));
    }

    @ParameterizedTest
    @CsvSource({
        "join Ann, /zarith spawn stone, for operators",
        "join Ann op, /zarith fly, there is no /zarith fly",
        "join Ann op, /zarith, is missing",
        "join Ann op, /zarith stats all, is left over",
        "join Ann op, /zarith load nothing, nothing",
        "join Ann op, /zarith disassemble, 128"
    })
    void aRefusedCommandIsOnlyALineOfChat(String join, String command, String answer) {
        Report report = scenes.play("world flat\n" + join + "\n" + command).report();
        assertEquals(List.of(), report.groups());
        assertTrue(report.player("Ann").lines("said").getFirst().contains(answer), report::toString);
    }

    @Test
    void everyWordOfTheRealCommandIsKnown() throws IOException {
        String real = Files.readString(
                Scenes.ROOT.resolve("java/game/src/main/java/dev/zarith/game/command/ZarithCommand.java"));
        String ours = Files.readString(Scenes.ROOT.resolve("tests/src/main/java/dev/zarith/scene/ZarithCommands.java"));
        List<String> words = Pattern.compile("(?:literal|car)\\((\"\\w+\")")
                .matcher(real)
                .results()
                .map(word -> word.group(1))
                .toList();

        assertTrue(words.size() > 10);
        assertEquals(
                List.of(), words.stream().filter(word -> !ours.contains(word)).toList());
    }

    static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
        assertEquals(0, expected.minus(actual).length(), tolerance, () -> actual + " is not " + expected);
    }
}
