/** Every decision of the player's side: sessions, aiming, mining, using and drawing. All on the render thread. */
@NullMarked
package dev.zarith.core.client;

import org.jspecify.annotations.NullMarked;
