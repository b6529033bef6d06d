package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.server.Level;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorldStepsTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void theSeaReachesFrom30To62() {
        Scene scene = scenes.play("world sea\njoin Ann");
        assertFalse(scene.play("/tp 9000.5 63 0.5").report().player("Ann").flag("in_water"));
        assertTrue(scene.play("/tp ~ ~-0.5 ~").report().player("Ann").flag("in_water"));
        assertEquals(
                30,
                scene.play("/tp ~ 31 ~\nwait 100")
                        .report()
                        .player("Ann")
                        .point("feet")
                        .y());
    }

    @Test
    void hillsAreLevelNearTheOriginAndThenStepEveryFourToEightBlocks() {
        Level level = scenes.play("world hills -7").game().level();
        int[] heights = IntStream.range(0, 400).map(z -> level.blocks.sky(0, z)).toArray();
        int[] steps = IntStream.range(1, 400)
                .filter(z -> heights[z] != heights[z - 1])
                .toArray();

        assertTrue(
                heights[0] == 64 && steps[0] > 16 && IntStream.of(heights).max().orElseThrow() >= 80);
        for (int i = 1; i < steps.length; i++) {
            assertEquals(6, steps[i] - steps[i - 1], 2);
            assertEquals(1, Math.abs(heights[steps[i]] - heights[steps[i] - 1]));
        }
    }

    @Test
    void blocksAreSetExactlyAnywhereAndCountedIfTheyDifferFromTheTerrain() {
        Scene scene = scenes.play("""
                world flat
                /fill 5049 64 49 5000 83 0 minecraft:oak_planks
                /fill 0 62 0 1 63 0 dirt
                /setblock 3 63 0 air
                /setblock 0 90 0 oak_stairs[half=top, facing=east]
                /setblock 0 90 2 sand
                """);
        assertTrue(scene.game().level().hasChunkAt(new Vec3(5049, 64, 49)));

        assertEquals(
                Map.of(
                        "minecraft:oak_planks",
                        50_000,
                        "minecraft:dirt",
                        2,
                        "minecraft:oak_stairs",
                        1,
                        "minecraft:sand",
                        1),
                scene.play("wait 5").report().counts("placed"));
        assertEquals("oak_stairs[facing=east,half=top]", scene.game().level().at(new Pos(0, 90, 0)));
    }

    @Test
    void itemsAreCountedInTheWorldInGroupsAndOnTheGroundLoadedOrNot() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /fill 0 64 2 4 64 2 barrel
                stock 0 64 2 diamond 3
                stock 2 64 2 minecraft:gold_ingot 200
                stock 4 64 2 gold_ingot 7
                /zarith assemble 4 64 2 4 64 2
                /give diamond_axe
                look 0.5 64.5 2.5
                mine
                """);
        Map<String, Integer> all = Map.of("minecraft:diamond", 3, "minecraft:gold_ingot", 207, "minecraft:barrel", 1);
        assertEquals(all, scene.report().counts("items"));

        Report away = scene.play("/tp 2000 64 0\nwait 100").report();
        assertEquals(List.of(), away.groups());
        assertEquals(all, away.counts("items"));
        assertEquals(all, scene.play("restart").report().counts("items"));
        Report back = scene.play("/tp 0.5 64 0.5").report();
        assertEquals(all, back.counts("items"));
        assertEquals(1, back.group(1).whole("blocks"));
    }

    @Test
    void pinTurnsAGroupAboutItsMiddleAndHoldsItThroughARestart() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /fill 2 70 2 5 70 11 oak_planks
                /zarith assemble 0 68 0 9 75 15
                pin 1 90
                stand 1 2 1 9
                """);
        Report report = scene.report();
        assertEquals(new Vec3(4, 70.5, 7), report.group(1).point("middle"));
        assertEquals(List.of(90.0, 0.0, 70.0, 0.0), numbers(report.group(1)));
        PlayerStepsTest.assertNear(new Vec3(0, 71, 7), report.player("Ann").point("feet"), 0.01);

        Report rolled = scene.play("/tp 20 64 0\npin 1 -135 30\nwait 20\nrestart\nwait 20")
                .report()
                .group(1);
        PlayerStepsTest.assertNear(new Vec3(4, 70.5, 7), rolled.point("middle"), 1e-3);
        double bottom = 70.5 - 2 * Math.sin(Math.PI / 6) - 0.5 * Math.cos(Math.PI / 6);
        assertArrayEquals(
                new double[] {-135, 30, bottom, 0},
                numbers(rolled).stream().mapToDouble(Double::doubleValue).toArray(),
                1e-3);

        Report fallen = scene.play("release 1\nwait 200").report().group(1);
        assertTrue(fallen.flag("asleep"));
        assertEquals(64, fallen.number("bottom"), 0.05);
    }

    @Test
    void theLargestPieceKeepsTheNumberAndThePointsOfItsGroup() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /fill 0 64 3 1 64 3 iron_block
                /fill 2 64 3 7 64 3 oak_planks
                /zarith assemble 0 64 3 7 64 3
                /tp 2.5 64 1.5
                look 1 2.5 0.5 0.5
                mine
                wait 20
                /zarith spawn stone
                restart
                stand 1 6.5 1 0.5
                """);
        Report report = scene.report();

        assertEquals(
                List.of(5, 2, 1),
                report.groups().stream().map(group -> group.whole("blocks")).toList());
        assertEquals(
                List.of(1, 2, 3),
                report.groups().stream().map(group -> group.whole("n")).toList());
        PlayerStepsTest.assertNear(new Vec3(6.5, 65, 3.5), report.player("Ann").point("feet"), 0.1);
        PlayerStepsTest.assertNear(
                new Vec3(0.5, 65, 3.5),
                scene.play("stand 2 0.5 1 0.5").report().player("Ann").point("feet"),
                0.1);
    }

    private static List<Double> numbers(Report group) {
        return Stream.of("heading", "tilt", "bottom", "speed")
                .map(group::number)
                .toList();
    }
}
