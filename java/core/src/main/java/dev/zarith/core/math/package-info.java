/** Vectors, boxes and poses. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.math;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
