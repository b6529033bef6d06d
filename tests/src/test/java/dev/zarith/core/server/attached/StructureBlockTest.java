package dev.zarith.core.server.attached;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.StructurePlacing;
import dev.zarith.standin.server.Decoration;
import dev.zarith.standin.server.GroupEntity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected world is worked out as the game's structure block does it: each block is mirrored, and then turned. */
class StructureBlockTest extends LevelFixture {
    private static final Map<Pos, String> BUILD = Map.of(
            at(0, 0, 0), "stone",
            at(1, 0, 0), "chest[type=left]{gold}",
            at(2, 0, 0), "chest[type=right]",
            at(0, 0, 1), "oak_stairs[shape=outer_left]",
            at(0, 1, 0), "observer");

    @ParameterizedTest
    @CsvSource({"0,none", "1,none", "2,none", "3,none", "0,x", "1,x", "2,x", "3,x", "0,z", "1,z", "2,z", "3,z"})
    void aGroupIsTurnedAndMirroredWithTheStructure(int turns, String mirror) {
        BUILD.forEach(level::put);
        Decoration.frame(level, at(-1, 0, 0), Side.WEST, "diamond");
        Decoration.painting(level, at(1, 0, -1), Side.NORTH, "pool");
        level.ticks.schedule(at(0, 1, 0), "minecraft:observer", 5, 0);
        player.commands().assemble(at(0, 0, 0), at(2, 1, 1));
        Vec3 middle = only().entity().position();
        byte[] save = unload(only());

        GroupEntity entity = new GroupEntity(level);
        entity.group().load(save);
        StructurePlacing placing = new StructurePlacing(entity.group());
        placing.turn(turns);
        if (!mirror.equals("none")) {
            placing.mirror(mirror.equals("x"));
        }
        // The world's generator saves it before it ever runs.
        ServerGroup group = load(placed(middle, turns, mirror), entity.group().save());
        player.aimAt(reload(group)).disassemble();
        game.tick(101);

        Function<Pos, Pos> cell = at -> Pos.containing(placed(at.centre(), turns, mirror));
        Function<Side, String> way = side -> Side.nearest(
                        cell.apply(side.step()).minus(cell.apply(Pos.ZERO)).corner(), Side.ALL)
                .word();
        String north = "[facing=" + way.apply(Side.NORTH);
        boolean isMirrored = !mirror.equals("none");
        Map<Pos, String> expected = new HashMap<>(BUILD);
        expected.put(at(1, 0, 0), "chest" + north + ",type=" + (isMirrored ? "right" : "left") + "]{gold}");
        expected.put(at(2, 0, 0), "chest" + north + ",type=" + (isMirrored ? "left" : "right") + "]");
        expected.put(at(0, 0, 1), "oak_stairs" + north + ",shape=outer_" + (isMirrored ? "right]" : "left]"));
        expected.put(at(0, 1, 0), "observer" + north + "]");
        assertEquals(expected.size(), level.snapshot().size());
        expected.forEach((at, block) -> assertEquals(describe(parse(block)), level.at(cell.apply(at))));
        assertEquals(
                Set.of(
                        "item_frame{diamond} facing " + way.apply(Side.WEST) + " at " + cell.apply(at(-1, 0, 0)),
                        "painting{pool} facing " + way.apply(Side.NORTH) + " at "
                                + cell.apply(at(isMirrored ? 0 : 1, 0, -1))),
                level.entities.all(Decoration.class).stream()
                        .map(Decoration::toString)
                        .collect(Collectors.toSet()));
        assertEquals(List.of("observer at " + cell.apply(at(0, 1, 0))), level.ticked);
    }

    /** About the block at the origin, and then moved away. */
    private static Vec3 placed(Vec3 point, int turns, String mirror) {
        Vec3 at = new Vec3(
                mirror.equals("x") ? 1 - point.x() : point.x(),
                point.y(),
                mirror.equals("z") ? 1 - point.z() : point.z());
        for (int turn = 0; turn < turns; turn++) {
            at = new Vec3(1 - at.z(), at.y(), at.x());
        }
        return at.plus(new Vec3(40, 70, -20));
    }
}
