/**
 * Loads the native library, and holds its objects.
 *
 * <p>Start at {@link dev.zarith.core.bridge.NativeServer} or {@link dev.zarith.core.bridge.NativeClient}, most of whose
 * methods are generated from Rust. The {@code ...Source} interfaces are what the library asks of its host.
 */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
