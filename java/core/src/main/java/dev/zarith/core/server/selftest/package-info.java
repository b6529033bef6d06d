/** {@code /zarith selftest}. Its steps are listed in {@code Steps}. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.selftest;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
