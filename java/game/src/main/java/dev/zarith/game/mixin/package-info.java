/** Mixins for both sides. Mixin allows no other class in this package or below it. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.mixin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
