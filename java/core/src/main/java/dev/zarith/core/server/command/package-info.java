/** The {@code /zarith} commands. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
