package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.BedPort.Point;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Server;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RespawningTest extends BedFixture {
    /** The foot of a bed on a raft in the world, whose lowest corner is two blocks off and one down. */
    private static final Pos ASHORE = new Pos(20, 70, 20);

    private static final Pos CORNER = new Pos(2, 1, 2);

    @Test
    void thePointFollowsAShipUnderWayAndThroughARestartAndACrash() {
        sleepAboard(BED);
        step = new Vec3(0.5, 0, 0);
        turn = 0.01;
        game.tick(100);
        assertRespawnsAt(BEDSIDE);
        step = Vec3.ZERO;
        game.restart();
        game.tick(30);
        assertRespawnsAt(BEDSIDE);
        game.tick(120);
        game.crash();
        game.tick(30);
        assertRespawnsAt(BEDSIDE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUnloadedShipIsLoadedAndItsBedLookedFor(boolean hasBed) {
        sleepAboard(BED);
        if (!hasBed) {
            ship().removeBlock(HEAD);
        }
        ann.teleport(new Vec3(3000, 64, 0));
        game.tick(150);
        game.restart();
        game.tick(30);
        assertEquals(List.of(), level().groupEntities());
        ann.onServer().rest.respawn();
        game.tick(80);
        if (hasBed) {
            assertNear(BEDSIDE, spot(ann, ship()), 0.1);
            assertEquals(0, ann.onServer().longestFall, 0.1);
        } else {
            assertIsHomeless();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"broken", "walled in", "capsized", "locked", "sunk"})
    void aBedThatIsOfNoUseFallsBackAsInTheGame(String fate) {
        sleepAboard(BED);
        switch (fate) {
            case "broken" -> ship().removeBlock(HEAD);
            case "walled in" ->
                LevelFixture.solid(new Pos(-1, 1, -1), new Pos(1, 1, 2), PLANKS)
                        .forEach((cell, block) ->
                                ship().setBlock(cell, level().states().parse(block)));
            case "capsized" -> ship().setPose(new Pose(BERTH.origin(), Rotation.about(new Vec3(1, 0, 0), 2)));
            case "locked" -> lock();
            default -> ship().entity().discard();
        }
        ann.onServer().rest.respawn();
        game.tick(10);
        assertIsHomeless();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePointGoesWithThePartThatHasTheBedUnlessACrashUndoesTheSplit(boolean crashes) {
        Map<Pos, String> blocks = new HashMap<>(BED);
        blocks.putAll(LevelFixture.solid(new Pos(6, -1, -6), new Pos(16, -1, 6), PLANKS));
        blocks.put(new Pos(5, -1, 0), PLANKS);
        sleepAboard(blocks);
        ServerGroup whole = ship();
        whole.body().setSimulated(true);
        whole.body().setGravityScale(0);
        whole.edited();
        game.tick(30);
        game.server().saveAndFlush();
        whole.removeBlock(new Pos(5, -1, 0));
        game.tick(4);
        assertEquals(2, level().groupEntities().size());
        if (crashes) {
            game.crash();
            game.tick(30);
            assertEquals(1, level().groupEntities().size());
        }
        ServerGroup cabin = level().groups().all().getLast();
        cabin.teleport(new Pose(BERTH.origin().plus(new Vec3(0, 20, 0)), BERTH.rotation()));
        die();
        assertNear(BEDSIDE, spot(ann, cabin), 0.1);
    }

    @Test
    void thePointFollowsAShipThatIsRestoredFromTheJournal() {
        sleepAboard(BED);
        for (int round = 0; round < 2; round++) {
            ship().entity().discard();
            game.tick(5);
            assertEquals(1, ann.onServer().commands().restore());
            game.tick(5);
            ship().teleport(Pose.at(60, 80 + 10 * round, 0));
            assertRespawnsAt(BEDSIDE);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 150})
    void aShipThatHasGoneToTheNetherLeavesThePlayerUnhurtAtTheSpawn(int ticksSince) {
        sleepAboard(BED);
        ann.teleport(new Vec3(10.5, 64, -20.5));
        game.tick(150);
        GroupEntity.of(ship()).travel(game.server().level("minecraft:the_nether"), new Vec3(0, 100, 0));
        game.tick(ticksSince);
        ann.onServer().rest.respawn();
        game.tick(280);
        assertIsHomeless();
        assertEquals(0, ann.onServer().longestFall, 1);
    }

    @Test
    void aBedThatIsLaunchedAndDockedWhileItsOwnerIsAwayKeepsTheirPoint() throws Refusal {
        sleepAshore();
        ann.leave();
        game.join("Bob");
        game.tick(5);
        sailOff(assemble());
        // Another's bed on the old slipway is not hers.
        bedAt(ASHORE).forEach(level()::put);
        game.restart();
        ann.join();
        game.tick(30);
        assertRespawnsAt(BEDSIDE.plus(CORNER.corner()));

        ann.leave();
        new Disassembly(level().groups()).run(ship(), null);
        game.restart();
        ann.join();
        game.tick(30);
        die();
        Pos here = Pos.containing(ann.body().feet());
        assertTrue(level().at(here).contains("part=head") && here.x() > 50, here::toString);
    }

    @Test
    void aBedThatIsLaunchedFromUnderASleeperIsFreeWhenItDocks() {
        sleepAshore();
        level().put(ASHORE.plus(HEAD), "red_bed[facing=south,part=head,occupied=true]");
        transfer();
        game.tick(30);
        transfer();
        assertEquals("false", level().blockAt(ASHORE.plus(HEAD)).name().get("occupied"));
    }

    @Test
    void aNewBedWhereTheOldOneWasLaunchedTakesThePointWhenItIsClicked() throws Refusal {
        sleepAshore();
        sailOff(assemble());
        bedAt(ASHORE).forEach(level()::put);
        ann.face(12, 34);
        game.tick(5);
        ann.onServer().rest.setPoint(ASHORE.plus(HEAD));
        die();
        assertEquals(ASHORE.plus(HEAD), Pos.containing(ann.body().feet()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void wheneverATransferIsKilledThePlayerRespawnsAtTheBed(boolean docks) throws Refusal {
        sleepAshore();
        Set<Boolean> outcomes = new HashSet<>();
        for (int write = 1; write <= 8; write++) {
            if (docks == level().groupEntities().isEmpty()) {
                transfer();
            }
            if (docks) {
                ship().teleport(Pose.at(18 + 6 * write, 69, 18));
            }
            game.tick(30);
            game.server().saveAndFlush();
            game.setup.disk.killAfter(write);
            assertTrue(!game.survives(() -> {
                transfer();
                game.tick(30);
                game.server().saveAndFlush();
            }));
            game.tick(30);
            die();
            boolean isAfloat = !level().groupEntities().isEmpty();
            outcomes.add(isAfloat);
            Vec3 head = isAfloat
                    ? ship().pose().centreOf(CORNER.plus(HEAD))
                    : headAshore().centre();
            assertNear(head, ann.body().feet(), 1.2);
        }
        assertEquals(Set.of(true, false), outcomes);
    }

    @Test
    void aDamagedFileCostsThatPointAndNothingElse() throws IOException {
        sleepAboard(BED);
        Path file = Journal.pathOf("beds", level().port())
                .resolve(ann.onServer().uuid().toString());
        byte[] whole = Files.readAllBytes(file);
        game.restart(() -> write(file, Arrays.copyOf(whole, whole.length - 5)));
        game.tick(30);
        ship().teleport(Pose.at(60, 80, 0));
        die();
        assertIsHomeless();
        board(ann, NEAR);
        click(ann, HEAD);
        assertRespawnsAt(BEDSIDE);
    }

    /** The bytes are spelled out from the manual. */
    @Test
    void aFileOfTheFirstFormatIsRead() throws IOException {
        UUID group = launch(BED).entity().uuid();
        ann.onServer().rest.point = new Point(new Pos(1, 2, 3), 90, -1.5f);
        ByteBuffer bytes = ByteBuffer.allocate(63).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(HexFormat.of().parseHex("01" + "01" + "010000000200000003000000" + "0000b442" + "0000c0bf"));
        bytes.put(HexFormat.of().parseHex("010000000200000003000000" + "01"));
        bytes.putLong(group.getLeastSignificantBits()).putLong(group.getMostSignificantBits());
        bytes.put(HexFormat.of().parseHex("000000000000000001000000"));
        Path folder = Files.createDirectories(game.setup.worldFolder().resolve("zarith/beds/minecraft+overworld"));
        Path file = folder.resolve(ann.onServer().uuid().toString());
        game.tick(10);
        game.restart(() -> write(file, bytes.array()));
        game.tick(30);
        assertRespawnsAt(BEDSIDE);
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException failed) {
            throw new AssertionError(failed);
        }
    }

    private void sleepAboard(Map<Pos, String> blocks) {
        launch(blocks);
        board(ann, NEAR);
        click(ann, HEAD);
    }

    private void sleepAshore() {
        level().fill(ASHORE.minus(CORNER), ASHORE.plus(new Pos(2, -1, 2)), PLANKS);
        bedAt(ASHORE).forEach(level()::put);
        ann.onServer().rest.setPoint(ASHORE.plus(HEAD));
        game.tick(5);
    }

    private Pos headAshore() {
        return level().snapshot().entrySet().stream()
                .filter(block -> block.getValue().contains("part=head"))
                .findAny()
                .orElseThrow()
                .getKey();
    }

    private ServerGroup assemble() throws Refusal {
        LevelGroups groups = level().groups();
        Pos foot = headAshore().minus(HEAD);
        return new Assembly(groups, groups.journal(), groups::newGroup)
                .run(foot.minus(CORNER), foot.plus(CORNER), null, _ -> {});
    }

    /** Launches the raft, or docks it. */
    private void transfer() {
        try {
            if (level().groupEntities().isEmpty()) {
                assemble();
            } else {
                new Disassembly(level().groups()).run(ship(), null);
            }
        } catch (Refusal refused) {
            throw new AssertionError(refused);
        }
    }

    private void sailOff(ServerGroup group) {
        game.tick(5);
        group.teleport(new Pose(new Vec3(70, 70, 20), LevelFixture.heading(80)));
        game.tick(5);
    }

    private void die() {
        ann.teleport(new Vec3(10.5, 64, -20.5));
        game.tick(10);
        ann.onServer().rest.respawn();
        game.tick(25);
    }

    private void assertRespawnsAt(Vec3 spot) {
        die();
        assertNear(spot, spot(ann, ship()), 0.1);
    }

    private void assertIsHomeless() {
        assertEquals("no_bed", ann.onServer().said());
        assertNull(ann.onServer().rest.point);
        assertNear(Server.SPAWN, ann.body().feet(), 0.01);
    }
}
