/**
 * Loads the native library, and wraps its objects in typed calls.
 *
 * <p>Start at {@link dev.zarith.core.bridge.NativeServer} or {@link dev.zarith.core.bridge.NativeClient}. Each has a
 * {@code Native...} part for each subject, whose operations are in an {@code ...Op} enum named as in Rust. The
 * {@code ...Source} interfaces are what the library asks of its host, and most other types are what it answers.
 */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
