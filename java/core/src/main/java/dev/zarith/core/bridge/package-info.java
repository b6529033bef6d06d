/** Loads the native library, and wraps its objects in typed calls. */
@NullMarked
package dev.zarith.core.bridge;

import org.jspecify.annotations.NullMarked;
