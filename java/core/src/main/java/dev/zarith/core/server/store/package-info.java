/** The store: the record of every group under the world folder, of which entities are only copies. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.store;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
