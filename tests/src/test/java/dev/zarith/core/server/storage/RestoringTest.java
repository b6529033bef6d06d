package dev.zarith.core.server.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The journal brings a build back once, and doubles none unless it is told to. */
class RestoringTest extends LevelFixture {
    private static final Map<Pos, String> HUT = Map.of(at(0, 70, 0), "stone", at(0, 71, 0), "chest{gold}");
    private static final Map<Pos, String> HOUSE = solid(Pos.ZERO, at(3, 2, 3), "oak_planks");

    @BeforeEach
    void standNear() {
        player.moveEye(new Vec3(2, 75, -1));
    }

    @Test
    void aBuildThatIsAliveIsCopiedOnlyOnRequest() {
        assemble();
        assertRefused("nothing left", player.commands()::restore);
        assertRefused(
                "/zarith restore copy 1-assembled", () -> player.commands().restore("1-assembled"));
        level.chunks.bar(0, 0);
        assertRefused("nothing left", player.commands()::restore);
        level.chunks.admit(0, 0);
        game.tick(5);
        assertEquals(1, player.commands().restoreCopy("1-assembled"));
        assertEquals(2, level.groupEntities().size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void norIsOneThatIsBackInTheWorld(boolean byAMod) {
        ServerGroup hut = assemble();
        if (byAMod) {
            new ModAccess(hut, () -> true).discard();
        } else {
            player.aimAt(hut).disassemble();
        }
        restart();
        assertRefused("nothing left", player.commands()::restore);
        assertRefused("restore copy", () -> player.commands().restore("1-assembled"));
        player.commands().journal();
        assertSaid("1-assembled: 1 group(s), up to 2 blocks at " + at(0, 71, 0) + ". Disassembled");
    }

    @Test
    void aBareRestorePassesOverLivingBuildsToTheOneThatIsGone() {
        player.commands().clear(level.spawn(Pose.at(9, 70, 0), HOUSE).id());
        assemble();
        assertEquals(1, player.commands().restore());
        assertEquals(HOUSE, level.contents(level.groups().all().getLast()));
    }

    @Test
    void aBuildWithManyEntriesComesBackOnceHoweverOftenItIsLost() {
        assemble();
        for (int time = 0; time < 3; time++) {
            only().entity().discard();
            game.tick(1);
            assertEquals(1, player.commands().restore());
            restart();
            assertRefused("nothing left", player.commands()::restore);
            assertRefused("restore copy", () -> player.commands().restore("1-assembled"));
        }
        player.commands().clear();
        assertEquals(1, player.commands().restore("1-assembled"));
        assertRefused("nothing left", player.commands()::restore);
    }

    @Test
    void aRestoreThatACrashUndoesCanBeRunAgain() {
        player.commands().clear(assemble().id());
        game.server().saveAndFlush();
        assertEquals(1, player.commands().restore());
        game.crash();
        level = game.level();
        game.tick(5);
        assertEquals(1, new Console(level).commands().restore());
        only();
    }

    @Test
    void aGroupKeepsItsTypeAndWithoutItsModStillComesBack() {
        Kind lift = Kind.group("lifts:lift");
        game.setup.entityTypes.put(lift.id(), where -> new GroupEntity(where, lift));
        player.commands()
                .clear(new GroupEntity(level, lift)
                        .spawn(Pose.at(0, 70, 0), HOUSE)
                        .id());
        player.commands().restore();
        assertEquals(lift, GroupEntity.of(only()).kind);
        player.commands().clear();
        game.setup.entityTypes.remove(lift.id());
        player.commands().restore();
        assertEquals(HOUSE, level.contents(only()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 16})
    void debrisInTheVoidNeverPushesOutAHouse(int blocks) {
        level.spawn(Pose.at(0, -200, 0), HOUSE);
        for (int piece = 0; piece < 200; piece++) {
            game.tick(1);
            level.spawn(Pose.at(0, -200, 0), solid(Pos.ZERO, at(blocks - 1, 0, 0), "stone"));
        }
        assertEquals(65, level.suggestions().journalEntries().size());
        assertEquals(1, player.commands().restore("1-void"));
        assertEquals(HOUSE, level.contents(level.groups().all().getLast()));
    }

    @Test
    void aGroupKilledOnAFullDiskStays() throws IOException {
        UUID uuid = level.spawn(Pose.at(0, 70, 0), HOUSE).entity().uuid();
        Path journal = blockTheJournal();
        only().entity().discard();
        game.tick(3);
        assertEquals(uuid, only().entity().uuid());
        only().entity().discard();
        restart();
        assertEquals(HOUSE, level.contents(only()));
        Files.delete(journal);
        game.tick(250);
        assertRefused("nothing left", player.commands()::restore);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fire", "tnt", "mining"})
    void damageLeavesOneCopyFromBeforeItBegan(String cause) {
        ServerGroup house = level.spawn(Pose.at(0, 70, 0), HOUSE);
        game.tick(2);
        switch (cause) {
            case "fire" -> {
                level.fire.spreads = true;
                IntStream.range(0, 4).forEach(x -> house.active().fire().ignite(house.id(), at(x, 3, 1), null));
                for (int tick = 0; tick < 5000 && house.blockCount() > 44; tick++) {
                    game.tick(1);
                }
            }
            case "tnt" ->
                IntStream.range(0, 2).forEach(time -> {
                    blast(new Vec3(2, 75 - time, 2)).detonate();
                    game.tick(3);
                });
            default ->
                IntStream.range(0, 4).forEach(x -> {
                    player.mine(house, at(x, 2, 0));
                    game.tick(3);
                });
        }
        assertTrue(house.blockCount() <= 44, house.blockCount() + " are left");
        assertEquals(List.of("1-damaged"), level.suggestions().journalEntries());
        assertEquals(1, player.commands().restoreCopy("1-damaged"));
        ServerGroup copy = level.groups().all().getLast();
        assertEquals(HOUSE, level.contents(copy));
        assertEquals(List.of(), copy.active().fire().spots(copy.id()));
    }

    @Test
    void theNextCopyComesAfterFiveMinutesAndDebrisGetsNone() {
        ServerGroup house = level.spawn(Pose.at(0, 70, 0), HOUSE);
        player.mine(level.spawn(Pose.at(2, 3, -2), HUT), at(0, 70, 0));
        player.mine(house, at(0, 2, 0));
        assertEquals(
                48,
                level.groups().all().stream().mapToInt(ServerGroup::blockCount).sum());
        game.tick(5900);
        player.mine(house, at(1, 2, 0));
        game.tick(101);
        assertEquals(List.of("1-damaged"), level.suggestions().journalEntries());
        player.mine(house, at(2, 2, 0));
        game.tick(1);
        player.commands().restoreCopy("2-damaged");
        assertEquals(46, level.groups().all().getLast().blockCount());
    }

    @Test
    void aStandInIsMinedOnlyOnceTheJournalHasIt() throws IOException {
        Map<Pos, String> cannon = Map.of(Pos.ZERO, "pirates:cannon[armed=true]{shot}");
        level.states().mods.add("pirates");
        byte[] save = unload(level.spawn(Pose.at(0, 70, 0), cannon));
        startAnew();
        ServerGroup group = load(new Vec3(0.5, 70.5, 0.5), save);
        standNear();
        Path journal = blockTheJournal();
        player.mine(group, Pos.ZERO);
        assertEquals(1, group.blockCount());
        Files.delete(journal);
        player = join();
        standNear();
        player.mine(group, Pos.ZERO);
        assertEquals(0, group.blockCount());

        startAnew();
        level.states().mods.add("pirates");
        player.commands().restore();
        assertEquals(cannon, level.contents(only()));
    }

    @ParameterizedTest
    @CsvSource({"clear, false, 7", "kill, false, 7", "clear, true, 0", "kill, true, 0"})
    void aGroupKeepsItsNameAndTheCargoThatItsModHasNotSpilt(String end, boolean spills, int cargo) {
        game.setup.entityTypes.put(Barge.KIND.id(), Barge::new);
        Barge barge = new Barge(level);
        barge.cargo = 7;
        barge.spills = spills;
        barge.spawn(Pose.at(0, 70, 0), HOUSE).membership().title().rename("Gull");
        if (end.equals("kill")) {
            barge.discard();
            game.tick(1);
        } else {
            player.commands().clear();
        }
        player.commands().restore();
        Barge restored = (Barge) GroupEntity.of(reload(only()));
        assertEquals(cargo, restored.cargo);
        assertEquals("Gull", restored.customName());
        assertNotEquals(barge.uuid(), restored.uuid());
        assertEquals(HOUSE, level.contents(only()));
    }

    @Test
    void aKilledGroupsModIsAskedForItsFieldsOnce() {
        Barge barge = new Barge(level);
        ServerGroup group = barge.spawn(Pose.at(0, 70, 0), HOUSE);
        barge.saves = 0;
        group.removed(true);
        assertEquals(1, barge.saves);
    }

    @Test
    void noEntryIsWrittenThatCouldNotBeRestored() {
        List<byte[]> saves = Collections.nCopies(513, new byte[1 << 20]);
        Refusal refusal =
                assertThrows(Refusal.class, () -> level.groups().journal().add(Journal.Cause.CLEARED, saves));
        assertTrue(refusal.reason().toString().contains("at most 512 MiB"), refusal.reason()::toString);
    }

    private ServerGroup assemble() {
        HUT.forEach(level::put);
        player.commands().assemble(at(0, 70, 0), at(0, 71, 0));
        return only();
    }

    private void restart() {
        game.restart();
        level = game.level();
        player = join();
        game.tick(3);
    }

    private Path blockTheJournal() throws IOException {
        Path zarith = Files.createDirectories(game.setup.worldFolder().resolve("zarith"));
        return Files.writeString(zarith.resolve("journal"), "a file where the folder should be");
    }

    private static final class Barge extends GroupEntity {
        static final Kind KIND = Kind.group("barges:barge");

        int cargo;
        int saves;
        boolean spills;

        Barge(Level level) {
            super(level, KIND);
        }

        @Override
        public void discard() {
            cargo = spills ? 0 : cargo;
            super.discard();
        }

        @Override
        protected void saveFields(Map<String, Object> fields) {
            super.saveFields(fields);
            fields.put("cargo", cargo);
            saves++;
        }

        @Override
        protected void loadFields(SavedEntity saved) {
            super.loadFields(saved);
            cargo = saved.field("cargo", Integer.class);
        }
    }
}
