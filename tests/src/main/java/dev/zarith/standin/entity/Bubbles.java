package dev.zarith.standin.entity;

import dev.zarith.core.bridge.generated.RidingCalls.Touch;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.block.BlockState;

/** The bubble columns that an entity is in. */
public final class Bubbles {
    private static final String COLUMN = "bubble_column";

    private Bubbles() {}

    public static void ofWorld(Entity entity) {
        for (Pos cell : Boxes.cells(Boxes.grown(entity.box(), -1e-5))) {
            BlockState state = entity.world.blockAt(cell);
            if (state.path().equals(COLUMN)) {
                var above = entity.world.blockAt(cell.beside(Side.UP)).facts();
                entity.meetBubbles(
                        state.is("drag", "true"), above.collision().isEmpty() && above.fluid() == FluidIds.NONE);
            }
        }
    }

    static void ofGroups(Entity entity) {
        for (Touch touch : entity.touches()) {
            BlockState state = entity.world.states().get(touch.state());
            if (state.path().equals(COLUMN)) {
                entity.meetBubbles(state.is("drag", "true"), !touch.isFull());
            }
        }
    }
}
