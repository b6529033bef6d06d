package dev.zarith.standin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.ByteWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandInTest {
    /** The tool's Rust wrote the bytes that Java reads here. */
    @Test
    void whatJavaReadsOfABakeItWritesBackByteForByte(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = folder.resolve("ship.zbak");
        assertEquals(
                0,
                new ProcessBuilder(System.getProperty("zarith.tool"), "bake", "-o", file.toString())
                        .start()
                        .waitFor());
        BakedBuild build = BakedBuild.read(file);
        String baked = HexFormat.of().formatHex(Files.readAllBytes(file));
        assertTrue(build.stateCount() > 10);
        for (int state = 0; state < build.stateCount(); state++) {
            ByteWriter facts = new ByteWriter();
            ByteWriter model = new ByteWriter();
            build.facts(state).write(facts);
            build.model(state).write(model);
            ByteWriter both = new ByteWriter()
                    .string(build.name(state))
                    .blob(facts.toArray())
                    .blob(model.toArray());
            assertTrue(baked.contains(HexFormat.of().formatHex(both.toArray())), build.name(state));
        }

        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1000));
        assertTrue(assertThrows(IOException.class, () -> BakedBuild.read(file))
                .getMessage()
                .contains("cut short"));
    }

    @Test
    void aLinkDelaysWithinItsJitterAndKeepsTheOrder() {
        Link link = new Link(60, 40, 1);
        List<Integer> order = new ArrayList<>();
        Set<Integer> delays = new HashSet<>();
        for (int millis = 0; millis <= 5100; millis++) {
            int now = millis;
            if (now % 50 == 0 && now < 5000) {
                link.send(now, new byte[] {(byte) (now / 50)});
            }
            link.deliver(now, payload -> {
                order.add((int) payload[0]);
                delays.add(now - payload[0] * 50);
            });
        }
        assertEquals(IntStream.range(0, 100).boxed().toList(), order);
        assertTrue(
                delays.size() > 20 && delays.stream().allMatch(delay -> delay >= 20 && delay <= 100), delays::toString);
    }
}
