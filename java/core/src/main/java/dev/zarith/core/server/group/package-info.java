/** One group: its life, its entity, and edits of its blocks. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.group;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
