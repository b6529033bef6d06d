package dev.zarith.standin.world;

import dev.zarith.core.math.Pos;

/**
 * A scheduled tick, which its chunk holds and saves.
 *
 * @param type the block that asked for it, or {@link #FLUID}
 * @param order rises with each that is asked for
 */
public record WaitingTick(Pos position, String type, int delay, int priority, long order) {
    public static final String FLUID = "fluid";

    WaitingTick sooner() {
        return new WaitingTick(position, type, delay - 1, priority, order);
    }
}
