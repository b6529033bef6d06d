package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.standin.Player;
import org.junit.jupiter.api.Test;

/** The same, where the game's own logic takes the clicks. */
class LivingSignsTest extends SignsTest {
    @Override
    boolean hasPlots() {
        return true;
    }

    @Override
    void click(Player player, Pos block) {
        super.click(player, block);
        game.tick(5);
    }

    @Test
    void aChestsLidIsOpenWhileItsScreenIs() {
        Pos chest = new Pos(2, 0, 2);
        ship().setBlock(chest, level().states().parse("chest"));
        game.tick(5);
        click(ann, chest);
        assertEquals(1, opennessAfterASecond(chest));
        ann.onServer().closeMenu();
        assertEquals(0, opennessAfterASecond(chest));
    }

    private double opennessAfterASecond(Pos chest) {
        double openness = Double.NaN;
        for (int tick = 0; tick < 20; tick++) {
            game.tick(1);
            openness = ann.client().furnishings.draw(ship().id()).get(chest).openness();
        }
        return openness;
    }
}
