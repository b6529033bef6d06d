package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** Groups among the world's blocks and chunks. */
class FallingTest extends PhysicsFixture {
    @Test
    void anAssembledHouseFallsLandsAndSleepsWithItsEntityAndOnTheClient() {
        level.fill(at(0, 70, 0), at(2, 71, 2), "oak_planks");
        assertEquals(18, player.commands().assemble(at(0, 70, 0), at(2, 71, 2)));
        ServerGroup house = only();
        settle();
        assertEquals(GROUND, bottom(house), 0.02);
        assertEquals(0, house.entity().position().minus(new Vec3(1.5, 65, 1.5)).length(), 0.05);
        assertEquals(house.bounds(), GroupEntity.of(house).bounds);
        assertEquals(player.entity.uuid(), house.body().owner());
        for (int tick = 0; tick < 20; tick++) {
            player.client.tick();
        }
        Pose drawn =
                Objects.requireNonNull(player.client.view(house.id(), 1)).pose().toPose();
        assertEquals(GROUND, drawn.origin().y(), 0.02);
    }

    @Test
    void spawnedLoadedAndRestoredGroupsAreSimulatedAndTheConsoleOwnsNone() {
        Console console = new Console(level);
        console.position = new Vec3(0.5, 100, -20.5);
        console.commands().spawn(parse("stone"));
        console.commands().load("demo_ship");
        level.put(at(0, 70, 0), "stone");
        console.commands().assemble(at(0, 70, 0), at(0, 70, 0));
        console.commands().restoreCopy("1-assembled");
        assertEquals(4, level.groups().all().size());
        for (ServerGroup group : level.groups().all()) {
            assertTrue(group.body().isSimulated());
            assertNull(group.body().owner());
        }
    }

    @Test
    void aBuildTooWideForPhysicsIsAssembledAndSaysWhyItStays() {
        level.fill(at(0, 70, 0), at(600, 70, 0), "stone");
        assertEquals(601, player.commands().assemble(at(0, 70, 0), at(600, 70, 0)));
        assertTrue(player.chat.getFirst().contains("601 blocks across"), player.chat::toString);
        game.tick(5);
        assertEquals(70, bottom(only()));
    }

    @Test
    void aSleeperFallsWhenItsFloorIsMinedEvenIfItWasLoadedAsleep() {
        level.put(at(0, 69, 0), "stone");
        level.put(at(0, 66, 0), "stone");
        ServerGroup crate = crate(0, 70, 0);
        settle();
        assertEquals(70, bottom(crate), 0.02);
        level.put(at(0, 69, 0), "air");
        game.tick(2);
        settle();
        assertEquals(67, bottom(crate), 0.02);

        // One that came to rest by itself would be woken once after loading.
        crate.body().setAsleep(true);
        crate = reload(crate);
        int sections = level.sectionsRead;
        game.tick(20);
        assertTrue(crate.body().isAsleep());
        assertEquals(sections, level.sectionsRead);
        level.put(at(0, 66, 0), "air");
        game.tick(2);
        settle();
        assertEquals(GROUND, bottom(crate), 0.02);
    }

    @Test
    void aBlockPlacedInTheWayIsHitEvenAmidAHugeEdit() {
        ServerGroup crate = crate(0, 76, 0);
        game.tick(2);
        level.put(at(0, 68, 0), "gold_block");
        level.fill(at(100, 0, 100), at(131, 20, 131), "dirt");
        settle();
        assertEquals(69, bottom(crate), 0.02);
    }

    @Test
    void aGroupWaitsForItsChunkAndGoesOnAsSoonAsItIsLoaded() {
        level.chunks.bar(-1, 0);
        ServerGroup beam = simulate(Pose.at(-1, 70, 5), solid(Pos.ZERO, at(4, 0, 0), "stone"));
        beam.body().setVelocity(new Vec3(0, -3, 0), Vec3.ZERO);
        game.tick(43);
        assertEquals(Pose.at(-1, 70, 5), beam.pose());
        player.commands().stats();
        assertTrue(player.chat.toString().contains("0 awake, 0 asleep, 1 waiting"), player.chat::toString);
        level.chunks.admit(-1, 0);
        game.tick(1);
        assertEquals(-3, velocity(beam).y(), "the chunk still lacks its entities");
        game.tick(1);
        assertEquals(-3 - 9.81 / 20, velocity(beam).y(), 0.01);
    }

    @Test
    void aChunkThatComesBackChangedIsReadAgain() {
        // It reaches into the chunk beside that of its entity.
        ServerGroup crate = crate(15.2, 78, 5);
        game.tick(2);
        crate.body().setAsleep(true);
        level.chunks.bar(1, 0);
        level.chunks.admit(1, 0);
        level.chunks.loadNow();
        int sections = level.sectionsRead;
        crate.body().setAsleep(false);
        game.tick(1);
        assertTrue(level.sectionsRead > sections);
    }

    @Test
    void aThrownGroupStopsShortOfChunksThatAreNotLoadedEvenAboveTheWorld() {
        level.chunks.bar(2, 0);
        ServerGroup crate = crate(5, 400, 5);
        crate.body().setVelocity(new Vec3(60, 0, 0), Vec3.ZERO);
        game.tick(40);
        assertTrue(crate.bounds().max().x() > 20 && crate.bounds().max().x() <= 32, crate.bounds()::toString);
    }

    @Test
    void woodFloatsOnWaterAndStoneOnlyOnLava() {
        level.fill(at(-8, 64, -3), at(-1, 69, 8), "water");
        level.fill(at(1, 64, -3), at(8, 69, 3), "lava");
        Map<Pos, String> slab = solid(Pos.ZERO, at(2, 0, 2), "stone");
        ServerGroup raft = simulate(Pose.at(-6, 70, -2), solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        ServerGroup sunk = simulate(Pose.at(-6, 70, 4), slab);
        ServerGroup crust = simulate(Pose.at(3, 70, -1), slab);
        settle();
        assertEquals(69.3, bottom(raft), 0.2);
        assertEquals(GROUND, bottom(sunk), 0.02);
        assertEquals(69.1, bottom(crust), 0.3);
    }

    @Test
    void whatFallsOutOfTheWorldGoesToTheJournal() {
        crate(40, -100, 40);
        game.tick(60);
        assertEquals(List.of(), level.groupEntities());
        assertEquals(1, level.suggestions().journalEntries().size());
    }

    @Test
    void pausingAndTheGamesFreezeEachHoldGroupsAndKeepTheirSpeed() {
        ServerGroup crate = crate(0, 200, 0);
        game.tick(10);
        Pose held = crate.pose();
        double speed = velocity(crate).y();
        assertRefused("not paused", player.commands()::resume);
        assertEquals(1, player.commands().pause());
        assertRefused("already paused", player.commands()::pause);
        game.tick(5);
        level.server.isFrozen = true;
        assertEquals(1, player.commands().resume());
        game.tick(5);
        player.commands().stats();
        assertTrue(player.chat.toString().contains("while the game is frozen"));
        assertEquals(held, crate.pose());
        level.server.isFrozen = false;
        game.tick(1);
        assertEquals(speed - 9.81 / 20, velocity(crate).y(), 0.01);
    }

    @Test
    void aTickMakesAsFewCallsForManyGroupsAsForOneAndLeavesSleepersAlone() {
        List<ServerGroup> crates = new ArrayList<>(List.of(crate(0, 64, 0)));
        long forOne = callsOfAFallingTick(crates);
        Boxes.cells(at(-3, 0, 1), at(3, 0, 4)).forEach(spot -> crates.add(crate(3 * spot.x(), 64, 2 * spot.z())));
        assertEquals(forOne, callsOfAFallingTick(crates));

        settle();
        crates.forEach(crate -> GroupEntity.of(crate).visits = 0);
        assertTrue(callsOfATick() <= forOne);
        assertEquals(
                0,
                crates.stream().mapToInt(crate -> GroupEntity.of(crate).visits).sum());
    }

    private long callsOfAFallingTick(List<ServerGroup> crates) {
        settle();
        crates.forEach(crate -> crate.body().setVelocity(new Vec3(0, 4, 0), Vec3.ZERO));
        game.tick(2);
        long calls = callsOfATick();
        crates.forEach(crate -> assertFalse(crate.body().isAsleep()));
        return calls;
    }

    private long callsOfATick() {
        long before = level.groups().server().nativeCalls();
        game.tick(1);
        return level.groups().server().nativeCalls() - before;
    }
}
