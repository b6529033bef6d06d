/** What other mods have registered through the API. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.mods;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
