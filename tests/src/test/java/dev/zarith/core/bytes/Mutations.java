package dev.zarith.core.bytes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.logging.Logger;

/** Hands a parser damaged copies of a golden file. A long run sets {@code mutationRounds} and {@code mutationSeed}. */
public final class Mutations {
    private static final int ROUNDS = Integer.getInteger("zarith.mutationRounds", 400);
    private static final long SEED = Long.getLong("zarith.mutationSeed", 26);

    /** For a file of under a kilobyte. */
    private static final long MOST_ALLOCATED = 8 << 20;

    /** As floats, NaN and infinity. As lengths, the largest and the negative. */
    private static final byte[][] EXTREMES = {
        {-1, -1, -1, -1, -1, -1, -1, -1},
        {-1, -1, -1, 127},
        {-1, -1, -1, -1, 7},
        {0, 0, 0, -128},
        {0, 0, -16, 127},
        {0, 0}
    };

    private Mutations() {}

    /** A file of {@code golden-v2}, laid out from the docs and not by our encoders. It never changes. */
    public static byte[] golden(String name) {
        try {
            return Files.readAllBytes(
                    Path.of(System.getProperty("zarith.root"), "tests/src/test/resources/golden-v2", name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The check catches the parser's stated error. Anything else that it throws fails the test. */
    public static void of(byte[] file, Check check) throws Exception {
        // Loading classes allocates too.
        check.accept(file);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(SEED);
        Logger log = Logger.getLogger("Zarith");
        log.setFilter(_ -> false);
        try {
            for (int round = 0; round < ROUNDS; round++) {
                byte[] damaged = damage(file, random);
                long before = threads.getCurrentThreadAllocatedBytes();
                try {
                    check.accept(damaged);
                    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
                    assertTrue(allocated < MOST_ALLOCATED, allocated + " bytes were allocated");
                } catch (Exception | AssertionError failure) {
                    throw new AssertionError(
                            "round " + round + ": " + HexFormat.of().formatHex(damaged), failure);
                }
            }
        } finally {
            log.setFilter(null);
        }
    }

    private static byte[] damage(byte[] file, Random random) {
        int at = random.nextInt(file.length);
        return switch (random.nextInt(6)) {
            case 0 -> Arrays.copyOf(file, at);
            case 1, 2 -> {
                byte[] extreme = EXTREMES[random.nextInt(EXTREMES.length)];
                byte[] copy = file.clone();
                System.arraycopy(extreme, 0, copy, at, Math.min(extreme.length, file.length - at));
                yield copy;
            }
            default -> Damage.of(file, random);
        };
    }

    public interface Check {
        void accept(byte[] file) throws Exception;
    }
}
