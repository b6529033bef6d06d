/** What a graphics card keeps of groups between frames, and the passes that draw from that. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.client.card;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
