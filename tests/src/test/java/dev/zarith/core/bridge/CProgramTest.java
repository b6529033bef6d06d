package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it links with a Unix cc")
class CProgramTest extends CPrograms {
    @Override
    String run(String name) throws IOException, InterruptedException {
        return Fixtures.run(List.of(compile(List.of("cc"), name, Fixtures.LIBRARY, folder)));
    }

    /** Even light would take a short cut past the vector code, and leave nothing to compare. */
    @Test
    void theSceneThatPlatformsAreComparedOnIsUnevenlyLit() throws IOException, InterruptedException {
        long lights = run("turned")
                .lines()
                .map(vertex -> vertex.split("light")[1])
                .distinct()
                .count();
        assertTrue(lights > 1000, lights + " different lights");
    }
}
