package dev.zarith.core.server.arrows;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.ServerGroup;

/**
 * A projectile has hit a group, and has yet to stop or burst.
 *
 * @param cell the block's position in the grid
 * @param side the block's face, in the grid
 * @param point in the world
 * @param velocity in the world, in blocks a tick
 */
public record ProjectileHit(
        ServerGroup group, Pos cell, Side side, Vec3 point, Vec3 velocity, Actor shooter, ProjectilePort projectile) {}
