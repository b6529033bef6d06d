package dev.zarith.game.plots;

import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.game.Convert;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/** An entity of the real level, for a plot to see. */
public record EntityBody(Entity entity, @Nullable PlayerPort player) implements PlotPort.Body {
    @Override
    public WorldBox box() {
        return Convert.toCore(entity.getBoundingBox());
    }

    @Override
    public boolean isInTheWay() {
        return entity.blocksBuilding && !entity.isRemoved();
    }
}
