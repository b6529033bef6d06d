package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.client.view.Waterlines;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.entity.Boat;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Snowball;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What moves the world's water moves nothing in a dry room. Each has its twin in the same water, with no hull. */
class ShelterTest extends ShipFixture {
    private static final Vec3 HOLD = new Vec3(0.5, GROUND + 1.2, 0.5);
    private static final Vec3 OUTSIDE = HOLD.plus(new Vec3(0, 0, 14));

    @Override
    BlockSet blocks() {
        return realBlocks();
    }

    @Test
    void aCurrent() {
        for (int level = 0; level < 8; level++) {
            flood(level - 4, level - 4, 1, "water[level=" + level + "]");
        }
        launchHull();
        board(Vec3.ZERO);
        List<Entity> inside = cargo(HOLD);
        List<Entity> outside = cargo(OUTSIDE);
        game.tick(30);
        assertNear(Vec3.ZERO, spot(), 1e-4);
        inside.forEach(entity -> assertNear(HOLD, entity.feet(), 1e-4));
        outside.forEach(entity -> assertTrue(entity.feet().x() > OUTSIDE.x() + 1, entity + " at " + entity.feet()));
        assertFalse(((Boat) inside.getLast()).isAfloat);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void risingBubbles(int top) {
        flood(-6, 6, top, "bubble_column[drag=false]");
        launchHull();
        List<Entity> inside = cargo(HOLD);
        game.tick(30);
        List<Entity> outside = cargo(OUTSIDE);
        for (int tick = 0; tick < 4; tick++) {
            game.tick(1);
            inside.forEach(entity -> assertNear(HOLD, entity.feet(), 1e-4));
        }
        // At the surface they only shake a boat.
        for (Entity entity : top == 1 ? outside.subList(0, 2) : outside) {
            assertTrue(entity.feet().y() > OUTSIDE.y() + 0.1, entity + " at " + entity.feet());
        }
        assertFalse(((Boat) inside.getLast()).isShaken);
        assertEquals(top == 1, ((Boat) outside.getLast()).isShaken);
    }

    /** In its first tick the game has not yet asked where it is. */
    @Test
    void aWhirlpoolAroundASnowball() {
        flood(-6, 6, 6, "bubble_column[drag=true]");
        launchHull();
        Snowball inside = game.level().add(new Snowball(game.level()), HOLD.plus(UP.times(3.4)));
        Snowball outside = game.level().add(new Snowball(game.level()), OUTSIDE.plus(UP.times(3.4)));
        game.tick(1);
        double free = inside.velocity.y();
        for (int tick = 0; tick < 4; tick++) {
            game.tick(1);
            free = (free - 0.03) * 0.99;
        }
        assertEquals(free, inside.velocity.y(), 1e-9);
        assertTrue(outside.velocity.y() < free - 0.1);
    }

    @Test
    void specksBelongOnlyOutsideTheHull() {
        flood(-6, 6, 3, "water");
        launchHull();
        board(Vec3.ZERO);
        ann.client().frame();
        game.tick(1);
        Waterlines water = ann.client().session().waterlines();
        assertTrue(water.isAny() && water.hasHulls());
        assertTrue(water.isDry(pose().toWorld(new Vec3(2.9, 0.1, -2.9)), 1));
        assertFalse(water.isDry(pose().toWorld(new Vec3(4.2, 1, 0)), 1), "within its bounds");
        assertFalse(water.isDry(OUTSIDE, 1));
        assertFalse(water.isDry(pose().toWorld(new Vec3(2.9, 0.1, -2.9)), Double.NaN), "the library refuses it");
    }

    private void flood(int fromX, int toX, int top, String block) {
        game.level().fill(new Pos(fromX, (int) GROUND, -8), new Pos(toX, (int) GROUND + top, 20), block);
    }

    private void launchHull() {
        Map<Pos, String> hull = new HashMap<>();
        Boxes.cells(new Pos(-4, -1, -4), new Pos(3, 5, 3)).forEach(cell -> hull.put(cell, PLANKS));
        Boxes.cells(new Pos(-3, 0, -3), new Pos(2, 4, 2)).forEach(hull::remove);
        launch(hull, heeled(HOLD, 37, 0));
        game.tick(2);
    }

    private List<Entity> cargo(Vec3 feet) {
        return List.of(
                addMob(feet),
                game.level().add(new DroppedItem(game.level()), feet),
                game.level().add(new Boat(game.level(), game.setup.nextId(), game.setup.nextUuid()), feet));
    }
}
