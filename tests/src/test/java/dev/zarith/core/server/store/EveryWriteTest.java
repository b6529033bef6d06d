package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.standin.server.Server;
import dev.zarith.standin.server.Setup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills the server after each write in turn: of chunks, entities and the store, and then of the recovery. */
class EveryWriteTest {
    private static final int DEEDS = 36;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTransferSurvivesEachPairOfKills(boolean docks) {
        int pairs = 0;
        for (int first = 1, second = 1; ; pairs++) {
            try (Yard yard = new Yard(folder.resolve("run" + pairs), true)) {
                if (!diesInTransfer(yard, docks, first)) {
                    break;
                }
                if (yard.dies(second++, yard::crash)) {
                    yard.crash();
                } else {
                    first++;
                    second = 1;
                }
                assertEquals(yard.built, yard.census(), "at write " + first);
                assertFalse(Files.exists(yard.file("pending/minecraft%3Aoverworld")), "the list has not ended");
            }
        }
        assertTrue(pairs > 60, pairs + " pairs");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void someKillsLeaveAPartOfTheHutForRecoveryToMend(boolean docks) {
        Set<Boolean> outcomes = new HashSet<>();
        for (int write = 1; write < 15; write++) {
            try (Yard yard = new Yard(folder.resolve("run" + write), true)) {
                diesInTransfer(yard, docks, write);
                // A server that has not been started shows the disk as it is.
                yard.game.server().kill();
                Server unrecovered = new Server(yard.game.setup);
                long inWorld = unrecovered.level(Setup.OVERWORLD).snapshot().size();
                outcomes.add(inWorld == 0 || inWorld == 17);
                unrecovered.kill();
            }
        }
        assertEquals(Set.of(false, true), outcomes, "some kill leaves a part of the hut");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void aSeededRunSurvivesAKillAfterAnyWrite(long seed) {
        for (int write = 1; ; write++) {
            try (Yard yard = new Yard(folder.resolve("run" + write), true)) {
                Errands errands = new Errands(yard, seed);
                if (!yard.dies(write, () -> errands.run(DEEDS))) {
                    assertEquals(EnumSet.allOf(Errands.Deed.class), errands.done);
                    assertTrue(write > 100, write + " writes");
                    return;
                }
                Set<String> onDisk = new HashSet<>();
                Runnable look = () -> yard.disk
                        .blocks(Setup.OVERWORLD)
                        .readAll()
                        .values()
                        .forEach(chunk -> chunk.forEach(
                                (_, cell) -> onDisk.add(yard.game.setup.states.describe(cell.toBlock()))));
                int again = 1;
                while (yard.dies(again, () -> yard.crash(look))) {
                    again++;
                }
                errands.check(onDisk, "seed " + seed + ", write " + write);
                yard.game.restart();
                yard.pause();
                yard.game.tick(2);
                errands.check(onDisk, "seed " + seed + ", write " + write + ", after a clean restart");
            }
        }
    }

    private static boolean diesInTransfer(Yard yard, boolean docks, int write) {
        Runnable transfer = docks ? () -> Yard.disassemble(yard.only()) : yard::assemble;
        if (docks) {
            yard.withShip();
        } else {
            yard.withHut();
        }
        yard.disk.writesPerTick = 1;
        return yard.dies(write, () -> {
            transfer.run();
            yard.game.tick(12);
        });
    }
}
