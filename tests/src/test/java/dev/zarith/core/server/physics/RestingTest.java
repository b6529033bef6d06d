package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Mob;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A barge over three chunks, with its entity in the middle one, a crate in the first, and a mob and an item in the
 * last.
 */
class RestingTest extends PhysicsFixture {
    private static final double DECK = GROUND + 3;

    private ServerGroup barge;

    @BeforeEach
    void loadTheBarge() {
        level.fill(at(-12, 63, -12), at(60, 63, 12), "stone");
        barge = simulate(Pose.at(0, GROUND, 4), solid(Pos.ZERO, at(39, 2, 4), "oak_planks"));
        crate(4, DECK, 6);
        level.add(new Mob(level), new Vec3(36.5, DECK + 0.1, 6.5));
        level.add(new DroppedItem(level), new Vec3(38.5, DECK + 0.1, 6.5));
        settle();
        game.tick(10);
        assertAllOnDeck();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "102, 021", "021, 102", "102, 102", "021, 021"})
    void cargoWaitsWhicheverChunkGoesAndComesFirst(String going, String coming) {
        going.chars().forEach(chunk -> {
            level.chunks.bar(chunk - '0', 0);
            game.tick(60);
        });
        coming.chars().forEach(chunk -> {
            level.chunks.admit(chunk - '0', 0);
            game.tick(60);
        });
        settle();
        assertAllOnDeck();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cargoWaitsAfterARestartForABargeThatHasNotLoadedSince(boolean crashes) {
        player.leave();
        if (crashes) {
            game.server().saveAndFlush();
            game.crash();
        } else {
            game.restart();
        }
        level = game.level();
        level.chunks.bar(1, 0);
        game.tick(100);
        game.restart();
        level = game.level();
        level.chunks.bar(1, 0);
        game.tick(100);
        level.chunks.admit(1, 0);
        game.tick(60);
        assertAllOnDeck();
    }

    @Test
    void aCrateDoesNotSlideOffABargeThatStopsForAChunk() {
        level.chunks.bar(3, 0);
        level.groups().all().forEach(group -> {
            group.body().setGravityScale(0);
            group.body().setVelocity(new Vec3(10, 0.5, 0), Vec3.ZERO);
        });
        game.tick(60);
        assertEquals(48, barge.bounds().max().x(), 2);
        assertEquals(4, crate().bounds().min().x() - barge.bounds().min().x(), 0.6);
    }

    @Test
    void aMobOnTheGroundBesideAnUnloadedBargeStillWalks() {
        Mob ashore = level.add(new Mob(level), new Vec3(40.1, GROUND, 6.5));
        level.chunks.bar(1, 0);
        ashore.velocity = new Vec3(0.5, 0, 0);
        game.tick(5);
        assertTrue(ashore.feet().x() > 40.5, ashore.feet()::toString);
    }

    @Test
    void nothingWaitsForABargeThatWasKilled() {
        barge.entity().discard();
        game.tick(40);
        assertHeights(GROUND);
    }

    @Test
    void nothingWaitsLongForABargeThatHasLeftTheDimension() {
        GroupEntity.of(barge).travel(game.server().level("minecraft:the_nether"), new Vec3(0, 100, 0));
        game.tick(80);
        assertHeights(GROUND);
    }

    @Test
    void aCrateWhoseBargeWentWhileItWasUnloadedFalls() {
        level.chunks.bar(0, 0);
        barge.entity().discard();
        game.tick(20);
        level.chunks.admit(0, 0);
        game.tick(60);
        assertEquals(GROUND, bottom(crate()), 0.02);
    }

    @Test
    void aCrateWhosePillarWentFallsAndOneThatAModStoppedStaysInTheAir() {
        level.put(at(-8, 68, -8), "stone");
        ServerGroup resting = crate(-8, 69, -8);
        ServerGroup stopped = crate(-4, 69, -8);
        stopped.body().setAsleep(true);
        settle();
        var saved = List.of(resting, stopped).stream()
                .map(GroupEntity::of)
                .map(level.entities::unload)
                .toList();
        level.put(at(-8, 68, -8), "air");
        game.tick(5);
        List<ServerGroup> back = saved.stream()
                .map(one -> ((GroupEntity) level.entities.load(one)).group())
                .toList();
        game.tick(60);
        assertEquals(GROUND, bottom(back.getFirst()), 0.02);
        assertEquals(69, bottom(back.getLast()));
    }

    private ServerGroup crate() {
        return level.groups().all().stream()
                .filter(group -> group.blockCount() == 1)
                .findAny()
                .orElseThrow();
    }

    private void assertAllOnDeck() {
        assertEquals(2, level.groups().all().size());
        assertHeights(DECK);
    }

    private void assertHeights(double height) {
        assertEquals(height, bottom(crate()), 0.03, "the crate");
        assertEquals(height, level.entities.all(Mob.class).getFirst().feet().y(), 0.03, "the mob");
        assertEquals(
                height, level.entities.all(DroppedItem.class).getFirst().feet().y(), 0.03, "the item");
    }
}
