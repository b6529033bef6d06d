package dev.zarith.game;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.InterpolationHandler;

/**
 * Tells a client that a group is always gliding, as its blocks are, though the entity takes each packet at once.
 * Otherwise each full position packet, one a second above 8 m/s, jerks a seated player's camera to the end of the tick.
 */
public final class OwnPlayback extends InterpolationHandler {
    public OwnPlayback(Entity group) {
        super(group, 0);
    }

    @Override
    public boolean hasActiveInterpolation() {
        return true;
    }
}
