/** Joints between groups, and the leads that players tie. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.joints;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
