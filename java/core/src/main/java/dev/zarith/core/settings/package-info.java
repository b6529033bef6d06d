/** Settings files, as people edit them. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.settings;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
