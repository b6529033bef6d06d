package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeBody;
import dev.zarith.core.bridge.Traps;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.assembly.Blueprint;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.server.GroupEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/** What the public API comes down to. */
class ModAccessTest extends PhysicsFixture {
    private static final Pose START = Pose.at(0, GROUND + 1, 0);

    @RegisterExtension
    final Traps traps = new Traps();

    private final Blueprint<String> blocks = new Blueprint<>();

    @Test
    void aBlueprintSpawnsItsLatestBlocksAnyNumberOfTimes() {
        blocks.fill(at(1, 0, 1), at(-1, 0, 1), "stone");
        blocks.fill(at(0, 0, 1), at(0, 0, 1), "chest[facing=east]{gold}");
        blocks.fill(at(1, -5, 1), at(1, 5, 1), null);
        for (boolean simulated : new boolean[] {false, true}) {
            ServerGroup group = spawn(simulated, null);
            assertEquals(Map.of(at(-1, 0, 1), "stone", at(0, 0, 1), "chest[facing=east]{gold}"), level.contents(group));
            assertEquals(Set.of(at(-1, 0, 1), at(0, 0, 1)), Set.copyOf(group.positions()));
            assertEquals(simulated, group.body().isSimulated());
            assertTrue(group.entity().isInLevel() && group.isSolid());
            group.setSolid(false);
            assertFalse(group.isSolid());
        }
    }

    @Test
    void aBlueprintHasTheGridsLimits() {
        for (Pos edge : List.of(at(4095, 0, 0), at(0, -4096, 0))) {
            blocks.fill(edge, edge, "stone");
        }
        ServerGroup group = spawn(false, null);
        for (Pos past : List.of(at(4096, 0, 0), at(0, -4097, 0), at(0, 0, Integer.MIN_VALUE))) {
            assertBadArgument("count from the group's origin", () -> blocks.fill(Pos.ZERO, past, "stone"));
            assertBadArgument("4096 blocks from", () -> change(group, it -> it.setBlock(past, parse("stone"))));
        }
        assertBadArgument("at most 4194304", () -> blocks.fill(at(-4096, -4096, -4096), at(4095, 4095, 4095), "stone"));
        assertEquals(2, spawn(false, null).blockCount());
    }

    @Test
    void aSpawnThatFailsOrIsVetoedLeavesNothingBehind() {
        assertBadArgument("at least one block", () -> spawn(false, null));
        blocks.fill(Pos.ZERO, at(2, 0, 3), "oak_planks");
        assertBadArgument("torque", () -> spawn(false, kart(Map.of("torque", -1.0), null)));
        level.entities.isVetoing = true;
        assertFalse(spawn(true, null).isActive());
        level.entities.isVetoing = false;
        level.chunks.bar(0, 0);
        assertBadState("load that chunk first", () -> spawn(false, null));
        level.chunks.admit(0, 0);
        blocks.fill(at(600, 0, 0), at(600, 0, 0), "stone");
        assertBadState("at most 512", () -> spawn(true, null));

        assertEquals(0, groupsInTheLibrary());
        game.tick(1);
        assertEquals(List.of(), level.groups().all());
        assertEquals(List.of(), level.suggestions().journalEntries());
    }

    @Test
    void aModEndsAGroupWithoutFillingTheJournal() {
        blocks.fill(Pos.ZERO, Pos.ZERO, "barrel{rum}");
        ServerGroup group = spawn(true, null);
        game.tick(2);
        assertEquals(1, player.client.view(group.id(), 0).blocks());
        access(group).discard();
        game.tick(2);
        assertNull(player.client.view(group.id(), 0));
        assertEquals(List.of(), level.groups().all());
        assertEquals(List.of(), level.suggestions().journalEntries());
        assertBadState("has been removed", () -> access(group).discard());
    }

    @Test
    void theExamplesKartStandsOnItsWheels() {
        blocks.fill(Pos.ZERO, at(2, 0, 3), "oak_planks");
        ServerGroup kart = spawn(false, kart(Map.of("torque", 200.0), null));
        settle();
        assertEquals(GROUND + 0.75, bottom(kart), 0.02);
        assertEquals(new Vec3(1.5, 1, 1.5), kart.seating().defaultSeat());
        assertEquals(
                0, kart.centreOfMass().minus(new Vec3(1.5, GROUND + 1.25, 2)).length(), 0.05);
    }

    @Test
    void theExamplesLiftKeepsItsCourseThroughAReloadAndATeleport() {
        blocks.fill(Pos.ZERO, at(2, 0, 2), "stone");
        ServerGroup lift = spawn(false, null);
        for (int tick = 0; tick < 100; tick++) {
            GroupEntity entity = GroupEntity.of(lift);
            if (tick == 30) {
                lift = reload(lift);
            } else if (tick == 60) {
                entity.teleport(entity.position().plus(new Vec3(7, 0, 0)));
            }
            change(lift, it -> it.setPose(new Pose(it.pose().origin().plus(new Vec3(0, 0.05, 0)), Rotation.NONE)));
            game.tick(1);
        }
        assertEquals(0, lift.pose().origin().minus(new Vec3(7, GROUND + 6, 0)).length(), 1e-9);
    }

    /** No test can run the builder, which needs the game, so this reads the names out of its source. */
    @Test
    void theLibraryKnowsEverySettingOfTheVehicleBuilder() throws IOException {
        Path source = Path.of(System.getProperty("zarith.root"), "java/game/src/main/java/dev/zarith/api");
        List<Map<String, Double>> named = Pattern.compile("class Wheel ")
                .splitAsStream(Files.readString(source.resolve("VehicleBuilder.java")))
                .map(part -> Pattern.compile("with\\(\"([^\"]+)\"")
                        .matcher(part)
                        .results()
                        .map(found -> found.group(1))
                        .collect(Collectors.toMap(name -> name, name -> name.equals("max rpm") ? 2000.0 : 1.0)))
                .toList();
        assertEquals(List.of(15, 9), named.stream().map(Map::size).toList());
        blocks.fill(Pos.ZERO, at(2, 0, 3), "oak_planks");
        assertTrue(
                spawn(false, kart(named.getFirst(), List.of(named.getLast()))).isActive());
        assertBadArgument("turbo", () -> spawn(false, kart(Map.of("turbo", 1.0), null)));
    }

    @Test
    void aWrongNumberIsNamedAndChangesNothing() {
        ServerGroup crate = crate(0, 100, 0);
        Pose askew = new Pose(Vec3.ZERO, new Rotation(1, 1, 1, 1));
        assertBadArgument("origin", () -> change(crate, it -> it.setPose(Pose.at(0, Double.NaN, 0))));
        assertBadArgument("not a position in the world", () -> change(crate, it -> it.teleport(Pose.at(1e9, 0, 0))));
        assertBadArgument("not a unit quaternion", () -> change(crate, it -> it.setPose(askew)));
        assertBadArgument("finite", () -> access(crate).changeBody(body -> body.setFriction(Double.NaN)));
        assertEquals(Pose.at(0, 100, 0), crate.pose());
    }

    @Test
    void dataPastTheLimitLeavesTheOldBlockAndItsData() {
        Map<Pos, String> chest = Map.of(Pos.ZERO, "chest[facing=east]{gold}");
        ServerGroup group = level.spawn(START, chest);
        int barrel = level.states().number("barrel");
        assertBadArgument(
                "limit of 16777216",
                () -> access(group).setBlock(Pos.ZERO, () -> new Block(barrel, new byte[(16 << 20) + 1])));
        assertEquals(chest, level.contents(group));
        access(group).setBlock(Pos.ZERO, () -> new Block(barrel, new byte[16 << 20]));
        assertEquals(16 << 20, group.block(Pos.ZERO).data().length);
    }

    @Test
    void anEditThatAPanicStopsIsCalledABug() {
        blocks.fill(Pos.ZERO, at(2, 0, 3), "oak_planks");
        ServerGroup group = spawn(false, null);
        Map<Pos, String> before = level.contents(group);
        Map<String, Executable> edits = Map.of(
                "EDITS_READ", () -> access(group).setBlock(Pos.ZERO, () -> parse("stone")),
                "EDITS_APPLY", () -> access(group).removeBlock(Pos.ZERO),
                "VEHICLES_SET", () -> change(group, it -> new ServerVehicle(it).fit(kart(Map.of(), null))));
        traps.once(Traps.place("EDITS_APPLY"), () -> assertBadState("bug in Zarith", edits.get("EDITS_READ")));
        edits.forEach((op, edit) -> traps.once(Traps.place(op), () -> assertBadState("bug in Zarith", edit)));
        assertEquals(before, level.contents(group));
        assertTrue(access(group).removeBlock(Pos.ZERO));
        assertFalse(access(group).removeBlock(Pos.ZERO));
    }

    @Test
    void aPushOnADrivenGroupSaysWhatIsMissing() {
        ModAccess lift = access(level.spawn(START, Map.of(Pos.ZERO, "stone")));
        assertBadState("setSimulated(true)", () -> lift.changeBody(body -> body.applyImpulse(Vec3.ZERO, null)));
    }

    @Test
    void anotherThreadIsToldWhereToGo() {
        ModAccess crate = access(crate(0, 100, 0));
        CompletableFuture.runAsync(
                        () -> assertBadState("MinecraftServer.execute", () -> crate.ask(ServerGroup::isActive)),
                        work -> Thread.ofPlatform().start(work))
                .join();
    }

    @Test
    void aGroupThatIsNotActiveAnswersButSaysWhyItCannotChange() {
        ServerGroup gone = crate(0, 100, 0);
        gone.entity().discard();
        Map<String, ServerGroup> groups = Map.of(
                "removed or unloaded", gone,
                "spawn it with", level.groups().newGroup(),
                "cannot be loaded", load(Vec3.ZERO, new byte[] {1, 2, 3}));
        groups.forEach((reason, group) -> {
            assertFalse(access(group).askBody(NativeBody::isSimulated, false) || group.isSolid());
            assertEquals(List.of(), group.positions());
            assertEquals(group.entity().position(), group.centreOfMass());
            assertBadState(reason, () -> access(group).changeBody(body -> body.setSimulated(true)));
        });
    }

    @Test
    void withNoLibraryAModCanAskFirstOrIsToldWhy() {
        assertTrue(ModAccess.isSupported(level.groups()));
        startWithoutLibrary("no library for this toaster");
        assertFalse(ModAccess.isSupported(level.groups()));
        blocks.fill(Pos.ZERO, Pos.ZERO, "stone");
        assertBadState("toaster", () -> spawn(false, null));
    }

    @Test
    void aQuestionInASubclassesConstructorDoesNotCostItTheSave() {
        ServerGroup saved = crate(0, 100, 0);
        ServerGroup group = level.groups().newGroup();
        assertEquals(0, group.blockCount());
        group.load(unload(saved));
        assertEquals(1, group.blockCount());
    }

    private ServerGroup spawn(boolean simulated, @Nullable Plan vehicle) {
        ServerGroup group = level.groups().newGroup();
        Blueprint.Start start = new Blueprint.Start(START, GroupFlags.SOLID, simulated, vehicle);
        change(group, it -> blocks.spawn(it, this::parse, start));
        return group;
    }

    private Plan kart(Map<String, Double> settings, @Nullable List<Map<String, Double>> wheels) {
        return new Plan(
                new Vec3(1.5, 1, 1.5),
                Side.SOUTH,
                level.states().number("stone"),
                settings,
                wheels,
                Map.of(),
                List.of());
    }

    private ModAccess access(ServerGroup group) {
        return new ModAccess(group, game.server()::isOnItsThread);
    }

    private void change(ServerGroup group, Consumer<ServerGroup> edit) {
        access(group).change(edit);
    }

    private static void assertBadArgument(String words, Executable call) {
        assertFails(IllegalArgumentException.class, words, call);
    }

    private static void assertBadState(String words, Executable call) {
        assertFails(IllegalStateException.class, words, call);
    }

    private static void assertFails(Class<? extends Exception> type, String words, Executable call) {
        String message = assertThrowsExactly(type, call).getMessage();
        assertTrue(message.contains(words), message);
    }
}
