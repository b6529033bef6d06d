/** What players are sent and shown, and drag mode. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.players;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
