/** All that touches the graphics card. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.client.card;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
