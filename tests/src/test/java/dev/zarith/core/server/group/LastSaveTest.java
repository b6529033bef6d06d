package dev.zarith.core.server.group;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.world.SavedEntity;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A piece has just broken off a group whose last save still has it, and no save fails. */
class LastSaveTest extends PhysicsFixture {
    private static final Map<Pos, String> PIECE = Map.of(at(3, 0, 0), "barrel{rum}");

    enum Step {
        DOCK,
        CLEAR,
        KILL,
        EMPTY,
        DISCARD,
        TRAVEL,
        UNLOAD,
        EDIT_DATA
    }

    @ParameterizedTest
    @EnumSource(Step.class)
    void aPieceOutlivesWhateverBecomesOfTheRest(Step step) {
        ServerGroup rest = cutABeam();
        ServerGroup piece = level.groups().all().getLast();
        take(step, rest);
        game.tick(2);
        assertTrue(piece.isActive());
        game.tick(110);
        assertFalse(piece.membership().isFixed());
        game.crash();
        assertEquals(List.of(PIECE), barrelsAfterRestart());
    }

    @ParameterizedTest
    @EnumSource(Step.class)
    void aPieceThatUnloadsFirstComesBack(Step step) {
        ServerGroup rest = cutABeam();
        SavedEntity piece =
                level.entities.unload(GroupEntity.of(level.groups().all().getLast()));
        take(step, rest);
        game.tick(2);
        assertEquals(PIECE, level.contents(((GroupEntity) level.entities.load(piece)).group()));
        game.restart();
        assertEquals(List.of(PIECE), barrelsAfterRestart());
    }

    private ServerGroup cutABeam() {
        ServerGroup beam = simulate(Pose.at(0, GROUND, 0), solid(Pos.ZERO, at(2, 0, 0), "stone"));
        beam.setBlock(at(3, 0, 0), parse("barrel{rum}"));
        game.tick(2);
        game.server().saveAndFlush();
        beam.removeBlock(at(2, 0, 0));
        game.tick(1);
        assertEquals(PIECE, level.contents(level.groups().all().getLast()));
        return beam;
    }

    private void take(Step step, ServerGroup group) {
        GroupEntity entity = GroupEntity.of(group);
        switch (step) {
            case DOCK -> assertEquals(2, player.aimAt(group).disassemble(), player::said);
            case CLEAR -> assertEquals(1, player.commands().clear(group.id()), player::said);
            case KILL -> entity.discard();
            case EMPTY -> group.positions().forEach(group::removeBlock);
            case DISCARD -> group.discard();
            case TRAVEL -> entity.travel(game.server().level("minecraft:the_nether"), new Vec3(0, 100, 0));
            case UNLOAD -> unload(group);
            case EDIT_DATA -> entity.load(entity.save());
        }
    }

    private List<Map<Pos, String>> barrelsAfterRestart() {
        level = game.level();
        game.tick(20);
        return level.groups().all().stream()
                .map(level::contents)
                .filter(blocks -> blocks.containsValue("barrel{rum}"))
                .toList();
    }
}
