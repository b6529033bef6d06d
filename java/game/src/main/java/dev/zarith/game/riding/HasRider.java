package dev.zarith.game.riding;

import dev.zarith.core.riding.Rider;
import org.jspecify.annotations.Nullable;

/** What a mixin adds to every entity. */
public interface HasRider {
    /** Made on first use. */
    Rider zarith$rider();

    @Nullable
    Rider zarith$riderIfAny();
}
