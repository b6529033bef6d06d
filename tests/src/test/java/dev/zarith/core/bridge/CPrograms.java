package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the programs in {@code src/test/c} print, on any platform. */
abstract class CPrograms {
    @TempDir
    Path folder;

    /** Builds and runs a program, and returns its output. */
    abstract String run(String name) throws IOException, InterruptedException;

    @Test
    void aCProgramTakesBlocksFromAServerToVertices() throws IOException, InterruptedException {
        // Two cubes side by side show ten of their twelve faces.
        assertEquals("""
                log 3: hello from C
                refused: a packet from the server is unreadable: bad packet type: 200 is not one this version reads
                status 1, cut to fit: the request bu
                no reply buffer: 1
                no reply length: 1
                the native library panicked: on purpose
                sunlit vertices: 32
                extent: 2 1 1
                open handles: 0
                """, run("round"));
    }

    @Test
    void aDroppedBlockComesToLieOnTheGround() throws IOException, InterruptedException {
        assertEquals("height: 64.5\n", run("drop"));
    }

    /** Returns the program's path. */
    static String compile(List<String> compiler, String name, Path library, Path folder)
            throws IOException, InterruptedException {
        String program = folder.resolve(name + ".exe").toString();
        List<String> command = new ArrayList<>(compiler);
        command.addAll(List.of("-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I" + Fixtures.INCLUDE));
        command.add(Fixtures.ROOT.resolve("tests/src/test/c/" + name + ".c").toString());
        command.addAll(List.of(library.toString(), "-o", program));
        Fixtures.run(command);
        return program;
    }
}
