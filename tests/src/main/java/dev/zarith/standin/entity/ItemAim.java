package dev.zarith.standin.entity;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.riding.Riders;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an item finds its own target in the world, on either side. */
public final class ItemAim {
    private ItemAim() {}

    public static boolean isUsedBy(String item) {
        return item.matches("(water_|lava_)?bucket|ender_eye");
    }

    /** Null for a miss. An empty bucket stops at fluids. */
    public static @Nullable Pos target(Avatar player, String item) {
        double reach = player.gear.reach();
        Ray.Struck hit = new Ray(player.eye(), player.look(), reach)
                .cast(
                        player.world,
                        facts -> item.equals("bucket") && facts.fluid() != FluidIds.NONE
                                ? List.of(GridBox.UNIT)
                                : facts.outline());
        Riders riders = player.world.riders();
        return hit == null
                        || (riders != null && riders.hides(player.rider(), player.eye(), player.look(), hit.distance()))
                ? null
                : hit.cell();
    }
}
