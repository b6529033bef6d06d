package dev.zarith.core.server.attached;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.Containers;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholesTest extends LevelFixture {
    /** A box of any one of the blocks takes them all. Each lies one step from the last. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UP    | oak_door oak_door[half=upper]
            UP    | tall_grass tall_grass[half=upper]
            UP    | pitcher_crop[age=4,half=lower] pitcher_crop[age=4,half=upper]
            UP    | big_dripleaf_stem big_dripleaf_stem big_dripleaf_stem big_dripleaf
            EAST  | red_bed[facing=east] red_bed[facing=east,part=head]
            EAST  | chest[type=left]{gold} chest[type=right]{iron}
            NORTH | trapped_chest[facing=west,type=left] trapped_chest[facing=west,type=right]
            DOWN  | sticky_piston[extended=true,facing=down] piston_head[facing=down,type=sticky]
            WEST  | piston[extended=true,facing=west] moving_piston[facing=west] moving_piston[facing=west]
            WEST  | moving_piston[facing=west,type=sticky] moving_piston[facing=west]
            """)
    void whatTheGameTakesForOneThingComesWhole(Side step, String blocks) {
        Map<Pos, String> whole = new HashMap<>();
        Pos next = at(15, 70, 0);
        for (String block : blocks.split(" ", -1)) {
            whole.put(next, block);
            next = next.beside(step);
        }
        for (Pos cut : whole.keySet()) {
            whole.forEach(level::put);
            assertEquals(whole.size(), player.commands().assemble(cut, cut), player::said);
            assertEquals(Map.of(), level.snapshot());
            whole.forEach((at, block) -> assertEquals(describe(parse(block)), describe(only().block(at.minus(cut)))));
            only().discard();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EAST | chest chest
            EAST | chest[type=right] chest[type=left]
            EAST | red_bed[facing=east] blue_bed[facing=east,part=head]
            UP   | big_dripleaf big_dripleaf
            EAST | piston[facing=east] moving_piston[facing=east]
            """)
    void aLookalikeBesideItStays(Side step, String blocks) {
        String[] two = blocks.split(" ", -1);
        level.put(Pos.ZERO, two[0]);
        level.put(step.step(), two[1]);
        assertEquals(1, player.commands().assemble(Pos.ZERO, Pos.ZERO));
        assertEquals(Map.of(step.step(), two[1]), level.snapshot());
    }

    @Test
    void theFarHalfOfAChestIsProtectedToo() {
        level.put(at(0, 0, 0), "chest[type=left]");
        level.put(at(1, 0, 0), "chest[type=right]{gold}");
        claims.allowsBreak = (_, position) -> position.x() < 1;
        assertRefused(
                "may not change the block at 1 0 0", () -> player.commands().assemble(Pos.ZERO, Pos.ZERO));
    }

    @Test
    void aChestOnTheSeaBedLeavesNoBubble() {
        level.fill(at(-2, 0, -2), at(3, 2, 2), "water");
        Map<Pos, String> sea = level.snapshot();
        level.put(at(0, 1, 0), "chest[type=left,waterlogged=true]");
        level.put(at(1, 1, 0), "chest[type=right,waterlogged=true]");
        player.commands().assemble(at(0, 1, 0), at(0, 1, 0));
        assertEquals(sea, level.snapshot());
        assertEquals(Map.of(at(0, 0, 0), "chest[type=left]", at(1, 0, 0), "chest[type=right]"), level.contents(only()));
    }

    @Test
    void whatStoodOnTheBuildIsUpdatedAndNothingOfTheBuildDrops() {
        level.fill(at(0, 0, 0), at(2, 0, 0), "stone");
        level.put(at(0, 0, -1), "wall_torch");
        level.put(at(0, 1, 0), "white_carpet");
        level.put(at(1, 0, 1), "wall_torch[facing=south]");
        level.put(at(3, 0, 0), "oak_fence[east=true,west=true]");

        assertEquals(4, player.commands().assemble(at(0, 0, -1), at(2, 0, 0)));

        assertEquals(Map.of(at(3, 0, 0), "oak_fence[east=true]"), level.snapshot());
        assertEquals(
                Set.of("unsupported white_carpet at 0 1 0", "unsupported wall_torch[facing=south] at 1 0 1"),
                Set.copyOf(level.effects));
    }

    @Test
    void aBlockThatAPistonIsMovingGoesOnInTheTurnedDirection() {
        byte[] northward = Containers.write(
                CompoundBinaryTag.builder().putByte("facing", (byte) 2).build());
        level.set(Pos.ZERO, new Block(parse("moving_piston[facing=north]").state(), northward));
        level.put(at(0, 1, 0), "stone");
        player.commands().assemble(Pos.ZERO, at(0, 1, 0));
        only().setPose(new Pose(new Vec3(1, 0, 0), heading(90)));
        player.aimAt(only()).disassemble();
        assertEquals("moving_piston[facing=east]", level.at(Pos.ZERO));
        assertEquals(5, Containers.read(level.get(Pos.ZERO).data()).getByte("facing"));
    }
}
