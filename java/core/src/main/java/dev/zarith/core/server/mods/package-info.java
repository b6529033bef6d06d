/** What other mods add to groups: blocks that act, and values that are saved. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.mods;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
