package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;

/** What the game is to check in place of a client's move. The player is put at {@code from} first, unchecked. */
public record ClientMove(Vec3 from, Vec3 to) {}
