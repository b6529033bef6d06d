package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.command.Conversions;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.storage.StructureFolder;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class TreeFellingTest extends PhysicsFixture {
    private final Map<Pos, String> tree = new HashMap<>();

    @BeforeEach
    void plant() {
        tree.putAll(solid(at(-1, 68, -1), at(1, 69, 1), "oak_leaves"));
        tree.putAll(solid(at(0, 64, 0), at(0, 68, 0), "oak_log"));
        tree.forEach(level::put);
        player.gear.isOperator = false;
    }

    @Test
    void theExampleFellsATreeAloneAndStandsItUpAgain() throws Refusal {
        level.put(at(1, 64, 1), "cobblestone");
        ServerGroup felled = forPlayer().assemble(tree.keySet());
        assertEquals(tree.size(), felled.blockCount());
        assertEquals(
                Set.of("air"), Set.copyOf(tree.keySet().stream().map(level::at).toList()));
        assertEquals("cobblestone", level.at(at(1, 64, 1)));
        assertEquals(player.entity.uuid(), felled.body().owner());
        assertEquals(1, level.suggestions().journalEntries().size());

        felled.body()
                .applyImpulse(
                        new Vec3(-0.8, 0, -0.6).times(2 * felled.body().mass().kilograms()),
                        felled.centreOfMass().plus(new Vec3(0, 2, 0)));
        settle();
        assertTrue(felled.pose().rotation().apply(new Vec3(0, 1, 0)).y() < 0.3, "it still stands");

        felled.teleport(new Pose(new Vec3(5, 64, 5), heading(100)));
        forPlayer().disassemble(felled);
        assertEquals(List.of(), level.groupEntities());
        assertEquals(5, count("oak_log"));
        assertEquals(tree.size() - 5, count("oak_leaves"));
    }

    @Test
    void aCrashJustAfterwardsLeavesOneTree() throws Refusal {
        game.server().saveAndFlush();
        forPlayer().assemble(tree.keySet());
        game.crash();
        level = game.level();
        game.tick(5);
        assertEquals(0, count("oak_log"));
        assertEquals(tree.size(), only().blockCount());
    }

    @Test
    void theSeaClosesAndADoorAndAChestComeWhole() throws Refusal {
        level.fill(at(4, 64, 4), at(10, 65, 10), "water");
        level.put(at(7, 64, 7), "oak_fence[waterlogged=true]");
        level.put(at(7, 65, 7), "oak_log");
        level.put(at(7, 66, 7), "oak_door[half=lower]");
        level.put(at(7, 67, 7), "oak_door[half=upper]");
        level.put(at(8, 66, 7), "chest{gold}");
        ServerGroup group =
                forPlayer().assemble(solid(at(6, 64, 6), at(8, 66, 8), "").keySet());
        assertEquals(5, group.blockCount());
        assertEquals(
                List.of("water", "water", "air"),
                List.of(level.at(at(7, 64, 7)), level.at(at(7, 65, 7)), level.at(at(7, 67, 7))));
        assertEquals("oak_fence", level.contents(group).get(Pos.ZERO));
        assertEquals("chest{gold}", level.contents(group).get(at(1, 2, 0)));
    }

    @Test
    void aPlayerIsBoundByClaimsGameModeAndLimitsAndTheServerIsNot() throws Refusal, IOException {
        Executable fell = () -> forPlayer().assemble(tree.keySet());
        claims.claim("Bob", at(1, 69, 1), at(1, 69, 1));
        assertRefusal("you may not change the block at 1 69 1", fell);
        player.become("adventure");
        assertRefusal("you may not change", () -> forPlayer().assemble(List.of(at(0, 64, 0))));
        player.become("survival");
        level.put(at(0, 64, 0), "bedrock");
        assertRefusal("bedrock at 0 64 0 cannot be moved", fell);
        limitBlocksTo(10);
        assertRefusal("at most 10 blocks", fell);
        assertEquals(tree.size(), forServer().assemble(tree.keySet()).blockCount());
    }

    @Test
    void badPositionsAndASaveThatIsOffAreRefused() {
        assertRefusal("no blocks", () -> forServer().assemble(List.of()));
        assertRefusal("no blocks", () -> forServer().assemble(List.of(at(5, 70, 5))));
        assertRefusal(
                "outside the world", () -> forServer().assemble(List.of(at(0, 64, 0), at(0, Integer.MAX_VALUE, 0))));
        level.put(at(200, 200, 200), "stone");
        assertRefusal("is 201 by 137 by 201", () -> forServer().assemble(List.of(at(0, 64, 0), at(200, 200, 200))));
        level.chunks.bar(3, 0);
        assertRefusal("not loaded", () -> forServer().assemble(List.of(at(50, 64, 0))));
        game.server().isSavingOff = true;
        assertRefusal("save-on", () -> forServer().assemble(tree.keySet()));
    }

    @Test
    void aListenerThatFellsOnEachBreakEventMakesOneTree() {
        List<String> outcomes = new ArrayList<>();
        claims.allowsBreak = (_, _) -> {
            try {
                outcomes.add("felled " + forPlayer().assemble(tree.keySet()).blockCount());
            } catch (Refusal refusal) {
                outcomes.add(refusal.reason().text().name());
            }
            return true;
        };
        claims.allowsBreak.test(player.entity, at(0, 64, 0));
        assertEquals("felled " + tree.size(), outcomes.removeLast());
        assertEquals(Collections.nCopies(tree.size(), "TRANSFER_UNDER_WAY"), outcomes);
        assertEquals(tree.size(), only().blockCount());
    }

    @Test
    void aModThatAnswersAChangingCellTakesNoBlockTwice() {
        level.blockListener =
                _ -> assertRefusal("another build", () -> forServer().assemble(tree.keySet()));
        assertEquals(tree.size(), player.commands().assemble(at(-1, 64, -1), at(1, 69, 1)));
        assertEquals(tree.size(), only().blockCount());
    }

    @Test
    void disassemblingHeedsLocksClaimsTheGameModeAndWhatIsInTheWay() throws Refusal {
        ServerGroup group = forServer().assemble(tree.keySet());
        Executable standUp = () -> forPlayer().disassemble(group);
        level.put(at(0, 66, 0), "stone");
        assertRefusal("stone is in the way at 0 66 0", standUp);
        level.put(at(0, 66, 0), "air");
        player.become("adventure");
        assertRefusal("you may not change", standUp);
        player.become("survival");
        claims.allowsPlace = (_, cell) -> !cell.equals(at(0, 65, 0));
        assertRefusal("you may not change the block at 0 65 0", standUp);
        group.membership().title().giveTo(new UUID(1, 1));
        group.membership().title().makeShip();
        assertRefusal("has locked", standUp);
        forServer().disassemble(group);
        tree.forEach((cell, block) -> assertEquals(block, level.at(cell)));
        assertThrows(IllegalStateException.class, () -> forServer().disassemble(group));
    }

    @Test
    void aStructureIsLoadedTurnedAtAFreePlaceWithinTheSameRules() throws Refusal, IOException {
        ServerGroup original = forServer().assemble(tree.keySet());
        assertEquals(tree.size(), player.aimAt(original).save("oak"));
        byte[] file = new StructureFolder(level.port()).read("oak");
        Pose pose = new Pose(new Vec3(6.3, 64, 6.3), heading(37));
        ServerGroup copy = forPlayer().load(file, pose);
        assertEquals(level.contents(original), level.contents(copy));
        assertEquals(
                0,
                copy.pose()
                        .centreOf(at(1, 0, 1))
                        .minus(pose.centreOf(at(1, 0, 1)))
                        .length(),
                1e-6);
        assertEquals(player.entity.uuid(), copy.body().owner());
        assertTrue(forPlayer()
                        .load(file, pose)
                        .pose()
                        .origin()
                        .minus(pose.origin())
                        .length()
                >= 1);

        assertRefusal("Cannot load the structure", () -> forPlayer().load(Arrays.copyOf(file, 40), pose));
        assertThrows(IllegalArgumentException.class, () -> forPlayer().load(file, Pose.at(Double.NaN, 0, 0)));
        claims.claim("Bob", at(-60, 0, -60), at(60, 200, 60));
        assertRefusal("you may not change", () -> forPlayer().load(file, pose));
        limitBlocksTo(10);
        assertRefusal("at most 10 blocks", () -> forPlayer().load(file, pose));
        assertEquals(3, groupsInTheLibrary());
    }

    private Conversions forPlayer() {
        return new Conversions(level.groups(), player.entity.port());
    }

    private Conversions forServer() {
        return new Conversions(level.groups(), null);
    }

    private long count(String block) {
        return level.snapshot().values().stream()
                .filter(it -> it.startsWith(block))
                .count();
    }

    private void limitBlocksTo(int blocks) throws IOException {
        Path config = Files.createDirectories(game.setup.folder.resolve("config"));
        Files.writeString(config.resolve("zarith-server.properties"), "max_launch_blocks = " + blocks);
        level.groups().settings().reload(Log::warn);
    }

    private void assertRefusal(String words, Executable call) {
        List<Object> before = everything();
        String reason = assertThrows(Refusal.class, call).getMessage();
        assertTrue(reason.contains(words), reason);
        assertEquals(before, everything());
    }
}
