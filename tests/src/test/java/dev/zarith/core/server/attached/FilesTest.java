package dev.zarith.core.server.attached;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.Decoration;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Landscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.TagStringIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Structure files as people saved them. The counts are another reader's. */
class FilesTest extends LevelFixture {
    @ParameterizedTest
    @CsvSource({
        "more/brewer.litematic, 32, 0, 9",
        "island.litematic, 184, 0, 78",
        "more/elevator.nbt, 0, 2, 0",
        "sponge-v3.schem, 0, 1, 0",
        "litematic-rose-farm.litematic, 0, 7, 0"
    })
    void aFilesEntitiesAreCountedAndReturnWithItsBlocks(String file, int kept, int leftOut, int hanging)
            throws IOException {
        loadReal(file);
        assertTold("Kept %d of the file's entities and left out %d".formatted(kept, leftOut));
        assertEquals(List.of(), level.entities.all(Decoration.class));
        if (kept > 0) {
            ServerGroup group = reload(only());
            group.setPose(new Pose(new Vec3(0, 70, 0), heading(270)));
            assertTrue(player.aimAt(group).disassemble() > 0, player::said);
            List<Decoration> decorations = level.entities.all(Decoration.class);
            assertEquals(kept, decorations.size());
            assertEquals(
                    hanging,
                    decorations.stream()
                            .filter(decoration -> decoration.facing() != null)
                            .count());
            assertEquals(
                    List.of(),
                    decorations.stream()
                            .filter(decoration -> !decoration.isHeld())
                            .toList());
        }
    }

    @Test
    void aBattleshipLeavesItsSeaAndKeepsItsModernNames() throws IOException {
        loadReal("uss-texas.schem");
        assertTold("Left out 24345 block(s) of the sea");
        assertTrue(player.aimAt(only()).disassemble() > 0, player::said);
        Map<String, Long> counts = level.snapshot().values().stream()
                .collect(Collectors.groupingBy(block -> block.replaceFirst("\\[.*", ""), Collectors.counting()));
        assertEquals(54_273 - 24_345, level.snapshot().size());
        assertEquals(145, counts.get("water"), "the water that is walled in, as in her cannons");
        assertTrue(counts.containsKey("stone_slab") && !counts.containsKey("smooth_stone_slab"));
    }

    @Test
    void aShipFloatsWithoutItsMods() throws IOException {
        String assets = System.getProperty("zarith.assets");
        assumeTrue(assets != null, "ZARITH_ASSETS is not set");
        copyReal("ship2.nbt");
        Setup setup = new Setup(folder, Landscape.sea(), BlockSet.of(List.of(Path.of(assets))));
        setup.loadsEverywhere = true;
        try (Game sea = new Game(setup)) {
            Console console = new Console(sea.level());
            console.position = new Vec3(0, 63, 0);
            console.commands().load("build");
            assertTrue(console.chat.getLast().startsWith("8 block(s) are unknown"), console.chat::toString);
            sea.tick(600);
            ServerGroup ship = sea.level().groupEntities().getFirst().group();
            assertTrue(ship.bounds().max().y() > 64 && ship.centreOfMass().y() > 58, ship.bounds()::toString);
        }
    }

    @Test
    void aFileFromBeforeTheFlatteningIsUpgradedFromItsOwnVersion() throws IOException {
        loadMade("""
                {DataVersion: 1139, size: [1, 1, 1],
                 palette: [{Name: "minecraft:planks", Properties: {variant: "oak"}}],
                 blocks: [{pos: [0, 0, 0], state: 0}]}""");
        assertEquals(Map.of(Pos.ZERO, "oak_planks"), level.contents(only()));
    }

    @Test
    void eachJigsawBecomesItsFinalState() throws IOException {
        loadMade("""
                {DataVersion: 4790, size: [7, 1, 1],
                 palette: [{Name: "jigsaw"}, {Name: "structure_block", Properties: {mode: "data"}}],
                 blocks: [{pos: [0, 0, 0], state: 0, nbt: {final_state: "minecraft:oak_stairs[facing=east]]"}},
                          {pos: [1, 0, 0], state: 0, nbt: {final_state: "chest{Lock: 1}"}},
                          {pos: [2, 0, 0], state: 0, nbt: {final_state: "minecraft:structure_void"}},
                          {pos: [3, 0, 0], state: 0, nbt: {final_state: "minecraft:air"}},
                          {pos: [4, 0, 0], state: 0, nbt: {final_state: "not a block"}},
                          {pos: [5, 0, 0], state: 0, nbt: {name: "a:b"}},
                          {pos: [6, 0, 0], state: 1, nbt: {metadata: "treasure"}}]}""");
        assertEquals(Map.of(at(0, 0, 0), "oak_stairs[facing=east]", at(1, 0, 0), "chest"), level.contents(only()));
        assertEquals(null, only().block(at(1, 0, 0)).data());
    }

    @Test
    void aFlawedEntityCostsOnlyItselfAndOneThatLosesItsFloorIsSetFree() throws IOException {
        loadMade("""
                {DataVersion: 4790, size: [2, 2, 1], palette: [{Name: "stone"}],
                 blocks: [{pos: [0, 0, 0], state: 0}, {pos: [1, 0, 0], state: 0}],
                 entities: [{pos: [1.5d, 1.0d, 0.5d], nbt: {id: "minecraft:armor_stand"}},
                            {pos: [1.5d, 1.0d, 0.5d], nbt: {id: "minecraft:command_block_minecart"}},
                            {pos: [1.5d, 1.0d, 0.5d], nbt: {}},
                            {pos: [1.5d], nbt: {id: "minecraft:pig"}},
                            {pos: [1.0e300d, 1.0d, 0.5d], nbt: {id: "minecraft:pig"}}]}""");
        assertSaid("Kept 1 of the file's entities and left out 4");
        only().teleport(Pose.at(10, 70, 10));
        only().removeBlock(at(1, 0, 0));
        game.tick(2);
        assertEquals(
                "[armor_stand at 11 71 10]",
                level.entities.all(Decoration.class).toString());
    }

    private void assertTold(String words) {
        assertTrue(player.entity.chat.stream().anyMatch(line -> line.contains(words)), player.entity.chat::toString);
    }

    private void loadReal(String name) throws IOException {
        copyReal(name);
        load();
    }

    private void copyReal(String name) throws IOException {
        Path file = Path.of(System.getProperty("zarith.shared"), "structures", name);
        assumeTrue(Files.exists(file), "there is no " + file);
        Files.copy(file, target());
    }

    private void loadMade(String tag) throws IOException {
        Files.write(target(), Containers.write(TagStringIO.tagStringIO().asCompound(tag)));
        load();
    }

    private Path target() throws IOException {
        return Files.createDirectories(folder.resolve("zarith/structures")).resolve("build.nbt");
    }

    private void load() {
        assertTrue(player.commands().load("build") > 0, player::said);
    }
}
