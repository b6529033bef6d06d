package dev.zarith.game.riding;

import dev.zarith.core.riding.Rider;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** What a mixin adds to every entity. */
public interface HasRider {
    /** Made on first use. */
    Rider zarith$rider();

    @Nullable
    Rider zarith$riderIfAny();

    /** Takes the place of {@code Entity.getKnownMovement} until it is set to null. */
    void zarith$showMovement(@Nullable Vec3 movement);
}
