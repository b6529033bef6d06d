/** The hidden level in which the game runs copies of groups. {@code PlotAdapter} is its port. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.plots;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
