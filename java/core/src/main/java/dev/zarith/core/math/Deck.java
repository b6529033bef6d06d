package dev.zarith.core.math;

/**
 * How a plot lies and moves in the world.
 *
 * @param pose takes the plot level's positions to the world's
 * @param centre of mass, in the world
 * @param linear in blocks a tick
 * @param angular in radians a tick
 */
public record Deck(Pose pose, Vec3 centre, Vec3 linear, Vec3 angular) {

    /** In the world, of something at {@code place} in the plot that has the velocity {@code own} there. */
    public Vec3 velocityOf(Vec3 place, Vec3 own) {
        return pose.rotation()
                .apply(own)
                .plus(linear)
                .plus(angular.cross(pose.toWorld(place).minus(centre)));
    }

    /** What it adds to an entity's yaw, in degrees. */
    public double turn() {
        Vec3 south = pose.rotation().apply(new Vec3(0, 0, 1));
        return Math.toDegrees(Math.atan2(-south.x(), south.z()));
    }

    /** An entity's box in the plot. It turns and tilts with the deck, about its feet. */
    public WorldBox boxOf(WorldBox inWorld) {
        Vec3 half = inWorld.max().minus(inWorld.min()).times(0.5);
        Vec3 rise = new Vec3(0, half.y(), 0);
        return WorldBox.around(pose.toLocal(inWorld.centre().minus(rise)).plus(rise), half);
    }
}
