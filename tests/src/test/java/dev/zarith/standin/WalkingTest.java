package dev.zarith.standin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Stance;
import dev.zarith.standin.server.Server;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The speeds and heights are the game's well-known ones. */
class WalkingTest {
    private Game game;
    private Player ann;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new Game(folder, Landscape.flat());
        ann = game.join("Ann");
        game.tick(3);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void walkingSprintingAndSneakingHaveTheGamesSpeeds() {
        assertEquals(4.317, speedWith(Key.FORWARD), 0.002);
        assertEquals(1.295, speedWith(Key.FORWARD, Key.SNEAK), 0.002);
        assertEquals(5.612, speedWith(Key.FORWARD, Key.SPRINT), 0.002);
        assertEquals(0, ann.onServer().connection.rubberBands);
    }

    @Test
    void aJumpRisesAsHighAsInTheGame() {
        ann.keys(Key.JUMP);
        double highest = 0;
        for (int i = 0; i < 11; i++) {
            game.tick(1);
            highest = Math.max(highest, ann.body().feet().y() - 64);
        }
        assertEquals(1.2522, highest, 1e-4);
    }

    @Test
    void stairsAreWalkedUpAndAFullBlockIsNot() {
        game.level().put(new Pos(0, 64, 2), "oak_stairs[facing=south]");
        game.level().fill(new Pos(0, 64, 3), new Pos(0, 64, 4), "stone");
        game.level().put(new Pos(0, 65, 5), "stone");
        ann.keys(Key.FORWARD);
        game.tick(40);
        assertEquals(0, ann.body().feet().minus(new Vec3(0.5, 65, 4.7)).length(), 1e-6);
        assertEquals(ann.body().feet(), ann.onServer().feet());
    }

    @Test
    void aSneakerStopsAtAnEdgeAndStaysCrouchedUnderALowCeiling() {
        game.level().fill(new Pos(-1, 60, 3), new Pos(1, 63, 5), "air");
        game.level().fill(new Pos(0, 65, 2), new Pos(0, 65, 3), "oak_slab[type=top]");
        ann.keys(Key.FORWARD, Key.SNEAK);
        game.tick(80);
        ann.keys(Key.SNEAK);
        game.tick(10);
        ann.keys();
        game.tick(5);
        assertEquals(64, ann.body().feet().y());
        assertEquals(3.275, ann.body().feet().z(), 0.026);
        assertEquals(Stance.CROUCHING, ann.body().stance());
        assertEquals(Stance.CROUCHING, ann.onServer().stance());
    }

    @Test
    void aLadderIsClimbedAtTheGamesSpeed() {
        game.level().fill(new Pos(0, 64, 1), new Pos(0, 90, 1), "ladder[facing=north]");
        assertEquals(2.352, speedWith(Key.FORWARD), 0.002);
    }

    @Test
    void aSwimmerSinksUnlessTheyJump() {
        game.level().fill(new Pos(-2, 40, -2), new Pos(2, 63, 2), "water");
        assertEquals(0.5, speedWith(), 0.01);
        ann.keys(Key.JUMP);
        game.tick(100);
        assertEquals(63.4, ann.body().feet().y(), 0.5);
    }

    @Test
    void aPlayerInsideABlockIsPushedOutOfItsNearestFreeSide() {
        game.level().fill(new Pos(0, 64, 0), new Pos(1, 64, 0), "stone");
        ann.teleport(new Vec3(0.9, 64, 0.25));
        game.tick(30);
        assertEquals(0.9, ann.body().feet().x(), 1e-9);
        assertTrue(ann.body().feet().z() < -0.21, ann.body().feet()::toString);
    }

    @Test
    void theBlockThatHoldsAPlayerOnItsEdgeGivesTheFriction() {
        game.level().fill(new Pos(0, 63, -2), new Pos(0, 63, 30), "soul_sand");
        game.level().fill(new Pos(1, 63, -2), new Pos(1, 63, 30), "air");
        ann.teleport(new Vec3(1.2, 64, 0.5));
        assertEquals(2.508, speedWith(Key.FORWARD), 0.002);
    }

    @Test
    void slimeAndCobwebsSlowAWalker() {
        game.level().fill(new Pos(0, 64, 0), new Pos(0, 64, 9), "cobweb");
        // Each tick starts from rest: a quarter of 0.098.
        assertEquals(0.49, speedWith(Key.FORWARD), 0.002);
        game.level().fill(new Pos(5, 63, 0), new Pos(5, 63, 30), "slime_block");
        ann.teleport(new Vec3(5.5, 64, 0.5));
        assertTrue(speedWith(Key.FORWARD) < 1.5, "its friction alone would allow 3.04");
    }

    @Test
    void aFallIntoAPuddleHurtsNobody() {
        game.level().put(new Pos(0, 64, 0), "water");
        for (int height = 90; height < 96; height++) {
            ann.teleport(new Vec3(0.5, height, 0.5));
            game.tick(50);
            assertEquals(64, ann.body().feet().y());
        }
        assertEquals(0, ann.onServer().longestFall);
    }

    @Test
    void theServerUndoesALeapAndAWalkThroughAWall() {
        ann.body().place(new Vec3(0.5, 64, 11));
        game.tick(3);
        assertEquals(1, ann.onServer().connection.movedTooQuickly);
        game.level().fill(new Pos(0, 64, 1), new Pos(0, 65, 1), "stone");
        ann.body().place(new Vec3(0.5, 64, 3));
        game.tick(3);
        assertEquals(1, ann.onServer().connection.movedWrongly);
        assertEquals(Server.SPAWN, ann.body().feet());
    }

    @Test
    void aPlayerWhoHoversIsKickedAfterFourSecondsButNotOneOnAGroup() {
        Player bob = game.join("Bob");
        game.level().spawn(Pose.at(0, 80, 5), Map.of(Pos.ZERO, "stone"));
        game.tick(5);
        bob.teleport(new Vec3(0.5, 81, 5.5));
        int ticks = 0;
        for (; ticks < 200 && ann.isOnline(); ticks++) {
            ann.body().place(new Vec3(0.5, 68 + ticks * 0.01, 0.5));
            ann.body().velocity = Vec3.ZERO;
            game.tick(1);
        }
        assertEquals(83, ticks, 2);
        assertEquals("Flying is not enabled on this server", ann.onServer().disconnected);
        game.tick(100);
        assertEquals(81, bob.body().feet().y(), 1e-3);
    }

    @Test
    void aStalledLineHoldsMovesBackAndThenDeliversThemInOrder() {
        ann.line.isStalled = true;
        ann.keys(Key.FORWARD);
        game.tick(20);
        assertEquals(Server.SPAWN, ann.onServer().feet());
        ann.line.isStalled = false;
        game.deliver();
        assertEquals(ann.body().feet(), ann.onServer().feet());
        assertTrue(ann.body().feet().z() > 4);
    }

    /** In blocks a second, once it is steady. */
    private double speedWith(Key... keys) {
        ann.keys(keys);
        game.tick(40);
        Vec3 start = ann.body().feet();
        game.tick(20);
        return ann.body().feet().minus(start).length();
    }
}
