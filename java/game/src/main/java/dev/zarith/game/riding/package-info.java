/** The game's entities, as the core's riding sees them. */
@NullMarked
package dev.zarith.game.riding;

import org.jspecify.annotations.NullMarked;
