/** The game's entities, as the core's riding sees them. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.riding;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
