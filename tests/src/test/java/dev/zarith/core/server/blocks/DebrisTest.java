package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.zarith.core.bridge.generated.JointsCalls.JointEnd;
import dev.zarith.core.bridge.generated.JointsCalls.JointKind;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.mods.ModValue;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.GroupEntity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DebrisTest extends PhysicsFixture {
    private static final int MINUTE = 1200;
    private static final Pos TIP = at(11, 0, 0);

    @BeforeEach
    void dropItems() {
        game.setup.spawnsDrops = true;
    }

    /** A beam of nine, and what has broken off its end: a plank, and {@code tip}. */
    private ServerGroup breakOff(String tip) {
        Map<Pos, String> blocks = solid(Pos.ZERO, at(10, 0, 0), "oak_planks");
        blocks.put(at(8, 0, 0), "dirt");
        blocks.put(TIP, tip);
        ServerGroup beam = simulate(Pose.at(-6, GROUND, 0), blocks);
        beam.body().setOwner(player.entity.uuid());
        beam.removeBlock(at(9, 0, 0));
        game.tick(2);
        assertEquals(2, level.groups().all().size());
        return level.groups().all().getLast();
    }

    @Test
    void aPieceBecomesItsDropsAfterAMinuteAtRestAndItsBuildStays() {
        ServerGroup piece = breakOff("white_wool");
        game.tick(MINUTE / 2);
        piece.body().setVelocity(new Vec3(0, 2, 5), Vec3.ZERO);
        game.tick(MINUTE - 40);
        assertEquals(2, piece.blockCount());
        game.tick(120);
        assertEquals(9, only().blockCount());
        assertEquals(Map.of("minecraft:oak_planks", 1L, "minecraft:white_wool", 1L), items());
    }

    @Test
    void flotsamCrumblesToo() {
        level.fill(at(-12, 64, -12), at(12, 66, 12), "water");
        breakOff("oak_planks");
        game.tick(MINUTE + 300);
        assertEquals(9, only().blockCount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"chest", "barrel{gold}", "stone{data}", "bedrock"})
    void aPieceStaysWholeWithABlockThatWouldNotDropAsItIs(String tip) {
        ServerGroup piece = breakOff(tip);
        game.tick(MINUTE + 100);
        assertEquals(2, piece.blockCount());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "built on",
                "named",
                "mod value",
                "helm",
                "joint",
                "stood on",
                "frozen",
                "driven",
                "claim",
                "setting",
                "paused"
            })
    void aPieceStaysIfItIsWantedOrProtected(String why) {
        ServerGroup piece = breakOff("oak_planks");
        switch (why) {
            case "built on" -> {
                player.aimAt(piece);
                game.tick(5);
                player.place("stone", piece, TIP, Side.UP, 1);
                assertEquals(3, piece.blockCount());
            }
            case "named" -> piece.membership().title().rename("Plank");
            case "mod value" -> new ModValue(piece, TIP, "lifts:fuel").set(new byte[] {1});
            case "helm" -> new ServerVehicle(piece).fitHelm(TIP, Side.SOUTH);
            case "joint" -> tie(piece);
            case "stood on" -> statue(piece.pose().toWorld(new Vec3(11.5, 1, 0.5)));
            case "frozen" -> piece.active().physics().setFrozen(piece.id(), true);
            case "driven" -> piece.body().setSimulated(false);
            case "claim" -> claims.claim("Ann", at(5, 0, -9), at(9, 99, 9));
            case "setting" -> useSettings("debris_crumbles=false");
            default -> level.groups().simulation().setPaused(true);
        }
        int blocks = piece.blockCount();
        game.tick(MINUTE + 100);
        assertEquals(blocks, piece.blockCount());
    }

    @Test
    void whatWasMadeOnPurposeOrIsLargeStays() {
        crate(0, GROUND, 5);
        ServerGroup small = simulate(Pose.at(0, GROUND, 8), solid(Pos.ZERO, at(3, 0, 0), "stone"));
        small.removeBlock(at(2, 0, 0));
        ServerGroup large = simulate(Pose.at(-9, GROUND, -5), solid(Pos.ZERO, at(17, 0, 0), "stone"));
        large.removeBlock(at(9, 0, 0));
        ServerGroup modded = simulate(Pose.at(0, GROUND, -9), solid(Pos.ZERO, at(3, 0, 0), "stone"));
        GroupEntity.of(modded).pieceMaker = () -> new GroupEntity(level, Kind.group("lifts:car"));
        modded.removeBlock(at(2, 0, 0));
        game.tick(MINUTE + 100);
        assertEquals(
                List.of(1, 1, 2, 2, 8, 9),
                level.groups().all().stream()
                        .map(ServerGroup::blockCount)
                        .sorted()
                        .toList());
    }

    @Test
    void aPieceThatIsRestoredFromTheJournalStays() {
        breakOff("oak_planks").entity().discard();
        game.tick(2);
        String entry = level.suggestions().journalEntries().getFirst();
        assertEquals(1, new Console(level).commands().restore(entry));
        game.tick(MINUTE + 100);
        assertEquals(2, level.groups().all().size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itIsStillDebrisAfterARestartOrACrash(boolean crashes) {
        breakOff("oak_planks");
        game.server().saveAndFlush();
        if (crashes) {
            game.crash();
        } else {
            game.restart();
        }
        level = game.level();
        game.tick(MINUTE + 100);
        assertEquals(9, only().blockCount());
        assertEquals(Map.of("minecraft:oak_planks", 2L), items());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 200})
    void aCrashAfterItHasCrumbledKeepsItsDropsOnce(int ticksLater) {
        ServerGroup piece = breakOff("oak_planks");
        game.server().saveAndFlush();
        for (int tick = 0; tick < 2 * MINUTE && piece.isActive(); tick++) {
            game.tick(1);
        }
        game.tick(ticksLater);
        game.crash();
        level = game.level();
        game.tick(20);
        assertEquals(9, only().blockCount());
        assertEquals(Map.of("minecraft:oak_planks", 2L), items());
    }

    @Test
    void itsDropsAreNotSavedWhileTheStoreStillHasIt() {
        ServerGroup piece = breakOff("oak_planks");
        game.tick(MINUTE - 100);
        game.server().saveAndFlush();
        game.setup.disk.storeHangs = true;
        game.tick(200);
        assertFalse(piece.isActive());
        game.crash();
        game.setup.disk.storeHangs = false;
        level = game.level();
        game.tick(20);
        assertEquals(2, level.groups().all().size());
        assertEquals(Map.of(), items());
    }

    private void tie(ServerGroup piece) {
        JointEnd post = new JointEnd(null, at(5, 63, 1), new Vec3(5.5, 64, 1.5));
        piece.active()
                .joints()
                .link(new JointEnd(piece.id(), TIP, TIP.centre()), post, new JointKind.Rope(4), null, null, false);
    }

    private Map<String, Long> items() {
        Map<String, Long> counts = new HashMap<>();
        level.entities.all(DroppedItem.class).forEach(item -> item.stack.countInto(counts));
        return counts;
    }
}
