/** What clients are shown of block entities, and the editing of signs. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.looks;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
