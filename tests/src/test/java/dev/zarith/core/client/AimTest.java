package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Gear;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AimTest extends ClientFixture {
    @Test
    void aBlockCountsOnlyWithinReachAndBeforeTheGamesOwnHit() {
        spawn(stone(1));
        assertEquals(3, pick(4.5, MISS).distance(), 1e-9);
        assertNotNull(pick(4.5, 3.01));
        assertNull(pick(4.5, 3));
        assertNull(session().aim().target());
        assertNull(pick(2.99, MISS));
    }

    @Test
    void aTurnedGroupGivesItsOwnCellAndSide() {
        // A quarter turn about z stands the grid's x axis upright.
        Pose upright = new Pose(new Vec3(101, 68, -28), Rotation.about(new Vec3(0, 0, 1), Math.PI / 2));
        spawn(stone(1).add(1, 0, 0, state(GLASS)), upright);
        Hit hit = pick(4.5, MISS);
        assertEquals(
                List.of(new Pos(1, 0, 0), Side.EAST, state(GLASS)), List.of(hit.position(), hit.side(), hit.state()));
        assertNear(new Vec3(100.5, 70, -27.5), hit.point());
    }

    @Test
    void aGroupWithNoEntityIsPassedOverUntilItHasOne() {
        spawn(stone(1));
        int upper = spawn(stone(1), Pose.at(100, 70, -28));
        Entity entity = client.level().find(upper);
        client.level().remove(upper);
        assertEquals(ship.id(), pick(4.5, MISS).group());
        assertEquals(ship.id(), pick(4.5, MISS).group());
        client.level().add(entity);
        assertEquals(upper, pick(4.5, MISS).group());
    }

    @Test
    void onlyTheTargetsGroupIsOutlinedAndOnlyForABuilder() {
        spawn(stone(1));
        Hit hit = pick(4.5, MISS);
        assertSame(hit, session().aim().outlined(ship.id()));
        assertNull(session().aim().outlined(ship.id() + 1));
        player.gear.mode = Gear.Mode.ADVENTURE;
        assertNotNull(pick(4.5, MISS));
        assertNull(session().aim().outlined(ship.id()));
        player.gear.mode = Gear.Mode.SPECTATOR;
        assertNull(pick(4.5, MISS));
    }

    @Test
    void aClickOnAPassingGroupGoesToTheBlockThatWasOutlined() {
        BlockList row = new BlockList();
        IntStream.range(-40, 1).forEach(x -> row.add(x, 0, 0, state("stone")));
        spawn(row);
        for (int tick = 1; tick <= 20; tick++) {
            ship.setPose(Pose.at(100 + tick, 68, -28));
            tick();
        }
        ship.setPose(Pose.at(121, 68, -28));
        serverTick();
        int outlined = pick(4.5, MISS).position().x();
        client.sessions.startTick(client.level(), false);
        assertEquals(outlined, pick(4.5, MISS).position().x());
        client.sessions.endTick(client.level());
        // With no frame between two ticks, nothing newer was outlined.
        client.sessions.startTick(client.level(), false);
        assertEquals(outlined - 2, pick(4.5, MISS).position().x());
    }

    @Test
    void aBrokenCameraAimsAtNothing() {
        spawn(stone(1));
        assertNotNull(lookDownAt(0.5, 0.5));
        assertNull(session().aim().pick(Double.NaN, 70, -27.5, 0, -1, 0, 10, MISS, 1));
        assertNull(session().aim().target());
    }

    private Hit pick(double reach, double gameHit) {
        return session().aim().pick(100.5, 72, -27.5, 0, -1, 0, reach, gameHit, 1);
    }
}
