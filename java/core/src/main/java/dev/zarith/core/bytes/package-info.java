/** The little-endian encoding that the native library reads and writes. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bytes;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
