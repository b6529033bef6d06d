/** Seats and wheels. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.vehicle;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
