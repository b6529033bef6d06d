/** Making groups of the world's blocks or a mod's, and putting them back. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.assembly;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
