package dev.zarith.core.server.assembly;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Boxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AssemblyTest extends LevelFixture {
    private static final Map<Pos, String> HUT = Map.of(
            at(0, 0, 0), "stone", at(1, 0, 0), "oak_log[axis=x]", at(2, 0, 0), "chest{gold}", at(0, 1, 0), "torch");

    @Test
    void blocksAndDataMoveIntoTheGroupAndNothingDrops() {
        HUT.forEach((position, block) -> level.put(position.plus(at(-5, 70, 9)), block));

        assertEquals(4, player.commands().assemble(at(-3, 71, 9), at(-5, 70, 9)));

        assertEquals(HUT, level.contents(only()));
        assertEquals(Pose.at(-5, 70, 9), only().pose());
        assertEquals(Map.of(), level.snapshot());
        assertEquals(List.of(), level.effects);

        game.catchUp(1);
        assertEquals(4, player.client.view(only().id(), 0).blocks());
        assertTrue(claims.breakEvents.contains("-3 70 9 chest"));
        assertEquals(4, claims.breakEvents.size());
    }

    @Test
    void aDoorOrBedThatTheSelectionCutsComesWhole() {
        Map<Pos, String> halves = Map.of(
                at(0, 0, 0),
                "oak_door",
                at(0, 1, 0),
                "oak_door[half=upper]",
                at(1, 0, 0),
                "red_bed",
                at(1, 0, -1),
                "red_bed[part=head]");
        halves.forEach(level::put);
        player.commands().assemble(at(0, 0, 0), at(1, 0, 0));
        assertEquals(halves, level.contents(only()));
        assertEquals(Map.of(), level.snapshot());
    }

    @Test
    void aRefusedAssemblyChangesNothing() throws IOException {
        HUT.forEach(level::put);
        IntSupplier assemble = () -> player.commands().assemble(at(0, 0, 0), at(2, 1, 0));
        assertRefused("no blocks", () -> player.commands().assemble(at(5, 5, 5), at(9, 9, 9)));
        assertRefused("300 by 300 by 300", () -> player.commands().assemble(at(0, 0, 0), at(299, 299, 299)));
        assertRefused(
                "4294967296 by 1 by 1",
                () -> player.commands().assemble(at(Integer.MIN_VALUE, 0, 0), at(Integer.MAX_VALUE, 0, 0)));
        assertRefused("0 -65 0 is outside", () -> player.commands().assemble(at(0, -65, 0), at(2, 1, 0)));

        claims.spawnProtected.add(at(2, 0, 0));
        assertRefused("may not change the block at 2 0 0", assemble);
        claims.spawnProtected.clear();
        claims.allowsBreak = (_, position) -> position.y() == 0;
        assertRefused("may not change the block at 0 1 0", assemble);
        claims.allowsBreak = (_, _) -> true;
        level.chunks.bar(-1, 0);
        assertRefused("not loaded", assemble);
        level.chunks.admit(-1, 0);
        assertRefused("not loaded", assemble);
        // Its entities, such as item frames, come a little later.
        game.tick(3);

        Path journal = Files.createDirectories(game.setup.worldFolder().resolve("zarith"))
                .resolve("journal");
        Files.writeString(journal, "a file where the folder should be");
        assertRefused("no copy can be written", assemble);
        Files.delete(journal);
        level.entities.isVetoing = true;
        assertEquals(0, assemble.getAsInt());
        assertEquals(HUT, level.snapshot());
        assertEquals(List.of(), level.groups().all());
    }

    @Test
    void aListenerThatFellsTheTreeDuplicatesNothing() {
        level.fill(at(0, 0, 0), at(0, 3, 0), "oak_log");
        claims.allowsBreak = (_, _) -> {
            level.put(at(0, 3, 0), "air");
            return true;
        };
        assertEquals(0, player.commands().assemble(at(0, 0, 0), at(0, 3, 0)));
        assertSaid("changed the block at 0 3 0");
        assertEquals(3, level.snapshot().size());
        assertEquals(List.of(), level.groupEntities());
    }

    @Test
    void disassemblyTurnsPositionsAndStatesToTheNearestQuarter() {
        ServerGroup group = level.spawn(new Pose(new Vec3(11.2, 64.1, 19.9), heading(80)), HUT);
        game.catchUp(1);
        assertEquals(4, player.aimAt(group).disassemble());
        // East has become south, so the row runs along +z.
        assertEquals(
                Map.of(
                        at(10, 64, 20),
                        "stone",
                        at(10, 64, 21),
                        "oak_log[axis=z]",
                        at(10, 64, 22),
                        "chest[facing=east]{gold}",
                        at(10, 65, 20),
                        "torch"),
                level.snapshot());
        assertEquals(List.of(), level.groupEntities());
        game.tick(1);
        assertNull(player.client.view(group.id(), 0));
        assertEquals(List.of(), level.suggestions().journalEntries());
    }

    @Test
    void onlyTheGroupInSightIsTaken() {
        level.spawn(Pose.at(0, 10, 0), HUT);
        ServerGroup upper = level.spawn(Pose.at(0, 20, 0), Map.of(Pos.ZERO, "glass"));
        player.aimAt(upper);
        level.put(at(0, 21, 0), "stone");
        assertRefused("Look at a group", player.commands()::disassemble);
        level.put(at(0, 21, 0), "air");
        assertEquals(1, player.commands().disassemble());
        assertEquals(Map.of(at(0, 20, 0), "glass"), level.snapshot());
    }

    @Test
    void lookingLoadsNoChunk() {
        level.spawn(Pose.at(40, 20, 0), Map.of(Pos.ZERO, "glass"));
        player.moveEye(new Vec3(0.5, 20.5, 0.5));
        player.look(new Vec3(1, 0, 0));
        level.chunks.bar(3, 0);
        assertEquals(1, player.commands().disassemble());
    }

    @Test
    void replaceableCellsAreFreeAndNoHalfPlantIsLeft() {
        level.put(at(0, 0, 0), "short_grass");
        level.put(at(1, 0, 0), "water[level=3]");
        level.put(at(2, 0, 0), "tall_grass");
        level.put(at(2, 1, 0), "tall_grass[half=upper]");
        player.aimAt(level.spawn(Pose.at(0, 0, 0), HUT)).disassemble();
        assertEquals(HUT, level.snapshot());
    }

    @Test
    void oneBadCellRefusesTheWholeAndIsNamed() {
        ServerGroup group = level.spawn(Pose.at(14, 0, 0), HUT);
        IntSupplier disassemble = player.aimAt(group)::disassemble;
        level.put(at(15, 0, 0), "poppy");
        assertRefused("minecraft:poppy is in the way at 15 0 0", disassemble);
        level.put(at(15, 0, 0), "air");
        level.chunks.bar(1, 0);
        assertRefused("16 0 0 is in a chunk that is not loaded", disassemble);
        level.chunks.admit(1, 0);
        claims.allowsBreak = (_, position) -> position.x() < 16;
        assertRefused("may not change the block at 16 0 0", disassemble);
        claims.allowsBreak = (_, _) -> true;
        claims.spawnProtected.add(at(14, 1, 0));
        assertRefused("may not change the block at 14 1 0", disassemble);
        group.setPose(Pose.at(14, 319, 0));
        assertRefused("14 320 0 is outside the world", player.aimAt(group)::disassemble);
    }

    @Test
    void theSeaClosesOverAShipAndHerHoldIsDryWhenSheReturns() {
        level.fill(at(-4, 0, -4), at(10, 4, 10), "water");
        level.put(at(-1, 2, 0), "kelp");
        Map<Pos, String> sea = level.snapshot();
        level.fill(at(0, 2, 0), at(6, 6, 6), "oak_planks");
        level.fill(at(1, 3, 1), at(5, 6, 5), "air");
        level.put(at(3, 1, 3), "oak_fence[waterlogged=true]");
        level.fill(at(2, 3, 2), at(4, 3, 4), "stone");
        level.put(at(3, 3, 3), "water");
        level.put(at(0, 3, 3), "oak_stairs");
        Map<Pos, String> moored = level.snapshot();

        player.commands().assemble(at(-2, 1, -2), at(8, 8, 8));
        assertEquals(sea, level.snapshot());
        Map<Pos, String> aboard = level.contents(only());
        assertEquals("oak_fence", aboard.get(at(5, 0, 5)), "the keel leaves its water in the sea");
        assertEquals(
                List.of("water"),
                aboard.values().stream()
                        .filter(block -> block.matches("water.*|kelp"))
                        .toList());

        player.aimAt(only()).disassemble();
        assertEquals(moored, level.snapshot());
    }

    @Test
    void waterBehindADamThatLeavesFlowsByItself() {
        level.fill(at(-3, 0, -3), at(-1, 0, 3), "water");
        level.fill(at(0, 0, -1), at(0, 0, 1), "stone");
        player.commands().assemble(at(0, 0, -1), at(0, 0, 1));
        assertEquals("air", level.at(at(0, 0, 0)));
        assertEquals(3, level.updated.size());
    }

    @Test
    void aHundredRoundTripsOfARealHouseConserveEverything() throws IOException {
        Path house = Path.of(System.getProperty("zarith.shared"), "structures", "smallhouse1.schem");
        assumeTrue(Files.exists(house), "there is no " + house);
        Files.copy(
                house,
                Files.createDirectories(folder.resolve("zarith/structures")).resolve("house.schem"));
        player.commands().load("house");
        player.aimAt(only()).disassemble();
        // As counted by another reader.
        assertEquals(3201, level.snapshot().size());
        assertEquals(
                72,
                level.snapshot().keySet().stream()
                        .filter(position -> level.get(position).data() != null)
                        .count());
        assertRoundTripsConserve();
    }

    @Test
    void aHundredRoundTripsOfARandomHouseConserveEverything() {
        List<String> blocks = List.of(
                "air",
                "stone",
                "oak_log[axis=x]",
                "oak_stairs[facing=west,waterlogged=true]",
                "oak_fence[north=true]",
                "oak_sign[rotation=4]{text %d}",
                "chest[facing=east]{items %d}",
                "water",
                "torch");
        Random random = new Random(3);
        Boxes.cells(at(-4, 60, -3), at(5, 66, 3))
                .forEach(position -> level.put(
                        position, blocks.get(random.nextInt(blocks.size())).formatted(random.nextInt())));
        assertRoundTripsConserve();
    }

    /** Each trip goes through a saved chunk, turns by 0 to 3 quarters give or take 40°, and drifts a little. */
    private void assertRoundTripsConserve() {
        Random random = new Random(7);
        Map<Pos, String> expected = fromCorner(withData());
        for (int trip = 0; trip < 100; trip++) {
            Set<Pos> built = level.snapshot().keySet();
            player.commands()
                    .assemble(
                            built.stream().reduce(Pos::min).get(),
                            built.stream().reduce(Pos::max).get());
            assertEquals(Map.of(), level.snapshot());
            ServerGroup group = reload(only());

            Vec3 origin = new Vec3(random.nextDouble(-9, 9), random.nextDouble(60, 70), random.nextDouble(-9, 9));
            group.setPose(new Pose(origin, heading(90 * trip + random.nextDouble(-40, 40))));
            game.tick(1);
            assertEquals(expected.size(), player.aimAt(group).disassemble(), player::said);
            for (int turn = 0; turn < trip % 4; turn++) {
                expected = turned(expected);
            }
            assertTrue(expected.equals(fromCorner(withData())), "trip " + trip);
        }
        assertEquals(List.of(), level.effects);
    }

    /** The world's blocks, each with all the bytes of its data. */
    private Map<Pos, String> withData() {
        Map<Pos, String> blocks = new HashMap<>();
        level.blocks.forEachChanged((position, cell) -> blocks.put(
                position,
                cell.state() + (cell.data() == null ? "" : "{" + HexFormat.of().formatHex(cell.data()))));
        return blocks;
    }

    private Map<Pos, String> turned(Map<Pos, String> build) {
        Map<String, String> states = new HashMap<>();
        Map<Pos, String> turned = new HashMap<>();
        build.forEach((position, block) -> {
            String state = block.split("\\{", 2)[0];
            String next = states.computeIfAbsent(
                    state, _ -> describe(level.states().turn(level.states().number(state), 1)));
            turned.put(at(-position.z(), position.y(), position.x()), next + block.substring(state.length()));
        });
        return fromCorner(turned);
    }

    private static Map<Pos, String> fromCorner(Map<Pos, String> build) {
        Pos corner = build.keySet().stream().reduce(Pos::min).orElseThrow();
        return build.keySet().stream().collect(Collectors.toMap(position -> position.minus(corner), build::get));
    }
}
