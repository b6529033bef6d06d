/** What NeoForge loads on a client only. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.neoforge.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
