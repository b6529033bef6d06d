/** Every decision of the player's side: sessions, aiming, mining, using and drawing. All on the render thread. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
