/** Finds this platform's library in the jar, and puts it where it can be loaded. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge.loading;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
