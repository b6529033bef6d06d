/** The client's hooks. They only forward. */
@NullMarked
package dev.zarith.game.mixin.client;

import org.jspecify.annotations.NullMarked;
