/** Saves, the journal and structure files. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.storage;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
