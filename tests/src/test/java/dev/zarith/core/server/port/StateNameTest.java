package dev.zarith.core.server.port;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bytes.Damage;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateNameTest {
    private static final String STAIRS = "minecraft:oak_stairs[half=top,facing=east]";

    @Test
    void propertiesAreWrittenInOrderOfName() {
        StateName name = StateName.parse(STAIRS);
        assertEquals(new StateName("minecraft:oak_stairs", Map.of("half", "top", "facing", "east")), name);
        assertEquals("minecraft:oak_stairs[facing=east,half=top]", name.toString());
    }

    @Test
    void anyTextGivesANameThatReadsBack() {
        for (byte[] damaged : Damage.of(STAIRS.getBytes(UTF_8), 5000)) {
            StateName name = StateName.parse(new String(damaged, UTF_8));
            assertEquals(name, StateName.parse(name.toString()));
        }
    }
}
