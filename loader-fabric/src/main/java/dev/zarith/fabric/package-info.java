/** Connects Fabric's events to Zarith. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.fabric;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
