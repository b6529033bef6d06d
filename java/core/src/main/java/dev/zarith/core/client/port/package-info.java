/** What the client asks of the game, and the plain values that cross. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.client.port;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
