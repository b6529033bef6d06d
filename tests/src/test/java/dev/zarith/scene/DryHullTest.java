package dev.zarith.scene;

import static dev.zarith.scene.Sea.SURFACE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.client.View;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Mob;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DryHullTest {

    /** A closed stone barge, whose floor is four blocks under the sea. */
    private static final String BARGE = Sea.START + """
            /fill 4 58 4 12 66 20 stone
            /fill 5 59 5 11 65 19 air
            /fill 4 67 4 4 68 4 stone
            %s
            /zarith assemble 4 58 4 12 68 20
            """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @CsvSource({"0, 0", "45, 8", "200, -14"})
    void playersMobsAndItemsAreDryInAHoldUnderWayAndWetBesideIt(int heading, int roll) {
        Scene scene = scenes.play(
                BARGE.formatted("") + "pin 1 %d %d\nstand 1 1.5 1.2 1.5\nlag 3\nwait 30".formatted(heading, roll));
        Game game = scene.game();
        Player ann = game.player("Ann");
        Vec3 hold = ann.onServer().feet();
        List<Entity> crew = List.of(
                ann.body(),
                ann.onServer(),
                game.level().add(new Mob(game.level()), hold),
                game.level().add(new DroppedItem(game.level()), hold));
        Mob overboard = game.level().add(new Mob(game.level()), hold.minus(new Vec3(0, 5, 0)));
        game.tick(10);

        sail(scene, () -> {
            assertTrue(ann.body().eye().y() < SURFACE);
            crew.forEach(DryHullTest::assertDry);
            for (double partialTick : new double[] {0, 0.5, 1}) {
                assertEquals(FluidIds.NONE, new View(ann.client(), partialTick).fog());
            }
        });
        assertTrue(ann.body().feet().minus(hold).length() > 20, "she has sailed along");
        assertTrue(overboard.immersion().isInWater());

        scene.play("lag 0\nwait 10\n/tp 0 55 0\nwait 2");
        assertTrue(scene.report().player("Ann").flag("in_water"));
        assertEquals(FluidIds.WATER, new View(ann.client(), 1).fog());
    }

    @Test
    void aPassengerAgainstTheSternOfAFastHullIsDry() {
        Scene scene = scenes.play(BARGE.formatted("") + "pin 1 0\nstand 1 1.5 1 1.5\nwait 10");
        Player ann = scene.game().player("Ann");
        Mob mount = scene.game()
                .level()
                .add(new Mob(scene.game().level()), ann.onServer().feet());
        Mob passenger = scene.game().level().add(new Mob(scene.game().level()), mount.feet());
        scene.game().tick(5);
        passenger.ride(mount);
        scene.game().tick(5);

        sail(scene, () -> assertDry(passenger));
    }

    @Test
    void aHoledHoldIsWetUpToItsLevelAndShowsThatWater() {
        Scene scene = scenes.play(BARGE.formatted(""));
        ServerGroup ship = scene.group(1);
        Pos helm = Pos.containing(ship.pose().toLocal(new Vec3(4.5, 68.5, 4.5)));
        assertTrue(ship.active()
                .floating()
                .trim(
                        ship.id(),
                        helm,
                        ship.pose().toLocal(new Vec3(0, SURFACE, 0)).y()));
        scene.play("wait 60\n/give iron_pickaxe\nstand 1 4.5 1 6.5\nlook 1 4.5 1 8.5\nwait 5");
        Player ann = scene.game().player("Ann");
        assertDry(ann.body());

        scene.play("mine\nlook 1 4.5 1 16\nwait 300");
        double depth = ann.onServer().immersion().water();
        assertTrue(depth > 0.1 && depth < 1.5, depth + " deep");
        assertEquals(depth, ann.body().immersion().water(), 0.05);
        assertFalse(ann.onServer().immersion().isEyeInWater());
        assertEquals(FluidIds.NONE, new View(ann.client(), 1).fog());

        ann.client().frame();
        scene.game().tick(1);
        Pose drawn = ann.client().drawnPose(ship.id());
        double level =
                drawn.toLocal(ann.body().feet()).y() + ann.body().immersion().water();
        int[] corners = {0};
        ann.client().session().waterlines().of(ship.id()).emitFlood((_, y, _, _, _, _, _, _, _, _) -> {
            assertEquals(level, y, 0.05);
            corners[0]++;
        });
        assertEquals(7 * 15 * 8, corners[0], "both sides of a square over each cell of the floor");

        for (int ticks = 0; ticks < 4000 && ann.body().immersion().water() < 2; ticks++) {
            scene.game().tick(1);
        }
        assertTrue(ann.onServer().immersion().isEyeInWater());
        assertEquals(FluidIds.WATER, new View(ann.client(), 1).fog());
    }

    @Test
    void aTankHighInTheAirHasItsFog() {
        Scene scene = scenes.play("""
                world flat
                join Ann op
                /fill 4 80 4 8 84 8 stone
                /fill 5 81 5 7 84 7 water
                /zarith assemble 4 80 4 8 84 8
                pin 1 30
                stand 1 2.5 1 2.5
                wait 5
                """);
        assertEquals(FluidIds.WATER, new View(scene.game().player("Ann").client(), 1).fog());
    }

    /** From under the surface and from over it, among blocks that do not fill their cells. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 4})
    void aPictureFromInsideTheHoldShowsNoSea(double height) throws IOException {
        String cargo = """
                /fill 4 62 8 4 62 16 oak_stairs[facing=west]
                /fill 7 59 12 7 64 12 oak_fence
                /fill 9 62 10 10 62 14 oak_slab[type=bottom]
                /fill 5 59 5 6 61 7 oak_planks
                /fill 6 65 6 10 65 18 glowstone""";
        Scene scene = scenes.playReal(BARGE.formatted(cargo).replace(" stone", " oak_planks")
                + "pin 1 35 7\nstand 1 %s %s 3.5\nwait 10\nlook 1 3 4.5 15\n"
                        .formatted(height == 1 ? 5.5 : 2, height + 0.2));
        assertEquals(0, seaIn(scene, "hold-" + (int) height + ".png"));

        // One that is not solid keeps no water out.
        scene.group(1).setSolid(false);
        scene.play("wait 2");
        assertTrue(seaIn(scene, "hold-unmasked.png") > 0.2);
    }

    @Test
    void norDoesOneFromInsideTheDemoShip() throws IOException {
        Scene scene = Sea.afloat(scenes, "demo_ship").play("""
                stand 1 20.5 3 10.5
                wait 20
                look 1 30 4 10.5
                """);
        assertTrue(scene.report().player("Ann").point("feet").y() < SURFACE - 0.5);
        assertFalse(scene.report().player("Ann").flag("in_water"));
        assertEquals(0, seaIn(scene, "hold-demo.png"), 0.002, "but for the sky in its portholes");
    }

    private static double seaIn(Scene scene, String picture) throws IOException {
        try {
            scene.play("view " + picture);
        } catch (StepFailure failure) {
            Scenes.skipIfUndrawable(failure.getMessage());
            throw failure;
        }
        return Colours.share(Scenes.OUTPUT.resolve(picture), (red, green, blue) -> blue > Math.max(red, green) + 12);
    }

    /** Speeds up to 30 m/s along the keel, and checks after each tick. */
    private static void sail(Scene scene, Runnable check) {
        ServerGroup ship = scene.group(1);
        Vec3 keel = ship.pose().rotation().apply(new Vec3(0, 0, 1));
        for (int tick = 0; tick < 40; tick++) {
            Pose pose = ship.pose();
            ship.setPose(new Pose(pose.origin().plus(keel.times(Math.min(1.5, tick / 20.0))), pose.rotation()));
            scene.game().tick(1);
            check.run();
        }
    }

    private static void assertDry(Entity entity) {
        assertFalse(entity.immersion().isInFluid() || entity.immersion().isEyeInWater(), () -> entity + " is wet");
    }
}
