package dev.zarith.core.server.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.Damage;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JournalTest extends LevelFixture {
    private static final Map<Pos, String> CRATE = Map.of(at(0, 0, 0), "stone", at(0, 1, 0), "chest{gold}");

    @Test
    void anAssembledBuildSurvivesACrashBeforeTheNextSave() {
        CRATE.forEach(level::put);
        player.commands().assemble(at(0, 0, 0), at(0, 1, 0));
        startAnew();
        assertEquals(1, player.commands().restore());
        player.aimAt(only()).disassemble();
        assertEquals(CRATE, level.snapshot());
    }

    @Test
    void oneClearIsOneEntryHoweverManyGroups() {
        IntStream.range(0, 100).forEach(x -> level.spawn(Pose.at(x, 70, 0), CRATE));
        assertEquals(100, player.commands().clear());
        assertSaid("/zarith restore 1-cleared");
        assertEquals(List.of(), level.groupEntities());
        assertEquals(100, player.commands().restore("1-cleared"));
        assertEquals(Pose.at(99, 70, 0), level.groups().all().getLast().pose());
        assertEquals(CRATE, level.contents(level.groups().all().getLast()));
    }

    @Test
    void restoreWalksBackThroughTheEntries() {
        player.commands().clear(level.spawn(Pose.at(1, 70, 0), CRATE).id());
        level.spawn(Pose.at(2, 70, 0), CRATE).entity().discard();
        game.tick(1);
        assertEquals(List.of("2-killed", "1-cleared"), level.suggestions().journalEntries());
        player.commands().restore();
        assertEquals(Pose.at(2, 70, 0), only().pose());
        player.commands().restore();
        assertSaid("1-cleared");
        assertRefused("nothing left", player.commands()::restore);
        assertRefused("no entry ../1-cleared", () -> player.commands().restore("../1-cleared"));
        assertEquals(1, player.commands().restoreCopy("2-killed"));
    }

    @Test
    void aGroupLostToTheVoidReturnsInFrontOfThePlayer() {
        ServerGroup group = level.spawn(Pose.at(0, -129, 0), CRATE);
        game.tick(1);
        assertEquals(-64, only().entity().position().y(), "the game would remove an entity down there");
        group.setPose(Pose.at(0, -131, 0));
        game.tick(1);
        assertEquals(List.of(), level.groupEntities());
        player.commands().restore();
        assertEquals(Pose.at(0, 100, -18), only().pose());
        assertEquals(CRATE, level.contents(only()));
    }

    @Test
    void nothingEndsWhileTheJournalCannotBeWritten() throws IOException {
        Files.writeString(game.setup.worldFolder(), "a file where the folder should be");
        level.spawn(Pose.at(0, -200, 0), CRATE);
        level.spawn(Pose.at(0, 0, 0), CRATE).entity().discard();
        game.tick(5);
        assertRefused("no copy can be written", player.commands()::clear);
        assertEquals(2, level.groupEntities().size());
        Files.delete(game.setup.worldFolder());
        game.tick(200);
        assertEquals(List.of("1-void"), level.suggestions().journalEntries());
    }

    @Test
    void debrisPushesOutOnlyOlderDebris() throws IOException {
        player.commands().clear(level.spawn(Pose.at(0, 70, 0), CRATE).id());
        for (int i = 0; i < 70; i++) {
            level.spawn(Pose.at(0, -200, 0), CRATE);
            game.tick(1);
        }
        List<String> names = level.suggestions().journalEntries();
        assertEquals(
                List.of("71-void", "8-void", "1-cleared"), List.of(names.getFirst(), names.get(63), names.get(64)));
        try (Stream<Path> files = Files.list(journal())) {
            assertEquals(65, files.count());
        }
    }

    @Test
    void largeEntriesPushOutOlderOnesSooner() throws IOException {
        try (RandomAccessFile large = new RandomAccessFile(
                Files.createDirectories(journal()).resolve("5-cleared.zip").toFile(), "rw")) {
            large.setLength(64 << 20);
        }
        Files.writeString(journal().resolve(".partial"), "left by a crash");
        player.commands().clear(level.spawn(Pose.at(0, 70, 0), CRATE).id());
        assertEquals(List.of("6-cleared"), level.suggestions().journalEntries());
    }

    @Test
    void aDamagedEntryIsNamed() throws IOException {
        Files.writeString(Files.createDirectories(journal()).resolve("5-void.zip"), "PK");
        assertRefused("5-void.zip", player.commands()::restore);
    }

    @Test
    void aDamagedEntryRestoresTheBuildExactlyOrSaysWhyNot() throws IOException {
        int restored = 0;
        for (byte[] damaged : Damage.of(entryOfACrate(), 200)) {
            Files.deleteIfExists(journal().resolve("1-cleared-restored.zip"));
            Files.write(journal().resolve("1-cleared.zip"), damaged);
            player.chat.clear();
            if (player.commands().restoreCopy("1-cleared") == 0) {
                assertTrue(player.said().startsWith("!"), player.said());
            } else {
                assertEquals(CRATE, level.contents(level.groups().all().getLast()));
                restored++;
            }
            assertEquals(restored, level.groups().all().size());
        }
        assertTrue(restored > 0 && restored < 100, restored + " were restored");
    }

    @Test
    void anEntryThatClaimsTooMuchIsNotUnpacked() throws IOException {
        byte[] zip = entryOfACrate();
        int listing = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        int unpackedSize = listing + 24;
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(unpackedSize, (512 << 20) + 1);
        Files.write(journal().resolve("1-cleared.zip"), zip);
        assertRefused("over the limit of 512 MiB", player.commands()::restore);
    }

    private byte[] entryOfACrate() throws IOException {
        player.commands().clear(level.spawn(Pose.at(0, 70, 0), CRATE).id());
        return Files.readAllBytes(journal().resolve("1-cleared.zip"));
    }

    private Path journal() {
        return game.setup.worldFolder().resolve("zarith/journal/minecraft+overworld");
    }
}
