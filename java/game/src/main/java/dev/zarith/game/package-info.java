/** What both sides of the game share. Not for other mods. */
@NullMarked
package dev.zarith.game;

import org.jspecify.annotations.NullMarked;
