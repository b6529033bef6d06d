package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoakTest {
    private static final long SEED = Long.getLong("zarith.soakSeed", 1);
    private static final int TICKS = Integer.getInteger("zarith.soakTicks", 100_000);
    /** Even the rarest deed must come this often. */
    private static final int MAX_TICKS_PER_DEED = 10_000;

    @TempDir
    Path folder;

    @Test
    void clientsEqualTheServerAndEveryBlockIsAccountedFor() {
        Logger log = Logger.getLogger("Zarith");
        List<String> warnings = new ArrayList<>();
        log.setFilter(
                line -> line.getLevel().intValue() >= Level.WARNING.intValue() && warnings.add(line.getMessage()));
        try (Soak soak = new Soak(folder, SEED)) {
            try {
                soak.run(TICKS);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + SEED + ", tick " + soak.server.ticks(), failure);
            }
            Tally tally = soak.server.tally;
            System.out.println(tally);
            assertEquals(List.of(), warnings);
            for (Deed deed : Deed.values()) {
                assertTrue(tally.of(deed) >= TICKS / MAX_TICKS_PER_DEED, () -> deed + " is too rare in " + tally);
            }
        } finally {
            log.setFilter(null);
        }
    }

    @ParameterizedTest
    @CsvSource({"4, pose", "5, blocks", "6, state", "7, fires", "8, wheels", "11, groups"})
    void itNoticesThatATypeOfPacketIsLost(byte type, String complaint) {
        try (Soak soak = new Soak(folder, 1)) {
            soak.server.loses = payload -> payload[0] == type;
            assertFails(soak, complaint);
        }
    }

    @Test
    void itNoticesThatOneBlockHasVanished() {
        try (Soak soak = new Soak(folder, 1)) {
            soak.server.console.commands().car(false, null);
            soak.server.ledger.add("oak_planks", 18);
            soak.server.checkpoint(false);
            soak.server.level.groups().all().getFirst().removeBlock(Pos.ZERO);
            assertFails(soak, "the ledger");
        }
    }

    /** The soak's own pieces are seldom left alone for a minute. */
    @Test
    void theLedgerAccountsForDebrisThatCrumblesAndForAQuayThatBurns() {
        try (Soak soak = new Soak(folder, 1)) {
            SoakServer server = soak.server;
            IntStream.range(0, 12).forEach(x -> server.put(new Pos(x, 64, 0), x < 9 ? "netherrack" : "stone"));
            assertEquals(12, server.console.commands().assemble(new Pos(0, 64, 0), new Pos(11, 64, 0)));
            ServerGroup beam = server.level.groups().all().getFirst();
            List<Pos> cells = beam.positions().stream()
                    .sorted(Comparator.comparingInt(Pos::x))
                    .toList();
            beam.removeBlock(cells.get(9));
            server.ledger.add("stone", -1);
            server.put(new Pos(-1, 65, 0), "white_wool");
            assertTrue(beam.active().fire().ignite(beam.id(), cells.getFirst().beside(Side.UP), null));
            IntStream.range(0, 1400).forEach(_ -> server.tick(() -> {}));
            server.crash(() -> {});
            assertEquals(List.of(2, 1), List.of(server.tally.of(Deed.MINED), server.tally.of(Deed.BURNT)));
        }
    }

    private static void assertFails(Soak soak, String complaint) {
        String message =
                assertThrows(AssertionError.class, () -> soak.run(20_000)).getMessage();
        assertTrue(message.startsWith(complaint), message);
    }
}
