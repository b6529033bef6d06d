/** The client's hooks. They only forward. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.mixin.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
