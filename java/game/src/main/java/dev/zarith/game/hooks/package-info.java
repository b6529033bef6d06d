/** What Mixin has done with our mixins. It is loaded before the game, so it must name no class of the game. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.hooks;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
