/** The store's files: their frames, and how any number of them change as one. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.store.files;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
