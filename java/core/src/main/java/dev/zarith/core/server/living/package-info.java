/**
 * Lets the game's own logic run on a group's blocks. A group that needs it borrows a {@code Plot} in a hidden level,
 * which is a disposable copy: only the group's own save is ever loaded. Start at {@code Living}.
 */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server.living;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
