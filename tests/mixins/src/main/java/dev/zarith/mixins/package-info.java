/** Runs Mixin by itself, in the place of a loader. */
@NullMarked
package dev.zarith.mixins;

import org.jspecify.annotations.NullMarked;
