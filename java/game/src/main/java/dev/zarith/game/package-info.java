/** What both sides of the game share. Not for other mods. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
