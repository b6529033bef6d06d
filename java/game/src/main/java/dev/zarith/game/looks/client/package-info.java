/** Mixins that change only how things look. Their config is not required, so one that does not apply is skipped. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.game.looks.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
