/** The helm: how a player launches a build, steers it and docks it. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.helm;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
