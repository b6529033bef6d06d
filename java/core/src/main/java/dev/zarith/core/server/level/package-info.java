/** The ways in for the game and for mods, and the order of a tick. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.level;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
