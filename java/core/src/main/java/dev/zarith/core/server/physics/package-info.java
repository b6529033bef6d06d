/** What the simulation must hear of the world. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.physics;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
