/** Connects NeoForge's events to Zarith. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.neoforge;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
