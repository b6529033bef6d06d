package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.reference.Frames;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LevelGroupsTest extends LevelFixture {
    private static final Map<Pos, String> BEAM = Map.of(at(0, 0, 0), "stone", at(99, 0, 0), "chest{gold}");

    @Test
    void theIndexFindsALargeGroupFarFromItsEntity() {
        ServerGroup beam = level.spawn(Pose.at(0, 64, 0), BEAM);
        WorldBox tip = WorldBox.around(new Vec3(-0.5, 64.5, 99), new Vec3(0.1, 0.1, 0.1));
        assertEquals(List.of(), level.groups().intersecting(tip));
        beam.setPose(new Pose(new Vec3(0, 64, 0), heading(90)));
        assertEquals(List.of(beam), level.groups().intersecting(tip));
        assertSame(beam, level.groups().find(beam.entity().id()));
    }

    @Test
    void aGroupDrivenByCodeTakesItsEntityAndItsClientsAlong() {
        ServerGroup lift = level.spawn(Pose.at(0, 64, 0), BEAM);
        for (int tick = 1; tick <= 40; tick++) {
            lift.setPose(Pose.at(0, 64 + Math.min(tick, 20) * 0.25, 0));
            game.tick(1);
            player.client.tick();
            if (tick == 4) {
                assertEquals(64.875, lift.renderPose(0.5).origin().y(), 1e-9);
            }
        }
        assertEquals(new Vec3(50, 69.5, 0.5), lift.entity().position());
        assertEquals(new WorldBox(new Vec3(0, 69, 0), new Vec3(100, 70, 1)), GroupEntity.of(lift).bounds);
        assertEquals(
                30,
                Frames.pick(player.client, new Vec3(0.5, 100, 0.5), new Vec3(0, -1, 0), 50, 0)
                        .distance(),
                1e-6);
        assertThrows(BridgeException.class, () -> lift.setPose(Pose.at(Double.NaN, 0, 0)));
    }

    @Test
    void theEntityWaitsAtTheEdgeOfTheLoadedChunks() {
        ServerGroup beam = level.spawn(Pose.at(0, 64, 0), BEAM);
        level.chunks.bar(4, 0);
        beam.setPose(Pose.at(20, 64, 0));
        game.tick(2);
        assertEquals(50, beam.entity().position().x());

        beam = reload(beam);
        game.tick(1);
        assertEquals(Pose.at(20, 64, 0), beam.pose());
        level.chunks.admit(4, 0);
        level.chunks.loadNow();
        game.tick(1);
        assertEquals(70, beam.entity().position().x());
    }

    @Test
    void theBlocksFollowATeleportedEntity() {
        GroupEntity entity = GroupEntity.of(level.spawn(Pose.at(0, 64, 0), BEAM));
        entity.teleport(entity.position().plus(new Vec3(7, 1, 0)));
        game.tick(2);
        assertEquals(Pose.at(7, 65, 0), entity.group().pose());
        // To another dimension, the game copies the entity and then moves the copy.
        ServerGroup copy = load(entity.position().plus(new Vec3(0, 0, 300)), unload(entity.group()));
        game.tick(2);
        assertEquals(Pose.at(7, 65, 300), copy.pose());
    }

    @Test
    void editsKeepDataOnlyForTheSameBlockAndAnEmptyGroupEnds() {
        ServerGroup beam = level.spawn(Pose.at(0, 64, 0), BEAM);
        Pos end = at(99, 0, 0);
        beam.setBlock(end, parse("chest[facing=west]"));
        assertEquals("chest[facing=west]{gold}", describe(beam.block(end)));
        beam.setBlock(end, parse("barrel"));
        assertEquals("barrel", describe(beam.block(end)));
        beam.setBlock(end, parse("air"));
        assertFalse(beam.removeBlock(end));
        assertTrue(beam.removeBlock(Pos.ZERO));
        load(Vec3.ZERO, new byte[0]);
        game.tick(1);
        assertEquals(List.of(), level.groupEntities());
        assertEquals(List.of(), level.groups().all());
        assertEquals(List.of(), level.suggestions().journalEntries());
    }

    @Test
    void aGroupThatIsAddedLateLeavesTheIndexMeanwhile() {
        level.entities.isVetoing = true;
        ServerGroup beam = level.spawn(Pose.at(0, 64, 0), BEAM);
        game.tick(1);
        assertEquals(0, groupsInTheLibrary());
        level.entities.isVetoing = false;
        beam.entity().addToLevel();
        assertEquals(BEAM, level.contents(beam));
    }

    @Test
    void anotherVersionIsDisconnectedWithBothNamed() {
        List<byte[]> answers = new ArrayList<>();
        player.divert(answers::add);
        player.entity.connection.payload(
                new ByteWriter().u8(8).i32(999).string("9.9.9").toArray());
        assertTrue(
                player.entity.disconnected.matches(".*server has Zarith \\d.*client has Zarith 9\\.9\\.9.*"),
                player.entity.disconnected);
        assertEquals(1, answers.size(), "the client is told our version first");
    }

    @Test
    void oneGreetingHoldsInEveryDimensionAndGarbageIsIgnored() {
        ServerGroup left = level.spawn(Pose.at(0, 100, -20), BEAM);
        game.catchUp(1);
        player.upload();
        player.entity.connection.payload(new byte[] {2});
        player.entity.connection.payload(new byte[0]);
        Level nether = game.server().level("minecraft:the_nether");
        player.entity.teleportTo(nether, player.entity.feet());
        game.tick(1);
        player.forget(left);
        ServerGroup there = nether.spawn(Pose.at(0, 100, -20), BEAM);
        player.mine(there, Pos.ZERO);
        assertEquals(List.of(1, 2), List.of(there.blockCount(), left.blockCount()));
        assertEquals("", player.entity.disconnected);
    }
}
