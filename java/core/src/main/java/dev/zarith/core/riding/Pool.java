package dev.zarith.core.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Touch;
import java.util.List;

/**
 * How an entity stands in one of a group's own fluids.
 *
 * @param depth how far the surface is above its feet, or 0
 */
public record Pool(double depth, boolean coversEyes) {
    public static final Pool NONE = new Pool(0, false);

    static Pool of(BodyPort body, List<Touch> touches, int fluid) {
        Pool pool = NONE;
        for (Touch touch : touches) {
            if (touch.fluid() == fluid) {
                double surface = touch.bottom() + (touch.isFull() ? 1 : body.fluidHeight(touch.state()));
                boolean holdsEyes =
                        touch.isCentral() && touch.bottom() <= body.eyeHeight() && body.eyeHeight() <= surface;
                pool = new Pool(Math.max(pool.depth, surface), pool.coversEyes || holdsEyes);
            }
        }
        return pool;
    }
}
