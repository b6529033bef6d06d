/** Projectiles that meet groups. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.arrows;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
