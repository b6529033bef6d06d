package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The raft's own place reaches from -2 to 2 in x and z. */
class DockingTest extends HelmFixture {
    private ServerGroup raft;

    @BeforeEach
    void launchTheRaft() {
        raftIn("flat");
        raft = launch();
    }

    @Test
    void aClaimOverOneEdgeIsPassedOver() {
        scene.game().setup.claims.claim("Bob", new Pos(1, 60, -9), new Pos(9, 70, 9));
        assertHas(dock(), "Docked 26");
        assertEquals("lectern", level().at(new Pos(-2, 65, 1)));
    }

    @Test
    void insideAClaimItsModIsNotAskedAboutEveryPlace() {
        scene.game().setup.claims.claim("Bob", new Pos(-9, 60, -9), new Pos(9, 70, 9));
        List<String> events = scene.game().setup.claims.breakEvents;
        events.clear();
        assertHas(dock(), "you may not change");
        assertTrue(events.size() < 50, () -> events.size() + " events for 196 places");
        assertEquals(RAFT, raft.blockCount());
    }

    @Test
    void withNothingInTheWayEachBlockIsAskedAboutOnce() {
        scene.game().setup.claims.breakEvents.clear();
        assertHas(dock(), "Docked 26");
        assertEquals(RAFT, scene.game().setup.claims.breakEvents.size());
    }

    @Test
    void anotherGroupIsPassedOver() {
        stoneGroup(new Pos(2, 64, -9), new Pos(1, 1, 19));
        assertHas(dockAtOnce(), "Docked 26");
        assertEquals("lectern", level().at(new Pos(-1, 65, 1)));
    }

    @Test
    void withAnotherGroupEverywhereNothingChanges() {
        stoneGroup(new Pos(-6, 63, -6), new Pos(13, 5, 13));
        assertHas(dockAtOnce(), "someone, or another group, is in the way");
        assertEquals(RAFT, raft.blockCount());
    }

    @Test
    void aBystanderIsNotWalledIn() {
        // The raft lies 0.4 west of its cells, and Bob stands in the gap.
        raft.body().setSimulated(false);
        raft.teleport(new Pose(
                raft.pose().origin().plus(new Vec3(-0.4, 0, 0)), raft.pose().rotation()));
        scene.play("join Bob\n/tp 3.1 64 0.5\nas Ann\nwait 10");
        assertHas(dock(), "Docked 26");
        assertEquals("lectern", level().at(new Pos(-1, 65, 1)));
        assertEquals(
                0,
                scene.game()
                        .player("Bob")
                        .body()
                        .feet()
                        .minus(new Vec3(3.1, 64, 0.5))
                        .length(),
                0.01);
    }

    /** The raft is ready to dock by the time that this appears, so that physics has no tick to part them. */
    private void stoneGroup(Pos corner, Pos size) {
        scene.play("wait 60\nkeys sneak\nwait 10");
        BlockList blocks = new BlockList();
        for (int n = 0; n < size.x() * size.y() * size.z(); n++) {
            Pos cell = new Pos(n % size.x(), n / size.x() % size.y(), n / size.x() / size.y());
            blocks.add(cell, level().states().number("stone"));
        }
        ServerGroup group = level().groups().newGroup();
        group.build(blocks, Map.of(), Pose.at(corner.x(), corner.y(), corner.z()), GroupFlags.SOLID);
        assertDoesNotThrow(group.membership()::enterLevel);
    }

    private String dockAtOnce() {
        level().groups().helms().useAboard(ann().onServer().port(), raft, new Pos(2, 1, 3));
        return ann().onServer().said();
    }
}
