package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.Held;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Axes and lighters on a group's blocks, from the client's packet on. */
class ToolsTest extends LevelFixture {
    private static final Pos ABOVE = at(0, 1, 0);

    private ServerGroup group;

    private void build(Map<Pos, String> blocks) {
        group = level.spawn(Pose.at(0, 100, 0), blocks);
        player.eye = new Vec3(0.5, 103, 0.5);
        level.tick(1);
    }

    private String block(Pos position) {
        return level.describe(group.block(position));
    }

    private List<Pos> fires() {
        return level.groups.server().fire().spots(group.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        AXE;             false; oak_log[axis=x];          stripped_oak_log[axis=x]; STRIP;  1; 0; 0
        AXE;             true;  exposed_copper;           copper;                   SCRAPE; 1; 0; 0
        AXE;             false; waxed_copper_chest{gold}; copper_chest{gold};       UNWAX;  1; 0; 0
        AXE;             false; stone;                    stone;                    ;       0; 0; 0
        NOTHING;         false; oak_log;                  oak_log;                  ;       0; 0; 0
        FLINT_AND_STEEL; false; stone;                    stone;                    FLINT;  1; 0; 1
        FIRE_CHARGE;     true;  oak_log;                  oak_log;                  CHARGE; 0; 1; 1
        FLINT_AND_STEEL; false; torch;                    torch;                    ;       0; 0; 0
        FLINT_AND_STEEL; true;  campfire[lit=false]{cod}; campfire[lit=true]{cod};  FLINT;  1; 0; 0
        FLINT_AND_STEEL; false; furnace[lit=false];       furnace[lit=false];       ;       0; 0; 0
        FIRE_CHARGE;     false; tnt;                      air;                      prime;  0; 1; 0
        """)
    void aToolInEitherHandDoes(
            Held tool, boolean offHand, String before, String after, String cue, int wear, int consumed, int fires) {
        build(Map.of(Pos.ZERO, before, at(3, 0, 0), "stone"));
        int cell = new BlockEdit(group).find(Pos.ZERO).cell();
        player.useTool(tool, offHand, group, Pos.ZERO, Side.UP);
        assertEquals(after, block(Pos.ZERO));
        assertEquals(after.equals("air") ? null : level.parse(after).state(), player.client.stateOf(group.id(), cell));
        assertEquals(cue == null ? List.of() : List.of(cue + " " + at(0, 100, 0)), level.effects);
        assertEquals(List.of(wear, consumed, fires), List.of(player.wear, player.consumed, fires().size()));
    }

    @Test
    void anAxeChangesBothHalvesOfADoorOrAChest() {
        Pos right = at(3, 0, 0);
        build(Map.of(
                Pos.ZERO,
                "waxed_copper_door[half=lower]",
                ABOVE,
                "waxed_copper_door[half=upper]",
                at(2, 0, 0),
                "waxed_copper_chest[facing=north,type=left]{gold}",
                right,
                "waxed_copper_chest[facing=north,type=right]{iron}"));
        player.useTool(Held.AXE, false, group, ABOVE, Side.UP);
        player.useTool(Held.AXE, false, group, right, Side.UP);
        assertEquals("copper_door[half=lower]", block(Pos.ZERO));
        assertEquals("copper_door[half=upper]", block(ABOVE));
        assertEquals("copper_chest[facing=north,type=left]{gold}", block(at(2, 0, 0)));
        assertEquals("copper_chest[facing=north,type=right]{iron}", block(right));
    }

    @Test
    void aGateOpensUnlessThePlayerSneaks() {
        build(Map.of(Pos.ZERO, "oak_fence_gate"));
        player.useTool(Held.FLINT_AND_STEEL, false, group, Pos.ZERO, Side.EAST);
        String opened = block(Pos.ZERO);
        assertTrue(opened.contains("open=true") && fires().isEmpty());
        player.isSneaking = true;
        player.useTool(Held.FLINT_AND_STEEL, false, group, Pos.ZERO, Side.EAST);
        assertEquals(opened, block(Pos.ZERO));
        assertEquals(List.of(at(1, 0, 0)), fires());
    }

    @ParameterizedTest
    @ValueSource(strings = {"adventure", "spectator", "claim", "spawn", "far"})
    void aRefusalChangesNothing(String cause) {
        Pos tnt = at(1, 0, 0);
        Pos candle = at(2, 0, 0);
        build(Map.of(Pos.ZERO, "oak_log", tnt, "tnt", candle, "candle[lit=false]"));
        assertTrue(level.groups.server().fire().ignite(group.id(), at(0, 0, 1), null));
        level.tick(1);
        switch (cause) {
            case "claim" -> player.claimMod = _ -> false;
            case "spawn" -> MemoryLevel.box(at(0, 100, 0), at(2, 101, 1)).forEach(player.spawnProtected::add);
            case "far" -> player.eye = new Vec3(0.5, 109, 0.5);
            default -> player.mode = cause;
        }
        List<Object> before = everything();
        player.useTool(Held.AXE, false, group, Pos.ZERO, Side.UP);
        List.of(Pos.ZERO, tnt, candle).forEach(at -> player.useTool(Held.FIRE_CHARGE, false, group, at, Side.UP));
        assertTrue(player.client.putOut(group.id(), at(0, 0, 1)));
        player.upload();
        assertEquals(before, everything());
        assertEquals(0, player.wear);
    }

    @Test
    void nothingIsLitUnderWaterAndTntStaysWhereItMayNotExplode() {
        build(Map.of(Pos.ZERO, "oak_log", at(1, 0, 0), "tnt"));
        level.put(at(0, 101, 0), "water");
        level.fire.tntExplodes = false;
        List<Object> before = everything();
        player.useTool(Held.FIRE_CHARGE, false, group, Pos.ZERO, Side.UP);
        player.useTool(Held.FIRE_CHARGE, false, group, at(1, 0, 0), Side.UP);
        assertEquals(before, everything());
    }
}
