/** Adapters from the game's server to the ports of the core. Not for other mods. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.server;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
