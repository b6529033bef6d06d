/** What the generated calls stand on. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge.call;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
