/** Adapters from the game's client to the ports of the core. Not for other mods. */
@NullMarked
package dev.zarith.game.client;

import org.jspecify.annotations.NullMarked;
