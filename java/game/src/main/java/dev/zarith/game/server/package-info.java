/** Adapters from the game's server to the ports of the core. Not for other mods. */
@NullMarked
package dev.zarith.game.server;

import org.jspecify.annotations.NullMarked;
