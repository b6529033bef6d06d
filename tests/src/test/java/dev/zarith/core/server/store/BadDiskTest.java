package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A disk that is full, slow, switched off by {@code /save-off}, or has damaged a file. */
class BadDiskTest extends YardFixture {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @ParameterizedTest
    @CsvSource({"full, false", "full, true", "blocks, false", "blocks, true", "store, false", "store, true"})
    void aTransferIsRefusedAndStaysUndone(String fault, boolean docks) {
        if (docks) {
            yard.withShip();
        } else {
            yard.withHut();
        }
        Map<Pos, String> world = yard.level().snapshot();
        List<String> journal = yard.level().suggestions().journalEntries();
        setFault(fault);
        assertContains("disk is busy or full", docks ? Yard.disassemble(yard.only()) : yard.assemble());
        assertEquals(fault.equals("full") ? List.of() : List.of(SECOND), disk.vainWaits);
        assertEquals(journal, yard.level().suggestions().journalEntries(), "a restore would double it");
        yard.assertWhole();
        setFault("none");
        game.tick(5);
        yard.crash();
        yard.assertWhole();
        assertEquals(world, yard.level().snapshot());
        assertEquals("", docks ? Yard.disassemble(yard.only()) : yard.assemble());
    }

    @Test
    void aChunkWhoseWriteFailsAfterATransferIsSavedAgain() {
        yard.withHut().assemble();
        disk.isFull = true;
        game.tick(5);
        disk.isFull = false;
        game.tick(110);
        assertFalse(Files.exists(yard.file("pending/minecraft%3Aoverworld")));
        yard.crash();
        yard.assertWhole();
        assertEquals(List.of(), yard.strays(), "no recovery was needed");
    }

    @Test
    void recoveryJournalsWhatItOverwrites() {
        yard.withHut().assemble();
        yard.crash();
        assertEquals(List.of(1), yard.strays());
        yard.only().discard();
        new Console(yard.level()).commands().restore("2-stray");
        yard.assertWhole();
    }

    @Test
    void theListOfAMissingDimensionWaits() {
        Level nether = game.server().level(Yard.NETHER);
        nether.put(Pos.ZERO, "barrel{gold}");
        assertEquals("", Yard.assemble(nether, Pos.ZERO, Pos.ZERO));
        yard.crash(() -> disk.missingDimensions.add(Yard.NETHER));
        restart(disk.missingDimensions::clear);
        assertEquals(Map.of("barrel{gold}", 1), yard.census());
        assertEquals(1, yard.only().blockCount());
    }

    @Test
    void withAnotherModsChunkSystemTransfersGoAheadWithACopy() {
        game.setup.hasOtherChunkSystem = true;
        assertEquals("", Yard.disassemble(yard.withShip().only()));
        assertEquals(
                List.of("2-assembled", "1-assembled"),
                yard.level().suggestions().journalEntries());
        restart(() -> {});
        yard.assertWhole();
        assertEquals(List.of(), yard.strays());
    }

    @Test
    void whileSavingIsOffTransfersAreRefusedAndTheFolderStaysAsItIs() {
        ServerGroup ship = yard.withShip().only();
        Map<Path, String> before = storeFiles();
        game.server().isSavingOff = true;
        assertContains("/save-on", Yard.disassemble(ship));
        assertContains("/save-on", Yard.assemble(yard.level(), new Pos(40, 63, 0), new Pos(40, 63, 0)));
        ship.removeBlock(Yard.BRIDGE);
        game.tick(250);
        yard.level().chunks.bar(0, 0);
        game.server().autosave();
        game.tick(10);
        assertEquals(before, storeFiles());

        game.server().saveAll();
        game.tick(1);
        yard.crash();
        assertEquals(2, yard.groups().size());
        yard.assertWhole();
    }

    @Test
    void aStopSavesEvenWhileSavingIsOff() {
        game.server().isSavingOff = true;
        yard.level().spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "stone"));
        restart(() -> {});
        assertEquals(1, yard.only().blockCount());
    }

    @Test
    void aStoreThatHangsDelaysAStopByThirtySecondsOnce() {
        yard.withShip().only().removeBlock(Yard.BRIDGE);
        disk.storeHangs = true;
        game.tick(250);
        game.server().autosave();
        restart(() -> disk.storeHangs = false);
        assertEquals(List.of(Duration.ofSeconds(30)), disk.vainWaits);
        yard.assertWhole();
    }

    @Test
    void aSnapshotThatAFullDiskRefusedIsWrittenOnceThereIsRoom() {
        yard.withShip().only().removeBlock(Yard.BRIDGE);
        disk.isFull = true;
        game.tick(110);
        disk.isFull = false;
        game.tick(110);
        yard.crash();
        assertEquals(2, yard.groups().size());
        yard.assertWhole();
    }

    @Test
    void aKilledGroupKeepsItsRecordUntilTheJournalHasIt() throws IOException {
        yard.withShip();
        Path journal = Journal.pathOf("journal", yard.level().port());
        Yard.delete(journal);
        Files.createFile(journal);
        yard.only().entity().discard();
        game.tick(110);
        restart(() -> Yard.delete(journal));
        yard.assertWhole();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 20})
    void aDamagedRecordMakesItsGroupInactiveUntilItIsClearedAndRestored(int offset) {
        Path record = yard.file("records/" + yard.withShip().only().entity().uuid());
        restart(() -> flip(record, offset));
        assertFalse(yard.only().isActive());
        assertContains(record.getFileName().toString(), yard.only().fault());
        Map<Path, String> before = storeFiles();
        restart(() -> {});
        assertEquals(before, storeFiles());

        Commands commands = new Console(yard.level()).commands();
        commands.clear(yard.only().id());
        commands.restore();
        restart(() -> {});
        yard.assertWhole();
        assertTrue(storeFiles().containsValue(before.get(record)), "the damaged file is kept");
    }

    @Test
    void aDamagedTagIsNeverSpawnedOrReplaced() {
        yard.withHut().assemble();
        UUID ship = yard.only().entity().uuid();
        game.tick(10);
        yard.crash(() -> flip(yard.file("records/" + ship), -30));
        yard.settle();
        assertEquals(
                List.of(List.of(), Fate.ALIVE),
                List.of(yard.groups(), yard.store().fate(ship)));
        restart(() -> flip(yard.file("records/" + ship), -30));
        yard.assertWhole();
    }

    @Test
    void aStoreThatCannotBeReadLeavesEveryGroupInactiveAndAsItIs() {
        yard.withShip();
        restart(() -> flip(yard.file("id"), 12));
        assertFalse(yard.only().isActive());
        assertContains("id: its checksum does not match", yard.only().fault());
        assertContains("checksum", Yard.assemble(yard.level(), new Pos(40, 63, 0), new Pos(40, 63, 0)));
        restart(() -> flip(yard.file("id"), 12));
        yard.assertWhole();
    }

    private void setFault(String fault) {
        disk.isFull = fault.equals("full");
        disk.blocksHang = fault.equals("blocks");
        disk.storeHangs = fault.equals("store");
    }
}
