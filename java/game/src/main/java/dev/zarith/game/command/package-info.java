/** The syntax of {@code /zarith}. What each word does is in the core. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
