package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsingTest extends Game {
    @BeforeEach
    void build() {
        spawn(stone(1));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        # what is so,   main hand,    off hand, what the hands do and the server hears
        door,           NOTHING,      NOTHING,  swing main; use main
        door,           BLOCK,        BLOCK,    swing main; use main
        door sneak,     NOTHING,      NOTHING,  swing main; use main
        door sneak,     BLOCK,        NOTHING,  swing main; place main
        door sneak,     NOTHING,      BLOCK,    swing off; place off
        door sneak,     OTHER,        NOTHING,  item main
        door adventure, BLOCK,        NOTHING,  swing main; use main
        door entity,    BLOCK,        NOTHING,  interact main
        door rowing,    BLOCK,        NOTHING,  ''
        wall,           NOTHING,      NOTHING,  ''
        wall,           BLOCK,        BLOCK,    swing main; place main
        wall,           OTHER,        BLOCK,    item main; swing off; place off
        wall useful,    OTHER,        BLOCK,    item main
        wall,           OTHER,        OTHER,    item main; item off
        wall useful,    EDIBLE_BLOCK, NOTHING,  item main
        wall sneak,     EDIBLE_BLOCK, NOTHING,  swing main; place main
        wall adventure, BLOCK,        NOTHING,  item main
        log,            AXE,          BLOCK,    swing main; use main
        log,            NOTHING,      AXE,      swing off; use off
        log,            AXE,          SHIELD,   item main; item off
        log sneak,      AXE,          SHIELD,   swing main; use main
        wall,           AXE,          FIRE_CHARGE, item main; swing off; use off
        log adventure,  AXE,          FLINT_AND_STEEL,  item main; item off
        """)
    void aClickDoes(String facts, Held mainHand, Held offHand, String expected) {
        player.door = facts.contains("door") ? Cubes.STONE : -1;
        player.log = facts.contains("log") ? Cubes.STONE : -1;
        player.sneaking = facts.contains("sneak");
        player.adventure = facts.contains("adventure");
        player.entityTakesClicks = facts.contains("entity");
        player.rowing = facts.contains("rowing");
        player.itemsHaveUses = facts.contains("useful");
        player.mainHand = mainHand;
        player.otherHand = offHand;
        assertTrue(click(0.5));
        for (Intent intent : intents) {
            if (intent instanceof Intent.Place place) {
                player.did("place", place.offHand());
            } else {
                player.did("use", ((Intent.Use) intent).offHand());
            }
        }
        assertEquals(expected, String.join("; ", player.deeds));
    }

    @Test
    void theServerLearnsTheSideThePointAndTheSlot() {
        player.mainHand = Held.BLOCK;
        click(0.25);
        Intent.Place place = (Intent.Place) intents.getFirst();
        assertEquals(List.of(Pos.ZERO, Side.UP), List.of(place.against(), place.side()));
        assertEquals(0, place.point().minus(new Vec3(0.25, 1, 0.5)).length(), 0.01);
        assertEquals(1, player.slotSyncs);
    }

    @Test
    void aMissIsTheGamesAndMiningBlocksTheClick() {
        player.mainHand = Held.BLOCK;
        assertFalse(click(3));
        lookDownAt(0.5, 0.5);
        session().mining().press();
        assertTrue(click(0.5));
        assertEquals(List.of(), intents);
    }

    private boolean click(double x) {
        lookDownAt(x, 0.5);
        boolean taken = session().using().press();
        serverTick();
        return taken;
    }
}
