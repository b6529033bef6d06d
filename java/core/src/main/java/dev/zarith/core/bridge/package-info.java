/** Loads the native library, and wraps its objects in typed calls. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
