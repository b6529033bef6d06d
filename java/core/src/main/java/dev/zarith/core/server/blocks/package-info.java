/** What players, fire and explosions do to a group's blocks. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.blocks;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
