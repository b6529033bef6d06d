package dev.zarith.core.server.attached;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.Decoration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HangingTest extends PhysicsFixture {
    private static final Pos FROM = at(0, 64, 0);
    private static final Pos TO = at(7, 66, 0);

    @Test
    void framesAndPaintingsComeBackOnceAndTurned() {
        wall();
        Decoration.frame(level, at(0, 65, 1), Side.SOUTH, "diamond");
        Decoration.frame(level, at(7, 67, 0), Side.UP, "filled_map");
        Decoration.frame(level, at(6, 67, 0), Side.UP, "arrow");
        Decoration.painting(level, at(3, 64, 1), Side.SOUTH, "fighters");
        Decoration stranger = Decoration.frame(level, at(0, 64, -1), Side.UP, "stick");

        player.commands().assemble(at(0, 64, -1), TO);
        assertSaid("Kept 4 item frame(s)");
        assertEquals(List.of(stranger), level.entities.all(Decoration.class), "it lies on the ground, in the box");
        level.entities.remove(stranger, true);
        ServerGroup group = reload(only());
        group.setPose(new Pose(new Vec3(6.2, 64, -5.9), heading(88)));
        player.aimAt(group).disassemble();
        game.tick(101);

        assertEquals(
                List.of(
                        "item_frame{arrow} facing up at 4 67 0",
                        "item_frame{diamond} facing west at 3 65 -6",
                        "item_frame{filled_map} facing up at 4 67 1",
                        "painting{fighters} facing west at 3 64 -3"),
                decorations());
        assertEquals(
                Map.of("arrow", 2, "diamond", 0, "filled_map", 1, "fighters", 0),
                level.entities.all(Decoration.class).stream()
                        .collect(Collectors.toMap(
                                Decoration::content, decoration -> decoration.tag.getInt("ItemRotation"))));
        assertEquals(List.of(), level.effects);
    }

    @Test
    void theyFollowTheirWallThroughASplitAndDropOnceWithIt() {
        wall();
        Decoration.frame(level, at(0, 65, 1), Side.SOUTH, "diamond");
        Decoration.frame(level, at(2, 65, -1), Side.NORTH, "emerald");
        Decoration.frame(level, at(7, 65, 1), Side.SOUTH, "gold_ingot");
        Decoration.painting(level, at(1, 66, 1), Side.SOUTH, "pool");
        player.commands().assemble(FROM, TO);
        ServerGroup group = only();
        IntStream.range(0, 3).forEach(y -> group.removeBlock(at(2, y, 0)));
        // A save between the edit and the tick's end still has them.
        reload(group);
        game.tick(10);
        assertEquals(List.of("drop item_frame and emerald", "drop painting"), drops());
        assertEquals(2, level.groupEntities().size());

        level.groupEntities()
                .forEach(entity -> player.aimAt(reload(entity.group())).disassemble());
        game.tick(101);
        assertEquals(
                List.of("item_frame{diamond} facing south at 0 65 1", "item_frame{gold_ingot} facing south at 7 65 1"),
                decorations());
        assertEquals(2, drops().size());
    }

    @Test
    void aBlastThatLeavesNoBlockDropsTheItem() {
        level.put(FROM, "glass");
        Decoration.frame(level, at(0, 64, 1), Side.SOUTH, "diamond");
        player.commands().assemble(FROM, FROM);
        blast(new Vec3(1.5, 64.5, 0.5)).detonate();
        game.tick(2);
        assertEquals(List.of(), level.groupEntities());
        assertEquals(List.of("drop item_frame and diamond"), drops());
    }

    @Test
    void aRefusalLeavesThemWhereTheyAre() {
        wall();
        Decoration frame = Decoration.frame(level, at(0, 65, 1), Side.SOUTH, "diamond");
        claims.allowsBreak = (_, position) -> position.z() < 1;
        assertRefused(
                "may not change the block at 0 65 1", () -> player.commands().assemble(FROM, TO));
        assertEquals(List.of(frame), level.entities.all(Decoration.class));

        claims.allowsBreak = (_, _) -> true;
        player.commands().assemble(FROM, TO);
        claims.allowsBreak = (_, position) -> position.z() < 1;
        assertRefused("may not change the block at 0 65 1", player.aimAt(only())::disassemble);
        assertEquals(List.of(), decorations());
    }

    @Test
    void aFrameThatAModKeepsOutDropsAndOneOfAMissingModWaits() {
        wall();
        Decoration frame = Decoration.frame(level, at(0, 65, 1), Side.SOUTH, "diamond");
        frame.tag = frame.tag.putString("id", "glassworks:item_frame");
        player.commands().assemble(FROM, TO);
        assertRefused("the entity at 0 65 1 would be lost", player.aimAt(only())::disassemble);

        level.states().mods.add("glassworks");
        level.entities.isVetoing = true;
        player.commands().disassemble();
        assertEquals(List.of("drop item_frame and diamond"), drops());
    }

    @Test
    void aSavedFileHasThemToo() {
        wall();
        Decoration.frame(level, at(0, 65, -1), Side.NORTH, "diamond");
        Decoration.painting(level, at(3, 64, 1), Side.SOUTH, "fighters");
        List<String> before = decorations();
        player.commands().assemble(FROM, TO);
        player.aimAt(only()).save("gallery");
        only().discard();

        player.commands().load("gallery");
        assertSaid("Kept 2 of the file's entities and left out 0");
        only().setPose(Pose.at(0, 64, -1));
        player.aimAt(only()).disassemble();
        game.tick(101);
        assertEquals(before, decorations());
    }

    @Test
    void aCrashSoonAfterEitherMoveLeavesOneFrame() {
        wall();
        Decoration.frame(level, at(0, 65, -1), Side.NORTH, "diamond");
        game.restart();
        new Console(game.level()).commands().assemble(FROM, TO);
        game.tick(2);
        game.crash();
        level = game.level();
        game.tick(101);
        assertEquals(List.of(), decorations());
        assertEquals(List.of(), drops());

        only().teleport(Pose.at(0, 64, 0));
        Console console = new Console(level);
        console.position = new Vec3(3.5, 65.5, -3);
        assertEquals(24, console.commands().disassemble());
        game.tick(2);
        game.crash();
        level = game.level();
        game.tick(101);
        assertEquals(List.of("item_frame{diamond} facing north at 0 65 -1"), decorations());
        assertEquals(List.of(), level.groupEntities());
    }

    private void wall() {
        level.fill(FROM, TO, "oak_planks");
    }

    private List<String> decorations() {
        return level.entities.all(Decoration.class).stream()
                .map(Decoration::toString)
                .sorted()
                .toList();
    }

    private List<String> drops() {
        return level.effects.stream()
                .filter(effect -> effect.matches("drop (item_frame|painting).*"))
                .map(effect -> effect.replaceFirst(" at .*", ""))
                .sorted()
                .toList();
    }
}
