package dev.zarith.core.server.group;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A group has run into another, or into terrain.
 *
 * @param cell the grid position of the block that was struck hardest
 * @param other null for terrain
 * @param otherCell in the other group's grid, or else in the world
 * @param place in the world
 * @param normal the unit vector along which {@code group} is pushed
 * @param impulse in newton seconds, over the tick
 * @param speed the blocks a second at which the two closed
 */
public record Contact(
        ServerGroup group,
        Pos cell,
        @Nullable ServerGroup other,
        Pos otherCell,
        Vec3 place,
        Vec3 normal,
        double impulse,
        double speed) {}
