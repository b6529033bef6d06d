/** What goes with blocks between the world and a group: their other halves, scheduled ticks, and hanging entities. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.attached;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
