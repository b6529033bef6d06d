/** What burns, blasts and hits groups, as the core sees it. Not for other mods. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.damage;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
