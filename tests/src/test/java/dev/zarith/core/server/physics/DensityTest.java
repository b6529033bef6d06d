package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class DensityTest extends PhysicsFixture {
    @Test
    void aReloadSinksASleepingRaftAndAnotherRaisesIt() {
        level.fill(at(-8, 64, -8), at(8, 69, 8), "water");
        ServerGroup raft = simulate(Pose.at(0, 69.4, 0), solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        settle();
        assertEquals(9 * 500, raft.body().mass().kilograms(), 1e-6);

        reload(Map.of("density/2000", List.of("minecraft:oak_planks")));
        assertEquals(9 * 2000, raft.body().mass().kilograms(), 1e-6);
        settle();
        assertEquals(GROUND, bottom(raft), 0.05);

        reload(Map.of());
        settle();
        assertEquals(69 + 8 / 9.0 - 0.5, bottom(raft), 0.15);
    }

    @Test
    void theSmallestTagCountsThenTheHeaviestAndOtherBlocksGoByTheirNames() {
        reload(Map.of(
                "density/25000", List.of("minecraft:stone", "minecraft:dirt", "minecraft:glass"),
                "density/10", List.of("minecraft:dirt"),
                "density/300", List.of("minecraft:glass"),
                "density/400", List.of("minecraft:glass")));
        assertEquals(List.of(25_000L, 10L, 400L, 7000L), weigh("stone", "dirt", "glass", "iron_block"));
    }

    @Test
    void thePacksCountFromTheStart() {
        startAnew(setup -> setup.states.packTags = Map.of("density/900", List.of("minecraft:stone")));
        assertEquals(List.of(900L), weigh("stone"));
    }

    @Test
    void aTagThatIsNoDensityIsNamedInTheLogAndCostsNoOther() {
        List<String> stone = List.of("minecraft:stone");
        List<String> lines = new ArrayList<>();
        Logger log = Logger.getLogger("Zarith");
        log.setFilter(line -> !lines.add(line.getMessage()));
        try {
            reload(Map.of(
                    "density/heavy", stone,
                    "density/9", stone,
                    "density/25001", stone,
                    "density/7.8", stone,
                    "density/650", List.of("minecraft:dirt")));
        } finally {
            log.setFilter(null);
        }
        assertEquals(4, lines.size(), lines::toString);
        assertTrue(lines.toString().contains("zarith:density/heavy is ignored"));
        assertEquals(List.of(2400L, 650L), weigh("stone", "dirt"));
    }

    private void reload(Map<String, List<String>> tags) {
        game.tick(1);
        level.states().packTags = tags;
        game.server().reloadDataPacks();
        game.tick(1);
    }

    private List<Long> weigh(String... blocks) {
        return List.of(blocks).stream()
                .map(block -> level.spawn(Pose.at(0, 80, 0), Map.of(Pos.ZERO, block)))
                .map(group -> Math.round(group.body().mass().kilograms()))
                .toList();
    }
}
