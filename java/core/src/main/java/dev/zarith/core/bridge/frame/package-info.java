/** What a client passes and gets in every frame. These objects are reused, so that a frame allocates nothing. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge.frame;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
