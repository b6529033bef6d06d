package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CProgramTest {
    @Test
    void aCProgramTakesBlocksFromAServerToVertices(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(!Platform.current().os().equals("windows"), "the test links with a Unix cc");
        String program = folder.resolve("round").toString();
        Fixtures.run(List.of(
                "cc",
                "-std=c11",
                "-Wall",
                "-Wextra",
                "-Wpedantic",
                "-Werror",
                "-I" + Fixtures.INCLUDE,
                Fixtures.ROOT.resolve("tests/src/test/c/round.c").toString(),
                Fixtures.LIBRARY.toString(),
                "-o",
                program));
        // Two cubes side by side show ten of their twelve faces.
        assertEquals("""
                log 3: hello from C
                refused: a packet from the server is unreadable: bad packet type: 200 is not one this version reads
                status 3, cut to fit: the request bu
                no reply buffer: 3
                no reply length: 3
                the native library panicked: on purpose
                sunlit vertices: 32
                extent: 2 1 1
                open handles: 0
                """, Fixtures.run(List.of(program)));
    }
}
