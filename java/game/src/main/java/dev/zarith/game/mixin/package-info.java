/** Mixins for both sides. Mixin allows no other class in this package or below it. */
@NullMarked
package dev.zarith.game.mixin;

import org.jspecify.annotations.NullMarked;
