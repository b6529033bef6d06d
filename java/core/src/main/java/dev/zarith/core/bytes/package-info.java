/** The little-endian encoding that the native library reads and writes. */
@NullMarked
package dev.zarith.core.bytes;

import org.jspecify.annotations.NullMarked;
