/** Sleeping aboard, and respawn points that follow their beds. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.beds;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
