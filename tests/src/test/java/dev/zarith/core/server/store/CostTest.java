package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the store writes, counted in writes and not in time. */
class CostTest extends YardFixture {
    @Test
    void debrisThatEndsBeforeASnapshotIsNeverWritten() {
        yard.settle();
        long before = disk.writes();
        heap(200).forEach(ServerGroup::discard);
        game.tick(250);
        assertEquals(before, disk.writes());
    }

    @Test
    void groupsThatMoveAreWrittenOnlyAtGameSavesAndThoseAtRestNever() {
        List<ServerGroup> heap = heap(200);
        yard.settle();
        long before = disk.writes();
        for (int tick = 0; tick < 250; tick++) {
            Yard.shift(heap.getFirst(), 0, 0.01);
            game.tick(1);
        }
        assertEquals(before, disk.writes());
        Map<Path, String> files = storeFiles();
        yard.settle();
        Map<Path, String> changed = storeFiles();
        changed.entrySet().removeAll(files.entrySet());
        assertEquals(Set.of(yard.file("records/" + heap.getFirst().entity().uuid())), changed.keySet());
    }

    @Test
    void aTransferDoesNotWaitForTheRecordsOfAHeap() {
        yard.withHut();
        heap(500);
        disk.writesPerTick = 1;
        game.tick(105);
        long before = disk.writes();
        assertEquals("", yard.assemble());
        assertTrue(disk.writes() - before < 15, disk.writes() - before + " writes");
        yard.crash();
        assertEquals(501, yard.groups().size());
    }

    @Test
    void everyRecordOfAHeapGetsItsTurnToSpawn() {
        heap(1200);
        game.tick(102);
        yard.crash();
        assertEquals(1200, yard.groups().size());
    }

    @Test
    void aSaveThatIsMadeOfCachedBlocksFollowsEachEditAndMove() {
        ServerGroup ship = yard.withShip().only();
        Pos barrel = new Pos(0, 1, 0);
        List<Runnable> changes = List.of(
                () -> Yard.shift(ship, 0, 3),
                () -> ship.setBlock(barrel, yard.level().states().parse("barrel{iron}")),
                () -> ship.setBlock(Pos.ZERO, yard.level().states().parse("glass")),
                () -> ship.removeBlock(barrel),
                () -> ship.removeBlock(Yard.BRIDGE));
        for (Runnable change : changes) {
            ship.save();
            change.run();
            game.tick(1);
            ServerGroup copy = GroupEntity.load(yard.level(), ship.entity().position(), ship.save());
            assertEquals(
                    List.of(yard.level().contents(ship), ship.pose()),
                    List.of(yard.level().contents(copy), copy.pose()));
            copy.discard();
        }
    }

    private List<ServerGroup> heap(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> yard.level().spawn(Pose.at(40 + i % 30 * 2, 70, i / 30 * 2), Map.of(Pos.ZERO, "stone")))
                .toList();
    }
}
