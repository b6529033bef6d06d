package dev.zarith.core.server.mods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.StructurePlacing;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.standin.server.GroupEntity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A beam of seven blocks has a value of its own, and one on each end. The near end is a mod's block. */
class ModValueTest extends PhysicsFixture {
    private static final String NAME = "lifts:fuel";
    private static final Pos FAR = at(6, 0, 0);
    private static final List<String> ALL = List.of("whole", "near", "far");

    private ServerGroup beam;

    @BeforeEach
    void build() {
        game.setup.states.mods.add("lifts");
        Map<Pos, String> blocks = solid(Pos.ZERO, FAR, "oak_log");
        blocks.put(Pos.ZERO, "lifts:tank");
        beam = simulate(new Pose(new Vec3(0, GROUND, 0), heading(37)), blocks);
        settle();
        game.tick(200);
        set(beam, null, "whole");
        set(beam, Pos.ZERO, "near");
        set(beam, FAR, "far");
    }

    @Test
    void aPieceGetsACopyOfTheGroupsAndTakesThoseOfItsBlocks() {
        beam.removeBlock(at(4, 0, 0));
        game.tick(2);
        ServerGroup piece = level.groups().all().getLast();
        assertEquals(Arrays.asList("whole", null, "far"), values(piece));
        set(piece, null, "changed");
        beam.setBlock(FAR, parse("oak_log"));
        assertEquals(Arrays.asList("whole", "near", null), values(beam));
    }

    @Test
    void aBlocksValueOutlivesItsStateButNotTheBlock() {
        game.server().reloadDataPacks();
        game.tick(1);
        beam.setBlock(FAR, parse("oak_log[axis=x]"));
        assertEquals(ALL, values(beam));
        beam.setBlock(FAR, parse("stone"));
        beam.removeBlock(Pos.ZERO);
        beam.setBlock(Pos.ZERO, parse("lifts:tank"));
        assertEquals(Arrays.asList("whole", null, null), values(beam));
        set(beam, null, null);
        assertTrue(!new String(beam.save(), UTF_8).contains("MODS"));
    }

    @Test
    void aCrashOfAGroupAtRestKeepsThem() {
        game.tick(110);
        game.crash();
        assertEquals(ALL, values(found()));
    }

    @Test
    void theyOutlastTheModsAbsence() {
        game.restart(game.setup.states.mods::clear);
        ServerGroup without = found();
        assertTrue(!describe(without.block(Pos.ZERO)).contains("lifts"));
        without.setBlock(at(3, 1, 0), parse("stone"));
        game.restart(() -> game.setup.states.mods.add("lifts"));
        ServerGroup with = found();
        assertEquals(List.of(8, "lifts:tank"), List.of(with.blockCount(), describe(with.block(Pos.ZERO))));
        assertEquals(ALL, values(with));
    }

    @Test
    void theyGoThroughAChunkAndToAnotherDimension() {
        ServerGroup back = reload(beam);
        assertEquals(Arrays.asList(null, null, null), values(beam));
        assertThrows(IllegalStateException.class, () -> set(beam, null, "late"));
        var nether = game.server().level("minecraft:the_nether");
        assertEquals(
                ALL,
                values(GroupEntity.of(back).travel(nether, new Vec3(0, 70, 0)).group()));
    }

    @Test
    void aMirroredStructureKeepsThemOnTheirBlocks() {
        GroupEntity copy = new GroupEntity(level);
        copy.group().load(beam.save());
        new StructurePlacing(copy.group()).mirror(true);
        ServerGroup mirrored = load(new Vec3(0, 80, 0), copy.group().save());
        assertEquals("lifts:tank", describe(mirrored.block(at(-1, 0, 0))));
        assertEquals(List.of("near", "far"), List.of(get(mirrored, at(-1, 0, 0)), get(mirrored, at(-7, 0, 0))));
    }

    @Test
    void whatIsRefusedChangesNothing() {
        assertRefused("no block at", new ModValue(beam, at(0, 5, 0), NAME), 1);
        assertRefused("limit of 32768", new ModValue(beam, null, NAME), 32_769 - NAME.length());
        assertEquals(ALL, values(beam));

        byte[] largest = new byte[32_760];
        for (int number = 0; number < 511; number++) {
            new ModValue(beam, FAR, "big:%04d".formatted(number)).set(largest);
        }
        ModValue last = new ModValue(beam, null, "big:last");
        assertRefused("limit of 16777216", last, largest.length);
        beam.removeBlock(FAR);
        last.set(largest);
        assertArrayEquals(largest, new ModValue(reload(beam), null, "big:last").get());
    }

    private void assertRefused(String cause, ModValue place, int bytes) {
        ModAccess access = new ModAccess(beam, () -> true);
        String message = assertThrows(
                        IllegalArgumentException.class, () -> access.change(_ -> place.set(new byte[bytes])))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private ServerGroup found() {
        level = game.level();
        game.tick(5);
        return only();
    }

    private static List<String> values(ServerGroup group) {
        return Arrays.asList(get(group, null), get(group, Pos.ZERO), get(group, FAR));
    }

    private static String get(ServerGroup group, Pos block) {
        byte[] value = new ModValue(group, block, NAME).get();
        return value == null ? null : new String(value, UTF_8);
    }

    private static void set(ServerGroup group, Pos block, String value) {
        new ModValue(group, block, NAME).set(value == null ? null : value.getBytes(UTF_8));
    }
}
