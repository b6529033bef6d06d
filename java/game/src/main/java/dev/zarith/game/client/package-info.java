/** Adapters from the game's client to the ports of the core. Not for other mods. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
