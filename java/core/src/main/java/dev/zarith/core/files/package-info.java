/** Writing files safely. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.files;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
