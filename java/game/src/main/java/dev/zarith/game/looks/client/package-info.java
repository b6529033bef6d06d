/** Mixins that change only how things look. Their config is not required, so one that does not apply is skipped. */
@NullMarked
package dev.zarith.game.looks.client;

import org.jspecify.annotations.NullMarked;
