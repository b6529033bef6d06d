/**
 * Every server-side rule that is not in the native library. The game is reached only through the interfaces named
 * {@code ...Port}; everything runs on the server's thread.
 *
 * <p>Start at {@code level.LevelGroups}, which ticks all that belongs to one level, and {@code group.ServerGroup},
 * which is one group. This package holds only what all those below it share.
 *
 * <p>A state is the game's runtime number for a block state. Block entity data is an uncompressed NBT root compound
 * with an empty name that holds {@code id} and no position.
 */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.server;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
