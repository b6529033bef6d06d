/** Block entities aboard, drawn by their own renderers, and the editor of signs. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.client.fittings;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
