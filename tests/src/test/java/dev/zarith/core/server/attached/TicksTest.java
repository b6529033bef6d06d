package dev.zarith.core.server.attached;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.world.WaitingTick;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TicksTest extends PhysicsFixture {
    private static final String BUTTON = "minecraft:stone_button";
    private static final String REPEATER = "minecraft:repeater";

    @Test
    void ticksWaitAboardThroughASaveAndRunInOrderWhereTheTurnedBuildLands() {
        level.groups().simulation().setPaused(true);
        level.fill(at(0, 80, 0), at(4, 80, 0), "stone");
        level.put(at(0, 81, 0), "stone_button[face=floor,powered=true]");
        level.fill(at(1, 81, 0), at(3, 81, 0), "repeater");
        level.put(at(4, 81, 0), "oak_slab[waterlogged=true]");
        level.ticks.schedule(at(0, 81, 0), BUTTON, 20, 0);
        level.ticks.schedule(at(2, 81, 0), REPEATER, 8, -1);
        level.ticks.schedule(at(1, 81, 0), REPEATER, 8, -1);
        level.ticks.schedule(at(3, 81, 0), REPEATER, 8, -3);
        level.ticks.schedule(at(4, 81, 0), WaitingTick.FLUID, 10, 0);
        level.ticks.schedule(at(0, 80, 0), REPEATER, 8, 0);
        game.tick(5);
        player.commands().assemble(at(0, 80, 0), at(4, 81, 0));
        game.tick(40);
        ServerGroup group = reload(only());
        group.setPose(new Pose(new Vec3(31, 90, 14), heading(93)));
        game.tick(1);
        player.aimAt(group).disassemble();

        game.tick(2);
        assertEquals(List.of(), level.ticked);
        game.tick(1);
        assertEquals(List.of("repeater at 30 91 17", "repeater at 30 91 16", "repeater at 30 91 15"), level.ticked);
        game.tick(11);
        assertEquals("fluid at 30 91 18", level.ticked.getLast());
        assertTrue(level.at(at(30, 91, 14)).contains("powered=true"));
        game.tick(1);
        assertEquals("stone_button[face=floor,facing=east]", level.at(at(30, 91, 14)));
    }

    @Test
    void aTickFollowsItsBlockThroughASplitAndEndsWithIt() {
        level.fill(at(0, 64, 0), at(6, 64, 0), "stone");
        for (int x : new int[] {0, 1, 6}) {
            level.put(at(x, 64, 0), "observer");
            level.ticks.schedule(at(x, 64, 0), "minecraft:observer", 30, 0);
        }
        player.commands().assemble(at(0, 64, 0), at(6, 64, 0));
        only().setBlock(at(1, 0, 0), parse("dispenser"));
        only().removeBlock(at(4, 0, 0));
        game.tick(10);
        assertEquals(2, level.groupEntities().size());
        level.groupEntities().forEach(entity -> player.aimAt(entity.group()).disassemble());
        game.tick(30);
        assertEquals(Set.of("observer at 0 64 0", "observer at 6 64 0"), Set.copyOf(level.ticked));
    }

    @Test
    void aButtonThatWasSavedPressedWithNoTickComesUp() {
        Map<Pos, String> panel = Map.of(
                at(0, 0, 0), "stone",
                at(0, 1, 0), "oak_button[powered=true]",
                at(1, 0, 0), "stone_pressure_plate[powered=true]",
                at(2, 0, 0), "lever[powered=true]",
                at(3, 0, 0), "repeater[powered=true]");
        player.aimAt(level.spawn(Pose.at(0, 80, 0), panel)).disassemble();
        game.tick(2);
        assertEquals("oak_button", level.at(at(0, 81, 0)));
        assertEquals(Set.of("oak_button at 0 81 0", "stone_pressure_plate at 1 80 0"), Set.copyOf(level.ticked));
    }
}
