/** What the host tells the native library about block states. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.block;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
