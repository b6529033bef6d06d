package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Stance;
import dev.zarith.standin.server.Mob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each course is run twice with the same keys: on blocks of the world, and on a ship under way at an odd heading. */
class DeckBlocksTest extends ShipFixture {
    private static final Vec3 AHEAD = new Vec3(1, 0, 0);
    private static final Pos ASHORE = new Pos(0, 150, 0);

    private final Map<Pos, String> build = new HashMap<>();

    @Override
    BlockSet blocks() {
        return realBlocks();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ice", "blue_ice", "slime_block", "honey_block", "soul_sand", "magma_block", "white_wool"})
    void aFloorSlidesSlowsHurtsAndSoundsAsInTheWorld(String floor) {
        fill(2, -1, 14, -1, floor);
        Run run = compare(new Vec3(0.5, 0, 0.5), keys(25, Key.FORWARD), keys(15), keys(14, Key.JUMP), keys(10));
        assertTrue(run.steps.contains(floor), run.steps.toString());
        assertEquals(floor.equals("magma_block") ? Set.of(floor) : Set.of(), run.hurtBy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"slime_block", "red_bed", "hay_block", "honey_block"})
    void aFallEndsAsInTheWorld(String floor) {
        fill(1, -1, 6, -1, floor);
        fill(0, 4, 0, 4, PLANKS);
        assertEquals(floor, compare(new Vec3(0.5, 5, 0.5), keys(6, Key.FORWARD), keys(30)).landedOn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cobweb", "sweet_berry_bush", "powder_snow", "cactus"})
    void aBlockInTheWayActsAsInTheWorld(String block) {
        fill(2, 0, 2, 0, block);
        Run run = compare(new Vec3(0.5, 0, 0.5), keys(25, Key.FORWARD), keys(10));
        assertTrue(run.end().x() < 5.3, "on a free deck she gets to 5.9");
        assertEquals(block.equals("cactus"), run.hurtBy.contains("cactus"));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15})
    void aBerryBushPricksOnlyThoseWhoMoveOnTheDeck(double roll) {
        fill(0, 0, 1, 0, "sweet_berry_bush[age=3]");
        aboard(new Vec3(0.5, 0, 0.5), roll, keys(1));
        sail(Vec3.ZERO, 0);
        Mob mob = addMob(pose().toWorld(new Vec3(1.5, 0.2, -0.5)));
        game.tick(20);
        playerOnServer.hurtBy.clear();
        mob.hurtBy.clear();
        sail(new Vec3(0.6, 0, -0.3), 0.01);
        game.tick(40);
        sail(Vec3.ZERO, 0);
        game.tick(20);
        assertEquals(List.of(Set.of(), Set.of()), List.of(playerOnServer.hurtBy, mob.hurtBy));

        ann.keys(Key.FORWARD);
        mob.input = AHEAD;
        game.tick(10);
        Set<String> pricked = Set.of("sweet_berry_bush");
        assertEquals(List.of(pricked, pricked), List.of(playerOnServer.hurtBy, mob.hurtBy));
    }

    @Test
    void risingBubblesKeepOneUpAsInTheWorld() {
        fill(-2, -7, 14, -1, PLANKS);
        fill(2, -6, 5, -1, "bubble_column[drag=false]");
        Run run = compare(new Vec3(0.5, 0, 0.5), keys(14, Key.FORWARD), keys(50));
        assertTrue(run.end().y() > -3, run.end().toString());
    }

    @Test
    void aWhirlpoolHoldsASwimmerDownAsInTheWorld() {
        fill(-2, -7, 14, -1, PLANKS);
        fill(2, -6, 5, -1, "bubble_column[drag=true]");
        Run run = compare(new Vec3(3.5, -6, 0.5), keys(40, Key.JUMP));
        assertTrue(run.end().y() < -5, run.end().toString());
    }

    @Test
    void soulSpeedSpeedsAsInTheWorldAndWearsOnlyTheBootsOfOneWhoWalks() {
        fill(2, -1, 14, -1, "soul_soil");
        ann.gear.hasSoulSpeed = true;
        Run run = compare(new Vec3(0.5, 0, 0.5), keys(35, Key.FORWARD), keys(15));
        assertTrue(run.end().x() > 9.5, "in plain boots she gets to 8.1, not " + run.end());
        game.tick(40);
        assertEquals(Math.floor(run.end().x()) - 1, playerOnServer.chancesToWear, "once for each block");
    }

    @Test
    void oneSlidesDownAWallOfHoney() {
        fill(0, 5, 0, 5, PLANKS);
        fill(2, 0, 2, 8, "honey_block");
        Run run = compare(new Vec3(0.5, 6, 0.5), keys(30, Key.FORWARD), keys(1));
        assertTrue(run.end().y() > 1 && run.end().y() < 5.5, run.end().toString());
    }

    @Test
    void aPoolIsSwumInAndClimbedOutOf() {
        fill(-2, -5, 14, -1, PLANKS);
        fill(2, -4, 5, -1, "water");
        Run run = compare(
                new Vec3(0.5, 0, 0.5), keys(14, Key.FORWARD), keys(50), keys(75, Key.FORWARD, Key.JUMP), keys(15));
        assertTrue(
                run.wasUnderWater && run.end().x() > 6.3 && run.end().y() > -0.01,
                run.end().toString());
    }

    @Test
    void scaffoldingIsEnteredClimbedStoodOnAndDescended() {
        fill(2, 0, 2, 3, "scaffolding[distance=0]");
        Run run = compare(
                new Vec3(0.5, 0, 0.5),
                keys(9, Key.FORWARD),
                keys(5),
                keys(40, Key.JUMP),
                keys(20),
                keys(40, Key.SNEAK));
        assertEquals(4, run.path.get(73).y(), 1e-6);
        assertEquals(0, run.end().y(), 1e-6);
    }

    @Test
    void hangingScaffoldingHasAFloor() {
        fill(2, -1, 2, -1, "scaffolding[distance=1,bottom=true]");
        Run run = compare(new Vec3(2.5, 0, 0.5), keys(30, Key.SNEAK));
        assertEquals(-0.875, run.end().y(), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"west, true", "north, false"})
    void anOpenTrapdoorIsClimbedIfItFacesAsItsLadder(String facing, boolean isClimbed) {
        fill(3, 0, 14, 3, PLANKS);
        fill(2, 0, 2, 2, "ladder[facing=west]");
        build.put(new Pos(2, 3, 0), "oak_trapdoor[open=true,facing=" + facing + "]");
        Run run = compare(new Vec3(2.5, 0, 0.5), keys(50, Key.FORWARD));
        assertEquals(isClimbed, run.end().x() > 3.5);
    }

    @Test
    void farmlandAboardIsOnlyAFloorToFallOn() {
        fill(1, -1, 6, -1, "farmland");
        fill(0, 4, 0, 4, PLANKS);
        assertEquals("air", aboard(new Vec3(0.5, 5, 0.5), 0, keys(6, Key.FORWARD), keys(30)).landedOn);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 15, -15})
    void oneWhoStopsSneakingUnderALowCeilingStaysCrouched(double roll) {
        fill(2, 1, 5, 1, "oak_slab[type=top]");
        Run run = aboard(new Vec3(0.5, 0, 0.5), roll, keys(40, Key.FORWARD, Key.SNEAK), keys(30));
        assertTrue(run.end().x() > 2.5 && run.end().y() < 0.1, run.end().toString());
        assertEquals(List.of(Stance.CROUCHING, Stance.CROUCHING), List.of(player.stance(), playerOnServer.stance()));
        ann.keys(Key.FORWARD);
        game.tick(70);
        assertEquals(List.of(Stance.STANDING, Stance.STANDING), List.of(player.stance(), playerOnServer.stance()));
        assertTrusted();
    }

    @Test
    void oneWhoSwimsIntoAGapCrawlsThroughIt() {
        fill(0, 0, 3, 2, "water");
        fill(4, 1, 12, 3, PLANKS);
        Run run = compare(new Vec3(0.5, 0, 0.5), keys(60, Key.FORWARD, Key.SPRINT), keys(20));
        assertTrue(run.end().x() > 5 && run.end().y() < 0.01, run.end().toString());
        assertEquals(List.of(Stance.SWIMMING, Stance.SWIMMING), List.of(player.stance(), playerOnServer.stance()));
    }

    /** Fills a slice of the course, which is three blocks wide. */
    private void fill(int fromX, int fromY, int toX, int toY, String block) {
        Boxes.cells(new Pos(fromX, fromY, -1), new Pos(toX, toY, 1)).forEach(cell -> build.put(cell, block));
    }

    private Run compare(Vec3 start, Stretch... course) {
        addFloor();
        build.forEach((cell, block) -> game.level().put(cell.plus(ASHORE), block));
        joinAt(ASHORE.corner().plus(start));
        game.tick(30);
        ann.face(-90, 0);
        Run ashore = run(() -> player.feet().minus(ASHORE.corner()), course);
        ann.keys();
        ann.leave();

        Run aboard = aboard(start, 0, course);
        for (int tick = 0; tick < ashore.path.size(); tick++) {
            Vec3 expected = ashore.path.get(tick);
            Vec3 actual = aboard.path.get(tick);
            assertEquals(
                    0, expected.minus(actual).length(), 0.02, "tick " + tick + ": " + actual + " is not " + expected);
        }
        assertEquals(Set.copyOf(ashore.steps), Set.copyOf(aboard.steps));
        assertEquals(ashore.steps.size(), aboard.steps.size(), 1);
        assertEquals(ashore.hurtBy, aboard.hurtBy);
        assertEquals(ashore.wasUnderWater, aboard.wasUnderWater);
        assertEquals(ashore.longestFall, aboard.longestFall, 0.1);
        return aboard;
    }

    private Run aboard(Vec3 start, double roll, Stretch... course) {
        addFloor();
        launch(build, heeled(new Vec3(500, 200, 0), 52, roll));
        joinAt(pose().toWorld(start).plus(UP.times(0.05)));
        // She hangs there until her client has the ship.
        game.level().groups().server().riding().board(playerOnServer.id(), new RidingCalls.Spot(ship.id(), start));
        game.tick(20);
        sail(new Vec3(0.6, 0, -0.3), 0);
        game.tick(20);
        head(AHEAD);
        playerOnServer.connection.floatingMoves = 0;
        return run(this::spot, course);
    }

    private void addFloor() {
        Boxes.cells(new Pos(-2, -1, -2), new Pos(14, -1, 2)).forEach(cell -> build.putIfAbsent(cell, PLANKS));
    }

    /** The path is the client's; the rest is what the server has made of it. */
    private Run run(Supplier<Vec3> place, Stretch... course) {
        playerOnServer.longestFall = 0;
        List<Vec3> path = new ArrayList<>();
        boolean wasUnderWater = false;
        for (Stretch stretch : course) {
            ann.keys(stretch.keys.toArray(Key[]::new));
            for (int tick = 0; tick < stretch.ticks; tick++) {
                game.tick(1);
                path.add(place.get());
                wasUnderWater |= playerOnServer.immersion().isEyeInWater();
            }
        }
        return new Run(
                path,
                playerOnServer.steps,
                playerOnServer.hurtBy,
                playerOnServer.landedOn,
                playerOnServer.longestFall,
                wasUnderWater);
    }

    private static Stretch keys(int ticks, Key... held) {
        return new Stretch(ticks, List.of(held));
    }

    private record Stretch(int ticks, List<Key> keys) {}

    private record Run(
            List<Vec3> path,
            List<String> steps,
            Set<String> hurtBy,
            String landedOn,
            double longestFall,
            boolean wasUnderWater) {
        Vec3 end() {
            return path.getLast();
        }
    }
}
