/** What Fabric loads on a client only. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.fabric.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
