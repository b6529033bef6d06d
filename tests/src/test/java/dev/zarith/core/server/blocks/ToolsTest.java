package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Boxes;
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
        player.moveEye(new Vec3(0.5, 103, 0.5));
        game.tick(1);
    }

    private String block(Pos position) {
        return describe(group.block(position));
    }

    private List<Pos> fires() {
        return level.groups().server().fire().spots(group.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        iron_axe;        false; oak_log[axis=x];          stripped_oak_log[axis=x]; STRIP;  1; 0; 0
        iron_axe;        true;  exposed_copper;           copper_block;                   SCRAPE; 1; 0; 0
        iron_axe;        false; waxed_copper_chest{gold}; copper_chest{gold};       UNWAX;  1; 0; 0
        iron_axe;        false; stone;                    stone;                    ;       0; 0; 0
        air;             false; oak_log;                  oak_log;                  ;       0; 0; 0
        flint_and_steel; false; stone;                    stone;                    FLINT;  1; 0; 1
        fire_charge;     true;  oak_log;                  oak_log;                  CHARGE; 0; 1; 1
        flint_and_steel; false; torch;                    torch;                    ;       0; 0; 0
        flint_and_steel; true;  campfire[lit=false]{cod}; campfire[lit=true]{cod};  FLINT;  1; 0; 0
        flint_and_steel; false; furnace[lit=false];       furnace;                  FLINT;  1; 0; 1
        fire_charge;     false; tnt;                      air;                      prime;  0; 1; 0
        """)
    void aToolInEitherHandDoes(
            String tool, boolean offHand, String before, String after, String cue, int wear, int consumed, int fires) {
        build(Map.of(Pos.ZERO, before, at(3, 0, 0), "stone"));
        int cell = new BlockEdit(group).find(Pos.ZERO).cell();
        player.useTool(tool, offHand, group, Pos.ZERO, Side.UP);
        assertEquals(after, block(Pos.ZERO));
        assertEquals(after.equals("air") ? null : parse(after).state(), player.client.stateOf(group.id(), cell));
        assertEquals(cue == null ? List.of() : List.of(cue + " " + at(0, 100, 0)), level.effects);
        assertEquals(
                List.of(wear, consumed, fires), List.of(player.gear.wear, player.gear.consumed.size(), fires().size()));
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
        // Or the door would open.
        player.sneak();
        player.useTool("iron_axe", false, group, ABOVE, Side.UP);
        player.useTool("iron_axe", false, group, right, Side.UP);
        assertEquals("copper_door", block(Pos.ZERO));
        assertEquals("copper_door[half=upper]", block(ABOVE));
        assertEquals("copper_chest[type=left]{gold}", block(at(2, 0, 0)));
        assertEquals("copper_chest[type=right]{iron}", block(right));
    }

    @Test
    void aGateOpensUnlessThePlayerSneaks() {
        build(Map.of(Pos.ZERO, "oak_fence_gate"));
        player.useTool("flint_and_steel", false, group, Pos.ZERO, Side.EAST);
        String opened = block(Pos.ZERO);
        assertTrue(opened.contains("open=true") && fires().isEmpty());
        player.sneak();
        player.useTool("flint_and_steel", false, group, Pos.ZERO, Side.EAST);
        assertEquals(opened, block(Pos.ZERO));
        assertEquals(List.of(at(1, 0, 0)), fires());
    }

    @ParameterizedTest
    @ValueSource(strings = {"adventure", "spectator", "claim", "spawn", "far"})
    void aRefusalChangesNothing(String cause) {
        Pos tnt = at(1, 0, 0);
        Pos candle = at(2, 0, 0);
        build(Map.of(Pos.ZERO, "oak_log", tnt, "tnt", candle, "candle[lit=false]"));
        assertTrue(level.groups().server().fire().ignite(group.id(), at(0, 0, 1), null));
        game.tick(1);
        switch (cause) {
            case "claim" -> claims.allowsBreak = (_, _) -> false;
            case "spawn" -> Boxes.cells(at(0, 100, 0), at(2, 101, 1)).forEach(claims.spawnProtected::add);
            case "far" -> player.moveEye(new Vec3(0.5, 109, 0.5));
            default -> player.become(cause);
        }
        List<Object> before = everything();
        player.useTool("iron_axe", false, group, Pos.ZERO, Side.UP);
        List.of(Pos.ZERO, tnt, candle).forEach(at -> player.useTool("fire_charge", false, group, at, Side.UP));
        assertTrue(player.client.putOut(group.id(), at(0, 0, 1)));
        player.upload();
        assertEquals(before, everything());
        assertEquals(0, player.gear.wear);
    }

    @Test
    void nothingIsLitUnderWaterAndTntStaysWhereItMayNotExplode() {
        build(Map.of(Pos.ZERO, "oak_log", at(1, 0, 0), "tnt"));
        level.put(at(0, 101, 0), "water");
        level.fire.tntExplodes = false;
        List<Object> before = everything();
        player.useTool("fire_charge", false, group, Pos.ZERO, Side.UP);
        player.useTool("fire_charge", false, group, at(1, 0, 0), Side.UP);
        assertEquals(before, everything());
    }
}
