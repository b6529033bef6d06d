package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Key;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsingTest extends ClientFixture {
    @ParameterizedTest
    @CsvSource(textBlock = """
        # what is so,   main hand,    off hand, what the hands do and the server hears
        door,           air,          air,      swing main; use main
        door,           stone,        stone,    swing main; use main
        door sneak,     air,          air,      swing main; use main
        door sneak,     stone,        air,      swing main; place main
        door sneak,     air,          stone,    swing off; place off
        door sneak,     stick,        air,      item main
        door adventure, stone,        air,      swing main; use main
        door entity,    stone,        air,      interact main
        door rowing,    stone,        air,      ''
        wall,           air,          air,      ''
        wall,           stone,        stone,    swing main; place main
        wall,           stick,        stone,    item main; swing off; place off
        wall useful,    stick,        stone,    item main
        wall,           stick,        stick,    item main; item off
        wall useful,    carrot,       air,      item main
        wall sneak,     carrot,       air,      swing main; place main
        wall adventure, stone,        air,      item main
        log,            iron_axe,     stone,    swing main; use main
        log,            air,          iron_axe, swing off; use off
        log,            iron_axe,     shield,   item main; item off
        log sneak,      iron_axe,     shield,   swing main; use main
        wall,           iron_axe,     fire_charge, item main; swing off; use off
        log adventure,  iron_axe,     flint_and_steel,  item main; item off
        """)
    void aClickDoes(String facts, String mainHand, String offHand, String expected) {
        spawn(new BlockList()
                .add(
                        0,
                        0,
                        0,
                        state(facts.contains("door") ? "oak_trapdoor" : facts.contains("log") ? "oak_log" : "stone")));
        if (facts.contains("sneak")) {
            player.keys(Key.SNEAK);
        }
        player.gear.mode = facts.contains("adventure") ? Gear.Mode.ADVENTURE : Gear.Mode.SURVIVAL;
        client.hands.entityTakesClicks = facts.contains("entity");
        client.hands.isRowing = facts.contains("rowing");
        client.hands.itemsHaveUses = facts.contains("useful");
        player.gear.hold(mainHand);
        player.gear.offHand = Stack.full(offHand);
        assertTrue(click(0.5));
        assertEquals(
                expected,
                Stream.concat(client.hands.deeds.stream(), requests().stream()).collect(Collectors.joining("; ")));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        SURVIVAL,  lectern, compass, air,     true,  false
        CREATIVE,  lectern, stick,   compass, false, true
        SURVIVAL,  stone,   compass, compass, false, false
        ADVENTURE, lectern, compass, compass, false, false
        SPECTATOR, lectern, compass, compass, false, false
        """)
    void aClickInTheWorldIsKeptFromTheGameOnlyIfItCanLaunch(
            Gear.Mode mode, String block, String mainHand, String offHand, boolean byMain, boolean byOff) {
        spawn(stone(1));
        player.gear.mode = mode;
        player.gear.hold(mainHand);
        player.gear.offHand = Stack.full(offHand);
        assertEquals(byMain, client.session().using().takesInWorld(Pos.ZERO, state(block), false));
        assertEquals(byOff, client.session().using().takesInWorld(Pos.ZERO, state(block), true));
    }

    @Test
    void theServerLearnsTheSideThePointAndTheSlot() {
        spawn(stone(1));
        player.gear.hold("oak_log");
        click(0.25);
        assertEquals(
                Map.of(Pos.ZERO, "stone", new Pos(0, 1, 0), "oak_log"),
                game.level().contents(ship));
        ByteReader place = new ByteReader(sent.getLast());
        assertEquals(
                List.of(9, ship.id(), 0, Side.UP),
                List.of(place.u8(), place.varint(), place.varint(), Side.read(place)));
        Vec3 point = new Vec3(place.u8(), place.u8(), place.u8()).times(1 / 256.0);
        assertEquals(0, point.minus(new Vec3(0.25, 1, 0.5)).length(), 0.01);
        assertEquals(1, client.hands.slotSyncs);
    }

    @Test
    void aMissIsTheGamesAndMiningBlocksTheClick() {
        spawn(stone(1));
        player.gear.hold("stone");
        assertFalse(click(3));
        lookDownAt(0.5, 0.5);
        session().mining().press();
        assertTrue(click(0.5));
        assertEquals(List.of(), requests());
    }

    private boolean click(double x) {
        lookDownFrom(new Vec3(100 + x, 72, -27.5));
        boolean taken = session().using().press();
        serverTick();
        return taken;
    }
}
